package online

import (
	"math"
	"slices"

	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// A tree is a compiled formula or value: a runtime.Term that holds its arguments, in the order in which they were written.
// It differs from that in these operations:
//
//	some            Slot is the formula's own, and Group may be set
//	compare, same   Args[0] and Args[1] stand in the relation Text
//	recall          the cell Slot
//	since           the cell Slot: Args[0] since[Args[2], Args[3]] Args[1]; Text may be "early"
//	walk            from the body Args[0] to Args[1], starting at the point Args[2], by the steps that follow; Text may be "centre"
//	threshold       the one numbered Slot
type tree struct {
	Op, Text string
	Number   float64
	Slot     int
	Args     []tree
	Group    int // of some, recall and since: the bodies that are remembered, from 1; 0 for the agent's own cells
	Cost     int // a guess at how long a formula takes
}

var opNames = map[core.Op]string{
	core.True: "true", core.Not: "not", core.And: "and", core.Or: "or", core.Present: "present",
	core.State: "state", core.Doing: "doing", core.Emitting: "emitting", core.Compare: "compare", core.Same: "same",
	core.Constant: "number", core.Threshold: "threshold", core.Word: "word", core.Agent: "me", core.BodyID: "id", core.Bound: "bound",
	core.Variable: "variable", core.Global: "world", core.Measured: "measure",
	core.Abs: "abs", core.Add: "+", core.Subtract: "-", core.Multiply: "*", core.Divide: "/",
}

// termOf translates a value, or a formula that has only values in it.
func termOf(n *core.Node) tree {
	term := tree{Op: opNames[n.Op], Text: n.Text, Number: n.Number, Slot: n.Slot}
	if n.Op == core.Compare || n.Op == core.Same {
		term.Text = [...]string{"<", "<=", "=", "!=", ">=", ">"}[n.Relation]
	}
	for _, arg := range n.Args {
		term.Args = append(term.Args, termOf(arg))
	}
	return term
}

func number(x float64) tree { return tree{Op: "number", Number: x} }

// bounds gives those of an operator of space or time.
func bounds(n *core.Node) []tree {
	terms := []tree{number(0), number(math.Inf(1))}
	for i, bound := range []*core.Node{n.Lo, n.Hi} {
		if bound != nil {
			terms[i] = termOf(bound)
		}
	}
	return terms
}

func (t tree) contains(test func(tree) bool) bool {
	return test(t) || slices.ContainsFunc(t.Args, func(arg tree) bool { return arg.contains(test) })
}

// costed gives a formula its cost, from those of its parts. The first release's saved states depend on these numbers.
func costed(t tree) tree {
	switch t.Op {
	case "some":
		t.Cost = 20 + 4*t.Args[0].Cost
	case "walk":
		t.Cost = 6
		if t.Text == "centre" {
			t.Cost = 2
		}
	case "compare":
		t.Cost = 1
		t.contains(func(part tree) bool {
			if part.Op == "measure" {
				t.Cost += syntax.MeasureNamed(part.Text).Cost
			}
			return false
		})
	default:
		t.Cost = 1
		for _, part := range t.Args {
			t.Cost += part.Cost
		}
	}
	return t
}
