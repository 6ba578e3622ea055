package playback

import (
	"understudy/condnet"
	"understudy/scene"
)

// progress is how far a body has come in its pattern.
type progress struct {
	move  int
	stage stage
	since scene.Time // when the move's cue came
	deed  *task      // the move's action, while it is acting
}

type stage int

const (
	awaitingCue stage = iota
	waiting
	travelling
	acting // comes between those two. Saved crowds hold these numbers
)

// playPattern moves one of the supporting cast for one step.
func (p *performer) playPattern(a *actor) (err error) {
	if a.carrier == nil {
		a.endDeed()
		switch travels := p.makeMoves(a); {
		case a.pattern.stage == acting:
			err = p.doDeed(a, &a.role.Pattern[a.pattern.move])
		case a.course.exists():
			p.move(a, intent{speed: a.patternSpeed, follow: true})
		case !travels:
			a.speed = 0
		}
	}
	a.showStates()
	a.agenda.restate = true
	return err
}

// doDeed takes one step of a move's action, which is aimed as the designer's would be.
func (p *performer) doDeed(a *actor, move *Move) error {
	if a.pattern.deed == nil {
		action, err := a.kind.Action(move.Do)
		if err != nil {
			return err
		}
		a.pattern.deed = &task{name: move.Do, action: action, aimed: action.Aimed()}
	}
	t, act, wanted := a.pattern.deed, condnet.Act{Action: move.Do}, intent{heading: a.body.Heading}
	a.body.Action, a.body.Target = "", ""
	if t.isPressed(move) {
		if t.aimed {
			a.aim(t, &act, p.before.View)
		}
		a.body.Action, a.body.Target = t.name, t.target
		if err := p.carryOut(a, t, &act, &wanted); err != nil {
			return err
		}
	}
	p.proceed(a, wanted)
	return nil
}

func (t *task) isPressed(move *Move) bool {
	if t.action.External && move.For == 0 {
		return !t.over
	}
	return !t.over && t.elapsed < max(Tick, move.For)
}

// endDeed lets a move go on to its journey, once its action and any swing of that are over.
func (a *actor) endDeed() {
	at := &a.pattern
	if at.deed != nil && !at.deed.isPressed(&a.role.Pattern[at.move]) && a.swing.action == nil {
		at.stage, at.deed, a.body.Action, a.body.Target = travelling, nil, "", ""
	}
}

// makeMoves goes through the pattern as far as one step allows, and reports whether the body is under way.
func (p *performer) makeMoves(a *actor) bool {
	moves, at := a.role.Pattern, &a.pattern
	seconds := Tick.Seconds()
	for range moves { // at most one round a step, even if no move takes any time
		if at.move == len(moves) {
			return false
		}
		move := &moves[at.move]
		if !p.begin(a, move) {
			if at.stage == waiting {
				p.ledger.change(move.Changes, true, a, "")
			}
			return false
		}
		if move.To != nil {
			seconds = a.travel(move, seconds, p.before)
			if seconds < 0 {
				p.ledger.change(move.Changes, true, a, "")
				return true
			}
		}
		*at = progress{move: a.moveAfter(at.move)}
	}
	return seconds < Tick.Seconds()
}

// moveAfter returns the length of the pattern when it is over.
func (a *actor) moveAfter(i int) int {
	if a.role.Loop {
		return (i + 1) % len(a.role.Pattern)
	}
	return i + 1
}

// begin does the parts of a move that come before its journey, and reports whether they are over.
func (p *performer) begin(a *actor, move *Move) bool {
	at, view := &a.pattern, p.before
	if at.stage == awaitingCue && a.cued(&move.Until, view) {
		at.stage, at.since = waiting, view.Time
	}
	if at.stage == waiting && view.Time-at.since >= move.Wait {
		at.stage, a.patternSpeed = travelling, move.Speed
		if move.State != "" {
			a.state = move.State
		}
		if move.Do != "" {
			at.stage = acting
		}
		if move.Emit != "" {
			p.ledger.emit(move.Emit, move.Message, a, "")
		}
		p.ledger.change(move.Changes, false, a, "")
	}
	return at.stage == travelling
}

// travel spends seconds on the way. It returns those left on arrival, and -1 before then.
func (a *actor) travel(move *Move, seconds float64, view moment) float64 {
	to := a.onItsLevel(*move.To)
	way := to.Sub(a.body.Position)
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
		a.body.Position = to
		return seconds
	case a.speed <= 0:
		return -1
	case distance/a.speed <= seconds:
		a.body.Position = to
		return seconds - distance/a.speed
	}
	a.body.Position = advanced(a.body.Position, way, a.speed*seconds/distance)
	return -1
}

// pausesNext reports whether the body must come to rest where its present move ends.
func (a *actor) pausesNext(view moment) bool {
	moves, i := a.role.Pattern, a.pattern.move
	for range moves {
		i = a.moveAfter(i)
		if i == len(moves) || moves[i].Wait > 0 || moves[i].Do != "" || !a.cued(&moves[i].Until, view) {
			break
		}
		if moves[i].To != nil {
			return false
		}
	}
	return true
}
