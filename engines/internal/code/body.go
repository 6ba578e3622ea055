package code

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A bodyReader reads the statements of one function.
type bodyReader struct {
	*reader
	function *Function
	comments map[int]string // by the line below them
	locals   []types.Object
	invented map[string]int // how often each name has been given to a variable that Go does not have
}

func (r *reader) body(tree *ast.File, d *ast.FuncDecl) {
	f := r.functions[r.info.Defs[d.Name]]
	if f.isNew() {
		return
	}
	b := &bodyReader{reader: r, function: f, comments: map[int]string{}, invented: map[string]int{}}
	for _, group := range tree.Comments {
		if d.Body.Pos() < group.Pos() && group.End() < d.Body.End() {
			b.comments[r.files.Position(group.End()).Line+1] = strings.TrimSpace(group.Text())
		}
	}
	ast.Inspect(d, func(n ast.Node) bool {
		if name, is := n.(*ast.Ident); is && name != d.Name && r.info.Defs[name] != nil {
			b.locals = append(b.locals, r.info.Defs[name])
		}
		return true
	})
	f.Body = b.block(d.Body.List)
}

func (f *Function) isNew() bool {
	return f.Result != nil && f.Result.Kind == Pointer && f.Result.Record.New == f
}

// local declares a variable. C# and GDScript let none hide another, and JavaScript lets none hide a function, so such a one is numbered.
func (b *bodyReader) local(name *ast.Ident) *Variable {
	v, own := b.variable(name), b.info.Defs[name]
	b.demandValue(name, v.Type)
	hidden := 0
	if b.functions[b.last.Scope().Lookup(v.Name)] != nil {
		hidden++
	}
	for _, other := range b.locals {
		if other != own && other.Name() == own.Name() && other.Parent() != nil && other.Parent().Contains(own.Pos()) {
			hidden++
		}
	}
	if hidden > 0 {
		v.Name += fmt.Sprint(hidden + 1)
	}
	return v
}

func (b *bodyReader) invent(name string, t *Type) *Variable {
	for {
		b.invented[name]++
		numbered := name
		if b.invented[name] > 1 {
			numbered += fmt.Sprint(b.invented[name])
		}
		if !slices.ContainsFunc(b.locals, func(other types.Object) bool { return other.Name() == numbered }) {
			return &Variable{Label: Label{Name: numbered}, Type: t}
		}
	}
}

func (b *bodyReader) block(list []ast.Stmt) (body []*Statement) {
	for _, n := range list {
		read := b.statement(n)
		if len(read) > 0 {
			read[0].Comment = b.commentAbove(n)
		}
		body = append(body, read...)
	}
	return body
}

func (b *bodyReader) commentAbove(n ast.Node) string {
	return b.comments[b.files.Position(n.Pos()).Line]
}

func one(op Op, args ...*Expression) []*Statement { return []*Statement{{Op: op, Args: args}} }

func (b *bodyReader) statement(n ast.Stmt) []*Statement {
	switch n := n.(type) {
	case *ast.ExprStmt:
		e := b.expression(n.X)
		if op, is := map[string]Op{"clear": Clear, "delete": Delete}[e.Operator]; is && e.Args[0].Type.Kind == Directory {
			return one(op, e.Args...)
		} else if !is {
			return one(Do, e)
		}
	case *ast.ReturnStmt:
		return one(Return, b.expressions(n.Results)...)
	case *ast.IncDecStmt:
		target := b.expression(n.X)
		return b.assigning(n, target, n.Tok.String()[:1], &Expression{Op: Literal, Type: target.Type, Value: 1})
	case *ast.AssignStmt:
		return b.assignment(n)
	case *ast.DeclStmt:
		return b.declaration(n.Decl.(*ast.GenDecl))
	case *ast.IfStmt:
		return b.choice(n)
	case *ast.SwitchStmt:
		return b.cases(n)
	case *ast.ForStmt:
		return b.loop(n)
	case *ast.RangeStmt:
		return b.ranging(n)
	case *ast.BranchStmt:
		b.refuse(n, n.Tok.String())
	}
	b.refuse(n, "this statement")
	return nil
}

func (b *bodyReader) declaration(d *ast.GenDecl) []*Statement {
	if spec, is := d.Specs[0].(*ast.ValueSpec); is && d.Tok == token.VAR && len(d.Specs) == 1 && len(spec.Names) == 1 && spec.Values == nil {
		if v := b.local(spec.Names[0]); v.Type.Kind == Pointer {
			return []*Statement{{Op: Declare, Variable: v, Args: []*Expression{{Op: Nothing, Type: v.Type}}}}
		}
	}
	b.refuse(d, "a declaration other than := or that of one nil pointer")
	return nil
}

