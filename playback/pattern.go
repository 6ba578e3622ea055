package playback

import (
	"slices"

	"understudy/scene"
)

// progress is how far a body has come in its pattern.
type progress struct {
	move  int
	stage stage
	since scene.Time // when the move's cue came
}

type stage int

const (
	awaitingCue stage = iota
	waiting
	travelling
)

// playPattern moves one of the supporting cast for one step. The view is the world before the step.
func (a *actor) playPattern(view *scene.View) {
	moves, at := a.role.Pattern, &a.pattern
	a.body.State, a.performed = a.state, ""
	seconds := Tick.Seconds()
	for range moves { // at most one round a step, even if no move takes any time
		if at.move == len(moves) || !a.begin(&moves[at.move], view) {
			a.speed = 0
			return
		}
		if moves[at.move].To != nil {
			if seconds = a.travel(&moves[at.move], seconds, view); seconds < 0 {
				return
			}
		}
		*at = progress{move: a.moveAfter(at.move)}
	}
}

// moveAfter returns the length of the pattern when it is over.
func (a *actor) moveAfter(i int) int {
	if a.role.Loop {
		return (i + 1) % len(a.role.Pattern)
	}
	return i + 1
}

// begin does the parts of a move that come before its journey, and reports whether they are over.
func (a *actor) begin(move *Move, view *scene.View) bool {
	at := &a.pattern
	if at.stage == awaitingCue && a.cued(move.Until, view) {
		at.stage, at.since = waiting, view.Time
	}
	if at.stage == waiting && view.Time-at.since >= move.Wait {
		at.stage = travelling
		if move.State != "" {
			a.state, a.body.State = move.State, move.State
		}
		if move.Emit != "" {
			a.emit(move.Emit)
		}
	}
	return at.stage == travelling
}

// travel spends seconds on the way. It returns those left on arrival, and -1 before then.
func (a *actor) travel(move *Move, seconds float64, view *scene.View) float64 {
	way := move.To.Sub(a.body.Position)
	distance := way.Norm()
	if seconds == Tick.Seconds() || a.speed == 0 { // speed and heading change once a step
		wanted := move.Speed
		if a.pausesNext(view) {
			wanted = min(wanted, a.stoppable(distance))
		}
		a.reach(wanted)
		a.turnTo(bearing(way, a.body.Heading))
	}
	switch {
	case distance < scene.Touch:
		a.body.Position = *move.To
		return seconds
	case a.speed <= 0:
		return -1
	case distance/a.speed <= seconds:
		a.body.Position = *move.To
		return seconds - distance/a.speed
	}
	a.body.Position = advanced(a.body.Position, way, a.speed*seconds/distance)
	return -1
}

// pausesNext reports whether the body must come to rest where its present move ends.
func (a *actor) pausesNext(view *scene.View) bool {
	moves, i := a.role.Pattern, a.pattern.move
	for range moves {
		if i = a.moveAfter(i); i == len(moves) || moves[i].Wait > 0 || !a.cued(moves[i].Until, view) {
			break
		}
		if moves[i].To != nil {
			return false
		}
	}
	return true
}

func (a *actor) cued(cue Cue, view *scene.View) bool {
	if view.Time < cue.Time {
		return false
	}
	emits := func(seen *scene.Seen) bool {
		return slices.ContainsFunc(seen.Events, func(event scene.Event) bool { return event.Name == cue.Event })
	}
	if cue.Body == "" {
		return cue.Event == "" || slices.ContainsFunc(view.OfKind(""), emits)
	}
	other := view.Body(cue.Body)
	if other == nil || cue.Event != "" && !emits(other) {
		return false
	}
	box := a.body.Box()
	gap := box.Gap(&other.Box)
	return gap >= cue.Beyond && (cue.Within == 0 || gap <= cue.Within)
}
