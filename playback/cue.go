package playback

import (
	"slices"

	"understudy/scene"
	"understudy/xstl"
)

// A Cue holds when all of its parts that are set hold.
type Cue struct {
	Time   scene.Time    // the scene has run this long
	Body   string        // id of the body that the next three parts are about
	Within float64       // the gap to Body is at most so many metres
	Beyond float64       // the gap to Body is at least so many metres
	Event  string        // Body emits this event, or anybody if Body is empty
	When   *xstl.Formula // holds for the body that waits, with the default thresholds
}

// A prompter watches the formulas in a pattern's cues.
type prompter struct {
	monitor *xstl.Monitor
	numbers map[*xstl.Formula]int
}

// newPrompter returns nil for a role that has no such cue.
func newPrompter(role *Role) (*prompter, error) {
	if !slices.ContainsFunc(role.Pattern, func(move Move) bool { return move.Until.When != nil }) {
		return nil, nil
	}
	var stimuli xstl.Stimuli
	numbers := map[*xstl.Formula]int{}
	for _, move := range role.Pattern {
		if when := move.Until.When; when != nil {
			number, err := stimuli.Add(when, nil)
			if err != nil {
				return nil, err
			}
			numbers[when] = number
		}
	}
	return &prompter{stimuli.NewMonitor(role.ID), numbers}, nil
}

// A moment is the view from which a step begins. Solitary actors move while that is brought up to date, and read only the time.
type moment struct {
	*scene.View
	Time scene.Time
}

func (a *actor) cued(cue *Cue, view moment) bool {
	if view.Time < cue.Time || cue.When != nil && !a.prompter.monitor.Holds(a.prompter.numbers[cue.When]) {
		return false
	}
	emits := func(seen *scene.Seen) bool {
		return slices.ContainsFunc(seen.Events, func(event scene.Event) bool {
			return event.Name == cue.Event && event.Reaches(seen.ID, a.body.ID)
		})
	}
	if cue.Body == "" {
		return cue.Event == "" || slices.ContainsFunc(view.OfKind(""), emits)
	}
	other := view.Body(cue.Body)
	if other == nil || cue.Event != "" && !emits(other) {
		return false
	}
	box := a.box()
	gap := box.Gap(&other.Box)
	return gap >= cue.Beyond && (cue.Within == 0 || gap <= cue.Within)
}
