package online

// What is worked out here changes no value. It only spares the runtime work:
// the cheapest part of an "and" goes first, and a quantifier looks only where a body could satisfy it.

import (
	"cmp"
	"slices"

	"understudy/xstl/internal/core"
)

// A vicinity is where a body must be to satisfy a quantifier: the measure between it and the anchor is at most the limit.
type vicinity struct {
	measure core.Measure // Gap, Contact, Aside or Crossing
	anchor  *core.Node
	limit   *core.Node // nil stands for zero
}

// vicinityOf finds the narrowest vicinity that a test demands of the body in a slot, or nil.
func vicinityOf(t *test, slot int) (best *vicinity) {
	isIt := func(n *core.Node) bool { return n.Op == core.Bound && n.Slot == slot }
	apart := func(n *core.Node) bool { return !n.Contains(isIt) }
	switch t.op {
	case core.And:
		for _, part := range t.parts {
			if found := vicinityOf(part, slot); found != nil && (best == nil || found.measure < best.measure) {
				best = found
			}
		}
	case reach:
		level := slices.ContainsFunc(t.walk.steps, func(s step) bool { return s.axis.Index != 3 })
		if !level && isIt(t.walk.target) && apart(t.walk.from) {
			return &vicinity{measure: core.Gap, anchor: t.walk.from}
		}
	case core.Compare:
		measured := t.node.Args[0]
		if t.node.Relation > core.AtMost || measured.Op != core.Measured || len(measured.Args) != 2 || !apart(t.node.Args[1]) {
			return nil
		}
		one, other := measured.Args[0], measured.Args[1]
		switch measured.Measure {
		case core.Gap, core.Contact:
			if isIt(other) {
				one, other = other, one
			}
			if isIt(one) && apart(other) {
				return &vicinity{measure: measured.Measure, anchor: other, limit: t.node.Args[1]}
			}
		case core.Aside, core.Crossing:
			if isIt(one) && other.Op == core.Agent {
				return &vicinity{measure: measured.Measure, anchor: other, limit: t.node.Args[1]}
			}
		}
	}
	return best
}

// cost guesses how long a test takes.
func (t *test) cost() (cost int) {
	for _, part := range t.parts {
		cost += part.cost()
	}
	switch t.op {
	case core.Some:
		return 20 + 4*cost
	case reach:
		if t.walk.centreOnly {
			return 2
		}
		return 6
	case core.Compare:
		t.node.Contains(func(n *core.Node) bool {
			if n.Op == core.Measured {
				cost += cmp.Or(measureCosts[n.Measure], 3)
			}
			return false
		})
	}
	return cost + 1
}

var measureCosts = map[core.Measure]int{core.Gap: 7, core.Closing: 9, core.Contact: 9, core.Aside: 8, core.Along: 9, core.Crossing: 12}