func (b *bodyReader) choice(n *ast.IfStmt) []*Statement {
	if n.Init != nil {
		b.refuse(n, "an if with an initialiser")
	}
	s := &Statement{Op: If, Args: []*Expression{b.expression(n.Cond)}, Body: b.block(n.Body.List)}
	if last, is := n.Else.(*ast.BlockStmt); is {
		s.Else = b.block(last.List)
	} else if n.Else != nil {
		s.Else = b.statement(n.Else)
	}
	return []*Statement{s}
}

// cases makes a chain of ifs of a switch, since Lua has none and those of the others differ.
func (b *bodyReader) cases(n *ast.SwitchStmt) (before []*Statement) {
	if n.Init != nil {
		b.refuse(n, "a switch with an initialiser")
	}
	var tag *Expression
	if n.Tag != nil {
		tag = b.expression(n.Tag)
	}
	if tag != nil && tag.Op != Local {
		held := b.invent("chosen", tag.Type)
		before = []*Statement{{Op: Declare, Variable: held, Args: []*Expression{tag}}}
		tag = &Expression{Op: Local, Type: tag.Type, Variable: held}
	}
	var chain []*Statement
	next := &chain
	for i, each := range n.Body.List {
		clause := each.(*ast.CaseClause)
		if clause.List == nil && (i == 0 || i < len(n.Body.List)-1) {
			b.refuse(clause, "a default that does not follow all the cases")
		} else if clause.List == nil {
			*next = b.block(clause.Body)
			break
		}
		s := &Statement{Op: If, Args: []*Expression{b.anyOf(tag, clause.List)}, Body: b.block(clause.Body)}
		*next = []*Statement{s}
		next = &s.Else
	}
	return append(before, chain...)
}

func (b *bodyReader) anyOf(tag *Expression, values []ast.Expr) (either *Expression) {
	truth := &Type{Kind: Truth}
	for _, test := range b.expressions(values) {
		if tag != nil {
			test = &Expression{Op: Binary, Type: truth, Operator: "==", Args: []*Expression{tag, test}}
		}
		if either != nil {
			test = &Expression{Op: Binary, Type: truth, Operator: "||", Args: []*Expression{either, test}}
		}
		either = test
	}
	return either
}

func (b *bodyReader) loop(n *ast.ForStmt) []*Statement {
	if n.Init == nil && n.Post == nil && n.Cond != nil {
		return []*Statement{{Op: While, Args: []*Expression{b.expression(n.Cond)}, Body: b.block(n.Body.List)}}
	}
	first, assigns := n.Init.(*ast.AssignStmt)
	limit, compares := n.Cond.(*ast.BinaryExpr)
	step, counts := n.Post.(*ast.IncDecStmt)
	if !assigns || !compares || !counts || first.Tok != token.DEFINE || len(first.Lhs) > 1 || limit.Op != token.LSS ||
		step.Tok != token.INC || types.ExprString(limit.X) != types.ExprString(first.Lhs[0]) ||
		types.ExprString(step.X) != types.ExprString(first.Lhs[0]) {
		b.refuse(n, "a loop that does not count up by one")
	}
	return b.repeated(Through, b.local(first.Lhs[0].(*ast.Ident)), n.Body, b.expression(first.Rhs[0]), b.expression(limit.Y))
}

func (b *bodyReader) ranging(n *ast.RangeStmt) []*Statement {
	over := b.expression(n.X)
	zero := &Expression{Op: Literal, Type: &Type{Kind: Whole}, Value: 0}
	var before []*Statement
	if over.Op == Call { // Go makes the call once, and most languages would in each round
		limit := b.invent("limit", over.Type)
		before = []*Statement{{Op: Declare, Variable: limit, Args: []*Expression{over}}}
		over = &Expression{Op: Local, Type: limit.Type, Variable: limit}
	}
	switch {
	case over.Type.Kind == Whole && n.Key == nil:
		return append(before, b.repeated(Through, b.invent("times", zero.Type), n.Body, zero, over)...)
	case over.Type.Kind == Whole && n.Tok == token.DEFINE:
		return append(before, b.repeated(Through, b.local(n.Key.(*ast.Ident)), n.Body, zero, over)...)
	case over.Type.Kind == List && n.Value != nil && n.Tok == token.DEFINE && types.ExprString(n.Key) == "_":
		b.counted[over.Variable] = n
		return b.repeated(Each, b.local(n.Value.(*ast.Ident)), n.Body, over)
	}
	b.refuse(n, "a range other than over an int, or over the values of a slice")
	return nil
}

func (b *bodyReader) repeated(op Op, v *Variable, body *ast.BlockStmt, args ...*Expression) []*Statement {
	s := &Statement{Op: op, Variable: v, Args: args, Body: b.block(body.List)}
	if v.Changes && op == Through {
		b.refuse(body, "a loop that changes its own counter")
	}
	return []*Statement{s}
}
