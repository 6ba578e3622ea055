package code

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

func (b *bodyReader) expressions(list []ast.Expr) (read []*Expression) {
	for _, n := range list {
		read = append(read, b.expression(n))
	}
	return read
}

func (b *bodyReader) expression(n ast.Expr) *Expression { return b.piece(n, false) }

// piece reads an expression. Only in some places can C do without room for the result of slice.
func (b *bodyReader) piece(n ast.Expr, maySlice bool) *Expression {
	n = ast.Unparen(n)
	if b.info.TypeOf(n) == nil {
		b.refuse(n, "this expression")
	}
	e := &Expression{Type: b.typeOf(n, b.info.TypeOf(n))}
	if value := b.info.Types[n].Value; value != nil && !b.isNamedNumber(n, e.Type) {
		if c := b.constantIn(n); c != nil && e.Type.IsString() {
			return &Expression{Op: Named, Type: c.Value.Type, Constant: c}
		}
		return literal(value, e.Type)
	}
	switch n := n.(type) {
	case *ast.Ident:
		return b.name(n, e)
	case *ast.SelectorExpr:
		return b.selection(n, e)
	case *ast.IndexExpr:
		e.Op, e.Args = Index, b.expressions([]ast.Expr{n.X, n.Index})
		if e.Args[0].Type.IsString() {
			b.refuse(n, "an index into a string")
		}
		e.Type = e.Args[0].Type.Element
	case *ast.UnaryExpr:
		e.Op, e.Operator, e.Args = Unary, n.Op.String(), []*Expression{b.expression(n.X)}
		if n.Op == token.AND {
			e.Op = Address
		} else if n.Op != token.SUB && n.Op != token.NOT {
			b.refuse(n, "the operator "+e.Operator)
		}
	case *ast.BinaryExpr:
		e.Op, e.Operator, e.Args = Binary, n.Op.String(), []*Expression{b.piece(n.X, true), b.expression(n.Y)}
		b.checkOperator(n, e.Operator, e.Args[0])
	case *ast.CallExpr:
		e = b.call(n, e)
		if e.Op == Host && e.Operator == "slice" && !maySlice {
			b.refuse(n, "a slice that is not added to a word, or on the left of == or !=")
		}
	default:
		b.refuse(n, "this expression")
	}
	return e
}

func (b *bodyReader) constantIn(n ast.Expr) *Constant {
	name, _ := n.(*ast.Ident)
	return b.constants[b.info.Uses[name]]
}

// isNamedNumber reports whether a constant expression is worth printing as it is written: it has names, all of its own type.
func (b *bodyReader) isNamedNumber(n ast.Expr, t *Type) bool {
	named, alike := false, t.Kind == Number || t.Kind == Whole
	ast.Inspect(n, func(part ast.Node) bool {
		if name, is := part.(*ast.Ident); is {
			c := b.constantIn(name)
			named, alike = true, alike && c != nil && c.Value.Type.Kind == t.Kind
		}
		return true
	})
	return named && alike
}

func (b *bodyReader) name(n *ast.Ident, e *Expression) *Expression {
	switch object := b.info.Uses[n].(type) {
	case *types.Nil:
		e.Op = Nothing
	case *types.Const:
		e.Op, e.Constant = Named, b.constants[object]
	case *types.Var:
		e.Op, e.Variable = Local, b.variables[object]
		e.Variable.Used = true
		if e.Variable == b.function.Self {
			e.Op = Self
		}
	default:
		b.refuse(n, "a function as a value")
	}
	return e
}

func (b *bodyReader) selection(n *ast.SelectorExpr, e *Expression) *Expression {
	e.Args = []*Expression{b.expression(n.X)}
	if field := b.variables[b.info.Uses[n.Sel]]; field != nil {
		return fieldOf(e.Args[0], field)
	}
	e.Op, e.Function = Method, b.functions[b.info.Uses[n.Sel]]
	e.Function.Hooked = true
	return e
}

func (b *bodyReader) checkOperator(n ast.Node, operator string, left *Expression) {
	compares := operator == "==" || operator == "!="
	switch {
	case !slices.Contains(strings.Fields("+ - * / % && || == != < <= > >="), operator):
		b.refuse(n, "arithmetic on bits")
	case operator == "/" && left.Type.Kind == Whole:
		b.refuse(n, "a division of ints")
	case left.Type.Kind >= Inline:
		b.refuse(n, "a comparison of structs or lists")
	case left.Type.IsString() && !compares && operator != "+":
		b.refuse(n, "the order of strings, which is what precedes is for,")
	case left.Type.IsString() && !compares && b.inArena:
		if _, isStatement := n.(*ast.AssignStmt); !isStatement || left.Type.Kind != Word || left.Op == Local {
			b.refuse(n, "joining strings other than by += on a field that is a word")
		}
	}
}

func (b *bodyReader) call(n *ast.CallExpr, e *Expression) *Expression {
	name, _ := n.Fun.(*ast.Ident)
	if selector, is := n.Fun.(*ast.SelectorExpr); is {
		name = selector.Sel
		if b.variables[b.info.Uses[name]] != nil {
			e.Op, e.Args = Ask, append([]*Expression{b.expression(selector)}, b.expressions(n.Args)...)
			return e
		}
		if b.functions[b.info.Uses[name]].Receiver != nil {
			e.Args = []*Expression{b.expression(selector.X)}
		}
	}
	if name == nil {
		b.refuse(n, "this call")
	}
	e.Function = b.functions[b.info.Uses[name]]
	_, isBuiltIn := b.info.Uses[name].(*types.Builtin)
	if isBuiltIn && name.Name == "new" {
		return b.making(n, e)
	}
	if isBuiltIn && !slices.Contains([]string{"len", "clear", "delete"}, name.Name) {
		b.refuse(n, "this use of "+name.Name)
	}
	e.Args = append(e.Args, b.expressions(n.Args)...)
	switch {
	case e.Function != nil && e.Function.isNew():
		return b.making(n, e)
	case e.Function != nil:
		e.Op = Call
	case b.info.Types[n.Fun].IsType() && e.Type.Kind == e.Args[0].Type.Kind:
		return e.Args[0] // it keeps Go from fusing a product with a sum
	case b.info.Types[n.Fun].IsType():
		e.Op = Convert
	case name.Name == "len":
		if e.Args[0].Type.Kind != List {
			b.refuse(n, "the length of what is not a slice")
		}
		e.Op = Count
		b.counted[e.Args[0].Variable] = n
	default:
		e.Op, e.Operator = Host, name.Name
	}
	return e
}

func (b *bodyReader) making(n ast.Node, e *Expression) *Expression {
	if b.function.Receiver != nil {
		b.function.Receiver.Makes = true
	} else if b.inArena {
		b.refuse(n, "new outside a method")
	}
	if e.Function == nil && e.Type.Record.New != nil {
		b.refuse(n, "new of a struct that has a constructor")
	}
	e.Op, e.Function = Make, nil
	e.Type.Record.Made = true
	return e
}
