package xstl

import (
	"cmp"

	"understudy/xstl/internal/syntax"
)

// Topic says in a few words what the formula is about, as in "red light", "no guard" or "health". It is empty if it names nothing.
func (f *Formula) Topic() string {
	var present, absent, other string
	f.text.Root.Walk(func(n *syntax.Node) {
		switch n.Op {
		case syntax.Some, syntax.Every:
			present = cmp.Or(present, syntax.SubjectNoun(n))
		case syntax.No:
			absent = cmp.Or(absent, "no "+syntax.SubjectNoun(n))
		case syntax.Variable, syntax.State, syntax.Emitting:
			other = cmp.Or(other, n.Text)
		}
	})
	return cmp.Or(present, absent, other)
}
