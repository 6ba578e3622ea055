package code

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (r *reader) expressions(list []ast.Expr) (read []*Expression) {
	for _, n := range list {
		read = append(read, r.expression(n))
	}
	return read
}

func (r *reader) expression(n ast.Expr) *Expression {
	n = ast.Unparen(n)
	e := &Expression{Type: r.typeOf(n, r.info.TypeOf(n))}
	if value := r.info.Types[n].Value; value != nil && (e.Type.Kind == Truth || !r.namesConstant(n)) {
		return literal(value, e.Type)
	}
	switch n := n.(type) {
	case *ast.Ident:
		return r.name(n, e)
	case *ast.SelectorExpr:
		e.Op, e.Variable, e.Args = Field, r.variables[r.info.Uses[n.Sel]], []*Expression{r.expression(n.X)}
		if e.Variable == nil {
			e.Op, e.Function = Method, r.functions[r.info.Uses[n.Sel]]
			e.Function.Hooked = true
		} else {
			e.Type = e.Variable.Type
		}
	case *ast.IndexExpr:
		e.Op, e.Args = Index, []*Expression{r.expression(n.X), r.expression(n.Index)}
		e.Type = e.Args[0].Type.Element
	case *ast.UnaryExpr:
		e.Op, e.Operator, e.Args = Unary, n.Op.String(), []*Expression{r.expression(n.X)}
		if truth, known := e.Args[0].Value.(bool); known {
			return &Expression{Op: Literal, Type: e.Type, Value: !truth}
		} else if n.Op == token.AND {
			e.Op = Address
		}
	case *ast.BinaryExpr:
		return r.binary(n, e)
	case *ast.CallExpr:
		return r.call(n, e)
	default:
		r.refuse(n, "this expression")
	}
	return e
}

func (r *reader) namesConstant(n ast.Expr) (found bool) {
	ast.Inspect(n, func(part ast.Node) bool {
		name, is := part.(*ast.Ident)
		found = found || is && r.constants[name.Name] != nil
		return true
	})
	return found
}

func (r *reader) name(n *ast.Ident, e *Expression) *Expression {
	switch object := r.info.Uses[n].(type) {
	case *types.Nil:
		e.Op = Nothing
	case *types.Const:
		e.Op, e.Constant = Named, r.constants[n.Name]
		e.Type = e.Constant.Value.Type
	default:
		if e.Op, e.Variable = Local, r.variables[object]; e.Variable == r.self {
			e.Op = Self
		}
	}
	return e
}

func (r *reader) binary(n *ast.BinaryExpr, e *Expression) *Expression {
	e.Op, e.Operator, e.Args = Binary, n.Op.String(), []*Expression{r.expression(n.X), r.expression(n.Y)}
	switch n.Op {
	case token.LAND, token.LOR:
		decisive := n.Op == token.LOR
		switch left, right := e.Args[0], e.Args[1]; {
		case left.Value == decisive, right.Value == !decisive:
			return left
		case left.Value == !decisive:
			return right
		}
	case token.QUO:
		if e.Type.Kind == Whole {
			r.refuse(n, "a division of ints")
		}
	case token.AND, token.OR, token.XOR, token.SHL, token.SHR, token.AND_NOT:
		r.refuse(n, "arithmetic on bits")
	}
	return e
}

func (r *reader) call(n *ast.CallExpr, e *Expression) *Expression {
	name, plain := n.Fun.(*ast.Ident)
	if !plain {
		selector := n.Fun.(*ast.SelectorExpr)
		if name = selector.Sel; r.variables[r.info.Uses[name]] != nil {
			e.Op, e.Args = Ask, append([]*Expression{r.expression(selector)}, r.expressions(n.Args)...)
			return e
		} else if r.functions[r.info.Uses[name]].Receiver != nil {
			e.Args = []*Expression{r.expression(selector.X)}
		}
	}
	if e.Function = r.functions[r.info.Uses[name]]; e.Function == nil && name.Name == "new" {
		e.Op = Make
		return e
	}
	switch e.Args = append(e.Args, r.expressions(n.Args)...); {
	case e.Function != nil && e.Function.isNew():
		e.Op, e.Function = Make, nil
	case e.Function != nil:
		e.Op = Call
	case r.info.Types[n.Fun].IsType():
		e.Op = Convert
	case name.Name == "len":
		e.Op = Count
	case !r.bounded && (name.Name == "full" || name.Name == "tooLong"):
		return &Expression{Op: Literal, Type: e.Type, Value: false}
	default:
		e.Op, e.Operator = Host, name.Name
	}
	return e
}
