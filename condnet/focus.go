package condnet

import (
	"slices"

	"understudy/scene"
)

// A focus is the perception of one tooth, and the body that the tooth is bound to.
type focus struct {
	when, second sense
	engaged      Condition
	sameBody     bool // the second stimulus counts only for the bound body
	rebinds      bool // another body takes the place of one that no longer qualifies
}

// attend sets a tooth's inputs, and keeps its target for as long as that body qualifies.
func (a *Automaton) attend(f *focus, target *string) {
	monitor := a.state.Monitor
	bound := a.state.Marking.has(f.engaged) && *target != ""
	var on, second bool
	switch {
	case bound && f.sameBody:
		a.subjects, _ = monitor.Subjects(f.second.stimulus, a.subjects[:0])
		second = includes(a.subjects, *target)
	case f.second.stimulus != none && !f.sameBody:
		second = monitor.Holds(f.second.stimulus)
	}
	if bound && f.rebinds {
		a.subjects, on = monitor.Subjects(f.when.stimulus, a.subjects[:0])
		if kept := second && f.sameBody || includes(a.subjects, *target); !kept && len(a.subjects) > 0 {
			*target = a.nearest(a.subjects)
		}
	} else {
		on = monitor.Holds(f.when.stimulus)
	}
	a.input(f.when.present, on)
	a.input(f.when.absent, !on)
	a.input(f.second.present, second)
	a.input(f.second.absent, !second)
}

func includes(bodies []*scene.Seen, id string) bool {
	return slices.ContainsFunc(bodies, func(body *scene.Seen) bool { return body.ID == id })
}

// nearest returns the id of the body with the smallest gap. Ties go to the smallest id.
func (a *Automaton) nearest(bodies []*scene.Seen) (id string) {
	least := 0.0
	for i, body := range bodies {
		if gap := a.me.Box.Gap(&body.Box); i == 0 || gap < least || gap == least && body.ID < id {
			id, least = body.ID, gap
		}
	}
	return id
}

func appendOnce(words []string, word string) []string {
	if slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}
