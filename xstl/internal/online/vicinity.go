package online

// A vicinity is where a body must be to satisfy a quantifier: a measure between it and an anchor is at most a limit.
// It changes no value, and only spares the runtime from looking anywhere else.

import "slices"

// searchable are the measures by which the runtime can search a scene, the narrowest first.
var searchable = []string{"gap", "contact", "aside", "crossing"}

const axisUp = 2

// vicinityOf finds the narrowest vicinity that a formula demands of the body in a slot, or nil.
func vicinityOf(t tree, slot int) (best *tree) {
	isIt := func(t tree) bool { return t.Op == "bound" && t.Slot == slot }
	apart := func(t tree) bool { return !t.contains(isIt) }
	switch t.Op {
	case "and":
		for _, part := range t.Args {
			found := vicinityOf(part, slot)
			if found != nil && (best == nil || slices.Index(searchable, found.Text) < slices.Index(searchable, best.Text)) {
				best = found
			}
		}
	case "walk":
		from, target, steps := t.Args[0], t.Args[1], t.Args[3:]
		level := slices.ContainsFunc(steps, func(step tree) bool { return step.Slot != axisUp })
		if !level && isIt(target) && apart(from) {
			return &tree{Op: "vicinity", Text: "gap", Args: []tree{from, number(0)}}
		}
	case "compare":
		measure, limit := t.Args[0], t.Args[1]
		if t.Text != "<" && t.Text != "<=" || measure.Op != "measure" || !slices.Contains(searchable, measure.Text) || !apart(limit) {
			return nil
		}
		one, anchor := measure.Args[0], measure.Args[1]
		symmetric := measure.Text == "gap" || measure.Text == "contact"
		if symmetric && isIt(anchor) {
			one, anchor = anchor, one
		}
		if isIt(one) && (symmetric && apart(anchor) || anchor.Op == "me") {
			return &tree{Op: "vicinity", Text: measure.Text, Args: []tree{anchor, limit}}
		}
	}
	return best
}
