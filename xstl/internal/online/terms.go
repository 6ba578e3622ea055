package online

import (
	"math"

	"understudy/xstl/internal/core"
)

// A Term is a compiled formula or value as plain data. By its Op it is:
//
//	true, not, and, or        of Args
//	some                      a body of the kind Text, put in Slot, satisfies Args[0]; Args[1] may be its vicinity
//	present, exists           the body Args[0] is there; only the first makes it a subject
//	state, doing, emitting    Text, of the body Args[0]
//	compare, same             Args[0] and Args[1] stand in the relation Text
//	recall                    the cell Slot
//	since                     the cell Slot: Args[0] since[Args[2], Args[3]] Args[1]; Text may be "early"
//	walk                      from the body Args[0] to Args[1], starting at the point Args[2], by the steps that follow; Text may be "centre"
//	step                      along the axis Slot, from 0, in the sense Number, from Args[0] to Args[1] metres
//	vicinity                  the measure Text, from the body Args[0], is at most Args[1]
//	number, threshold, word   Number, the one numbered Slot, Text
//	me, id, bound             the agent, the body Text, the body in Slot
//	variable, world           Text, of the body Args[0] or of the world
//	measure                   Text, of Args
//	abs, +, -, *, /, point    of Args
type Term struct {
	Op, Text string
	Number   float64
	Slot     int
	Args     []Term
	Group    int // of some, recall and since: the bodies that are remembered, from 1; 0 for the agent's own cells
	Cost     int // a guess at how long a formula takes
}

// Terms returns the stimuli, and the cells in the order in which they are updated.
func (p *Program) Terms() (stimuli, cells []Term) {
	for _, root := range p.roots {
		stimuli = append(stimuli, root.term())
	}
	for _, c := range p.cells {
		since := Term{Op: "since", Slot: c.index, Group: c.group.number(),
			Args: []Term{c.hold.term(), c.start.term(), termOr(c.lo, 0), termOr(c.hi, math.Inf(1))}}
		if c.early {
			since.Text = "early"
		}
		cells = append(cells, since)
	}
	return stimuli, cells
}

func (g *group) number() int {
	if g == nil {
		return 0
	}
	return g.index + 1
}

var opNames = map[core.Op]string{
	core.True: "true", core.Not: "not", core.And: "and", core.Or: "or", core.Some: "some", core.Present: "present", exists: "exists",
	core.State: "state", core.Doing: "doing", core.Emitting: "emitting", core.Compare: "compare", core.Same: "same",
	recall: "recall", reach: "walk",
	core.Constant: "number", core.Threshold: "threshold", core.Word: "word", core.Agent: "me", core.BodyID: "id", core.Bound: "bound",
	core.Variable: "variable", core.Global: "world", core.Measured: "measure",
	core.Abs: "abs", core.Add: "+", core.Subtract: "-", core.Multiply: "*", core.Divide: "/",
}

var vicinityNames = map[core.Measure]string{core.Gap: "gap", core.Contact: "contact", core.Aside: "aside", core.Crossing: "crossing"}

func (t *test) term() Term {
	term := Term{Op: opNames[t.op], Cost: t.cost()}
	for _, part := range t.parts {
		term.Args = append(term.Args, part.term())
	}
	switch t.op {
	case core.Some:
		if term.Text, term.Slot, term.Group = t.node.Text, t.node.Slot, t.group.number(); t.vicinity != nil {
			term.Args = append(term.Args,
				Term{Op: "vicinity", Text: vicinityNames[t.vicinity.measure], Args: []Term{valueTerm(t.vicinity.anchor), termOr(t.vicinity.limit, 0)}})
		}
	case core.Present, exists, core.State, core.Doing, core.Emitting:
		term.Text, term.Args = t.node.Text, []Term{valueTerm(t.node.Args[0])}
	case core.Compare, core.Same:
		term.Text, term.Args = [...]string{"<", "<=", "==", "!=", ">=", ">"}[t.node.Relation], valueTerm(t.node).Args
	case recall:
		term.Slot, term.Group = t.cell.index, t.cell.group.number()
	case reach:
		term.Text, term.Args = map[bool]string{true: "centre"}[t.walk.centreOnly], t.walk.terms()
	}
	return term
}

func (w *walk) terms() []Term {
	number := func(x float64) Term { return Term{Op: "number", Number: x} }
	terms := []Term{valueTerm(w.from), valueTerm(w.target),
		{Op: "point", Args: []Term{number(w.start.X), number(w.start.Y), number(w.start.Z)}}}
	for _, s := range w.steps {
		terms = append(terms,
			Term{Op: "step", Slot: s.axis.Index - 1, Number: float64(s.axis.Sign), Args: []Term{termOr(s.lo, 0), termOr(s.hi, math.Inf(1))}})
	}
	return terms
}

func termOr(n *core.Node, otherwise float64) Term {
	if n == nil {
		return Term{Op: "number", Number: otherwise}
	}
	return valueTerm(n)
}

func valueTerm(n *core.Node) Term {
	term := Term{Op: opNames[n.Op], Text: n.Text, Number: n.Number, Slot: n.Slot}
	for _, arg := range n.Args {
		term.Args = append(term.Args, valueTerm(arg))
	}
	return term
}
