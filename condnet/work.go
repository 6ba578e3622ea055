package condnet

import (
	"slices"

	"understudy/condnet/petri"
)

// A WorkState is that of a tooth, as Brahms has them for a workframe.
type WorkState string

// The states.
const (
	NotAvailable WorkState = "not available"
	Available    WorkState = "available" // it could begin, and waits for a more urgent tooth or for one of equal priority
	Working      WorkState = "working"
	Interrupted  WorkState = "interrupted"
	AtImpasse    WorkState = "impasse"
)

// Work is how one tooth stood at the end of the last tick.
type Work struct {
	Tooth, Name string
	Within      string // the composite activity that it belongs to
	State       WorkState
	Body        string // that it has bound
	Activity    string // the composite one that it performs now

	// Ended says how it stopped in this tick, if it did: finish, release, abort, complete or leave. It may have engaged again since.
	Ended string
}

var endingParts = []string{"finish", "release", "abort", "complete", "leave"}

// Work appends that of each tooth, the most urgent first.
func (a *Automaton) Work(all []Work) []Work {
	first := len(all)
	for i := range a.net.focuses {
		f := &a.net.focuses[i]
		w := Work{Tooth: a.net.Structure().Conditions[f.engaged].Tooth, Name: f.name, Within: f.within, State: NotAvailable}
		switch {
		case f.stalled != none && a.Marked(f.stalled):
			w.State = AtImpasse
		case a.Marked(f.engaged), a.allMarked(f.ready):
			w.State = Available
		}
		if a.Marked(f.engaged) {
			w.Body, _ = a.agent.Bound(i)
		}
		for _, event := range a.agent.Fired() {
			if place := a.net.Structure().Events[event].Place; place.Tooth == w.Tooth && slices.Contains(endingParts, place.Part) {
				w.Ended = place.Part
			}
		}
		all = append(all, w)
	}
	// The teeth within an activity come before one that performs it, so their states are known by then.
	for i, mode := range a.net.modes {
		if mode.focus == none || !a.Marked(a.net.focuses[mode.focus].engaged) {
			continue
		}
		w := &all[first+mode.focus]
		begun, active, composite := a.agent.Progress(i)
		if composite != none {
			w.Activity = a.net.composites[composite].name
		}
		switch inner := func(other Work) bool { return other.Within == w.Activity && other.State == Working }; {
		case w.State == AtImpasse:
		case active, w.Activity != "" && slices.ContainsFunc(all[first:], inner):
			w.State = Working
		case begun && w.State != Working:
			w.State = Interrupted
		}
	}
	return all
}

func (a *Automaton) allMarked(conditions mask) bool {
	return !slices.ContainsFunc(conditions.list(), func(c int) bool { return !a.Marked(petri.Condition(c)) })
}
