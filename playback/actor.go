package playback

import (
	"math"

	"understudy/condnet"
	"understudy/scene"
	"understudy/scene/exact"
)

// An actor is the changing part of a role.
type actor struct {
	role  *Role
	body  *scene.Body // in the world's frame
	speed float64
	state string // its own, without those that its actions add

	route   route
	pattern progress

	automaton *condnet.Automaton // nil if no behaviour runs it
	learned   condnet.Decision
	manual    bool
	shown     condnet.Decision // while manual
	performed string           // the actions of the last step
}

func (a *actor) decision() condnet.Decision {
	if a.manual {
		return a.shown
	}
	return a.learned
}

func (a *actor) followsPattern() bool { return !a.manual && len(a.role.Pattern) > 0 }

// reach brings the speed one step nearer to the one wanted.
func (a *actor) reach(wanted float64) {
	kind := a.role.Kind
	if a.speed*wanted < 0 { // it must come to rest before it reverses
		wanted = 0
	}
	rate := kind.Acceleration
	if math.Abs(wanted) < math.Abs(a.speed) {
		rate = kind.Braking
	}
	a.speed = towards(a.speed, wanted, perTick(rate))
}

// stoppable is the greatest speed from which it can come to rest within a distance.
func (a *actor) stoppable(distance float64) float64 {
	distance = max(0, distance)
	inOneStep := distance / Tick.Seconds()
	if braking := a.role.Kind.Braking; braking > 0 {
		// Speed falls in steps, and this allows for the distance covered during the first.
		halfStep := exact.Mul(perTick(braking), 0.5)
		return min(inOneStep, math.Sqrt(exact.Mul(halfStep, halfStep)+exact.Mul(2*braking, distance))-halfStep)
	}
	return inOneStep
}

func (a *actor) turnBy(degrees float64) { a.body.Heading = wrapped(a.body.Heading + degrees) }

func (a *actor) turnTo(heading float64) {
	a.turnBy(towards(0, wrapped(heading-a.body.Heading), perTick(a.role.Kind.TurnRate)))
}

func (a *actor) emit(event string) {
	a.body.Events = append(a.body.Events, scene.Event{Name: event})
}
