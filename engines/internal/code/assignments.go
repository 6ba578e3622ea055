package code

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

func (b *bodyReader) assignment(n *ast.AssignStmt) []*Statement {
	if len(n.Lhs) != 1 {
		b.refuse(n, "a second target")
	}
	if n.Tok == token.DEFINE {
		value := b.expression(n.Rhs[0])
		return []*Statement{{Op: Declare, Variable: b.local(n.Lhs[0].(*ast.Ident)), Args: []*Expression{value}}}
	}
	target := b.expression(n.Lhs[0])
	switch target.Type.Kind {
	case List:
		return b.listChange(n, target)
	case Directory:
		if made, is := n.Rhs[0].(*ast.CompositeLit); is && len(made.Elts) == 0 {
			return one(Clear, target)
		}
	case Inline:
		return b.recordChange(n, target)
	case Array:
	case Word:
		return b.assigning(n, target, strings.TrimSuffix(n.Tok.String(), "="), b.piece(n.Rhs[0], n.Tok == token.ADD_ASSIGN))
	default:
		return b.assigning(n, target, strings.TrimSuffix(n.Tok.String(), "="), b.expression(n.Rhs[0]))
	}
	b.refuse(n, "a copy of an array or a map")
	return nil
}

func (b *bodyReader) assigning(n ast.Node, target *Expression, operator string, value *Expression) []*Statement {
	if target.Variable != nil {
		target.Variable.Changes = true
	}
	if operator != "" {
		b.checkOperator(n, operator, target)
	}
	if target.calls() && (operator != "" || target.Type.Kind == Word) {
		b.refuse(n, "a call in the target of this assignment")
	}
	if b.inArena && target.Op != Local && target.Type.Kind == Text && (value.Type.Kind == Word || value.Op == Call) {
		b.refuse(n, "keeping a word in a string")
	}
	return []*Statement{{Op: Assign, Operator: operator, Args: []*Expression{target, value}}}
}

func (b *bodyReader) listChange(n *ast.AssignStmt, list *Expression) []*Statement {
	isList := func(other ast.Expr) bool {
		return types.ExprString(other) == types.ExprString(n.Lhs[0]) && !list.calls()
	}
	if cut, is := n.Rhs[0].(*ast.SliceExpr); is && cut.Low == nil && cut.High != nil && isList(cut.X) {
		b.counted[list.Variable] = n
		return one(Truncate, list, b.expression(cut.High))
	}
	call, is := n.Rhs[0].(*ast.CallExpr)
	if is && len(call.Args) == 2 && isList(call.Args[0]) && !call.Ellipsis.IsValid() {
		switch types.ExprString(call.Fun) {
		case "append":
			b.counted[list.Variable] = n
			return one(Append, list, b.item(call.Args[1], list.Type.Element))
		case "fresh":
			b.sparse[list.Variable] = list.Type.Element.Kind == Pointer
			return one(Fresh, list, b.expression(call.Args[1]))
		}
	}
	b.refuse(n, "this change of a list")
	return nil
}

func (b *bodyReader) item(n ast.Expr, t *Type) *Expression {
	if t.Kind != Inline {
		return b.expression(n)
	}
	if made, is := n.(*ast.CompositeLit); !is || len(made.Elts) > 0 {
		b.refuse(n, "appending a struct that is not blank")
	}
	return &Expression{Op: Make, Type: t}
}

// recordChange makes a call of the assignment of a struct, as the other languages would share the one object.
func (b *bodyReader) recordChange(n *ast.AssignStmt, target *Expression) []*Statement {
	record := target.Type.Record
	made, isLiteral := n.Rhs[0].(*ast.CompositeLit)
	if !isLiteral {
		return one(Do, b.copying(n, target, b.expression(n.Rhs[0])))
	}
	call := &Expression{Op: Call, Function: b.setter(n, record), Args: []*Expression{target}}
	for _, field := range record.Fields {
		zero := map[Kind]any{Number: 0.0, Whole: 0, Truth: false}[field.Type.Kind]
		call.Args = append(call.Args, &Expression{Op: Literal, Type: field.Type, Value: zero})
	}
	for i, element := range made.Elts {
		if pair, is := element.(*ast.KeyValueExpr); is {
			i = slices.IndexFunc(record.Fields, func(field *Variable) bool { return field.Name == types.ExprString(pair.Key) })
			element = pair.Value
		}
		call.Args[i+1] = b.expression(element)
	}
	return one(Do, call)
}

// addedMethod finds a method that the transpiler gives a record, or adds it with no body yet.
func addedMethod(record *Record, name string) (f *Function, self *Expression, isNew bool) {
	at := slices.IndexFunc(record.Methods, func(method *Function) bool { return method.Name == name })
	if at >= 0 {
		return record.Methods[at], nil, false
	}
	pointer := &Type{Kind: Pointer, Record: record}
	f = &Function{Label: Label{Name: name}, Receiver: record, Self: &Variable{Label: Label{Name: "to"}, Type: pointer, Used: true}}
	record.Methods = append(record.Methods, f)
	return f, &Expression{Op: Self, Type: pointer, Variable: f.Self}, true
}

func fieldOf(owner *Expression, field *Variable) *Expression {
	return &Expression{Op: Field, Type: field.Type, Variable: field, Args: []*Expression{owner}}
}

func (f *Function) addParameter(name string, t *Type) *Expression {
	v := &Variable{Label: Label{Name: name}, Type: t, Used: true}
	f.Parameters = append(f.Parameters, v)
	return &Expression{Op: Local, Type: t, Variable: v}
}

func (b *bodyReader) setter(n ast.Node, record *Record) *Function {
	f, self, isNew := addedMethod(record, "setFields")
	for _, field := range record.Fields {
		if field.Type.Kind > Truth {
			b.refuse(n, "a literal of a struct that holds more than numbers")
		}
		if isNew {
			f.Body = append(f.Body, one(Assign, fieldOf(self, field), f.addParameter(field.Name, field.Type))...)
		}
	}
	return f
}

func (b *bodyReader) copying(n ast.Node, to, from *Expression) *Expression {
	f, self, isNew := addedMethod(to.Type.Record, "copyFields")
	if isNew {
		other := f.addParameter("from", f.Self.Type)
		for _, field := range to.Type.Record.Fields {
			switch field.Type.Kind {
			case Number, Whole, Truth, Pointer:
				f.Body = append(f.Body, one(Assign, fieldOf(self, field), fieldOf(other, field))...)
			case Inline:
				f.Body = append(f.Body, one(Do, b.copying(n, fieldOf(self, field), fieldOf(other, field)))...)
			default:
				b.refuse(n, "a copy of a struct with the field "+field.Name)
			}
		}
	}
	return &Expression{Op: Call, Function: f, Args: []*Expression{to, {Op: Address, Type: f.Self.Type, Args: []*Expression{from}}}}
}
