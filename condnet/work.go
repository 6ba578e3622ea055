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
	for i, tooth := range a.net.Teeth {
		w := Work{Tooth: a.program.Teeth[i].ID, Name: a.program.Teeth[i].Name, Within: tooth.Within, State: NotAvailable}
		switch {
		case tooth.Stalled != none && a.Marked(tooth.Stalled):
			w.State = AtImpasse
		case a.isEngaged(i), !slices.ContainsFunc(tooth.Ready, func(c petri.Condition) bool { return !a.Marked(c) }):
			w.State = Available
		}
		if a.isEngaged(i) {
			w.Body, _ = a.agent.Inspect().Bound(i)
		}
		for _, event := range a.agent.Inspect().Fired() {
			if place := a.net.Structure().Events[event].Place; place.Tooth == w.Tooth && slices.Contains(endingParts, place.Part) {
				w.Ended = place.Part
			}
		}
		all = append(all, w)
	}
	// The teeth within an activity come before one that performs it, so their states are known by then.
	for i, mode := range a.program.Modes {
		if mode.Tooth == none || !a.isEngaged(mode.Tooth) {
			continue
		}
		w := &all[first+mode.Tooth]
		begun, active, composite := a.agent.Inspect().Progress(i)
		if composite != none {
			w.Activity = a.program.Activities[composite].Name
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
