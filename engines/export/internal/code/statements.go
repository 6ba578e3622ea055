package code

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// block leaves out what the constants rule out, so that an export holds only what its comb needs.
func (r *reader) block(list []ast.Stmt) (body []*Statement) {
	for _, n := range list {
		read := r.statement(n)
		if comment := r.comments[r.files.Position(n.Pos()).Line]; comment != "" && len(read) > 0 {
			read[0].Comment = comment
		}
		if body = append(body, read...); len(body) > 0 && body[len(body)-1].Op == Return {
			break
		}
	}
	for i, s := range slices.Backward(body) {
		if s.Op == Declare && s.Args[0].Op != Call && !reads(body[i+1:], s.Variable) {
			body = slices.Delete(body, i, i+1)
		}
	}
	return body
}

func reads(body []*Statement, v *Variable) (found bool) {
	walk(body, func(s *Statement) {
		for _, arg := range s.Args {
			arg.Walk(func(e *Expression) { found = found || e.Variable == v })
		}
	})
	return found
}

func (r *reader) statement(n ast.Stmt) []*Statement {
	one := func(op Op, args ...*Expression) []*Statement { return []*Statement{{Op: op, Args: args}} }
	switch n := n.(type) {
	case *ast.BlockStmt:
		return r.block(n.List)
	case *ast.ExprStmt:
		e := r.expression(n.X)
		if e.Op == Host && e.Operator == "clear" {
			return one(Clear, e.Args...)
		}
		return one(Do, e)
	case *ast.ReturnStmt:
		return one(Return, r.expressions(n.Results)...)
	case *ast.IncDecStmt:
		target := r.expression(n.X)
		return []*Statement{assigning(target, n.Tok.String()[:1], &Expression{Op: Literal, Type: target.Type, Value: 1})}
	case *ast.AssignStmt:
		return []*Statement{r.assignment(n)}
	case *ast.DeclStmt:
		v := r.variable(n.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Names[0])
		if v.Type.Kind == Pointer {
			return []*Statement{{Op: Declare, Variable: v, Args: []*Expression{{Op: Nothing, Type: v.Type}}}}
		}
	case *ast.IfStmt:
		if n.Init == nil {
			return r.choice(n)
		}
	case *ast.ForStmt:
		return r.loop(n)
	case *ast.RangeStmt:
		over := r.expression(n.X)
		if over.Type.Kind == Whole {
			return r.repeated(Through, n.Key, n.Body, &Expression{Op: Literal, Type: over.Type, Value: 0}, over)
		}
		return r.repeated(Each, n.Value, n.Body, over)
	}
	r.refuse(n, "this statement")
	return nil
}

func (r *reader) assignment(n *ast.AssignStmt) *Statement {
	if len(n.Lhs) != 1 {
		r.refuse(n, "a second target")
	}
	if n.Tok == token.DEFINE {
		value := r.expression(n.Rhs[0])
		v := r.variable(n.Lhs[0].(*ast.Ident))
		if v.Type.Kind >= Inline {
			r.refuse(n, "a copy")
		}
		return &Statement{Op: Declare, Variable: v, Args: []*Expression{value}}
	}
	target := r.expression(n.Lhs[0])
	if cut, is := n.Rhs[0].(*ast.SliceExpr); is && cut.Low == nil {
		return &Statement{Op: Truncate, Args: []*Expression{target, r.expression(cut.High)}}
	}
	value := r.expression(n.Rhs[0])
	if value.Op == Host && value.Operator == "append" {
		return &Statement{Op: Append, Args: value.Args}
	}
	if target.Type.Kind >= Inline {
		r.refuse(n, "a copy")
	}
	return assigning(target, strings.TrimSuffix(n.Tok.String(), "="), value)
}

func assigning(target *Expression, operator string, value *Expression) *Statement {
	if target.Variable != nil {
		target.Variable.Changes = true
	}
	return &Statement{Op: Assign, Operator: operator, Args: []*Expression{target, value}}
}

func (r *reader) choice(n *ast.IfStmt) []*Statement {
	s := &Statement{Op: If, Args: []*Expression{r.expression(n.Cond)}, Body: r.block(n.Body.List)}
	if n.Else != nil {
		s.Else = r.statement(n.Else)
	}
	switch known := s.Args[0].Value; {
	case known == true:
		return s.Body
	case known == false:
		return s.Else
	case len(s.Body) == 0 && len(s.Else) == 0:
		return nil
	}
	return []*Statement{s}
}

func (r *reader) loop(n *ast.ForStmt) []*Statement {
	if n.Init == nil && n.Post == nil && n.Cond != nil {
		return []*Statement{{Op: While, Args: []*Expression{r.expression(n.Cond)}, Body: r.block(n.Body.List)}}
	}
	first, assigns := n.Init.(*ast.AssignStmt)
	limit, compares := n.Cond.(*ast.BinaryExpr)
	if step, counts := n.Post.(*ast.IncDecStmt); !assigns || !compares || !counts || limit.Op != token.LSS || step.Tok != token.INC {
		r.refuse(n, "a loop that does not count up by one")
	}
	return r.repeated(Through, first.Lhs[0], n.Body, r.expression(first.Rhs[0]), r.expression(limit.Y))
}

func (r *reader) repeated(op Op, variable ast.Expr, body *ast.BlockStmt, args ...*Expression) []*Statement {
	s := &Statement{Op: op, Variable: r.variable(variable.(*ast.Ident)), Args: args}
	if s.Body = r.block(body.List); len(s.Body) == 0 || op == Through && args[1].Op == Named && args[1].Whole() == 0 {
		return nil
	}
	return []*Statement{s}
}
