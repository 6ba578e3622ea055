package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/scene"
	"understudy/scene/exact"
)

// arrivalGap is how far from its target an approaching body comes to rest, in metres.
const arrivalGap = 0.3

// An intent is what a body's actions add up to in one step. The zero value brings it to rest.
type intent struct {
	speed   float64
	steered bool // an action has taken it off its route
	follow  bool
	climb   float64
}

// perform carries out the actor's decision for one step. The view is the world before the step.
func (a *actor) perform(view *scene.View) error {
	var wanted intent
	a.body.State = a.state
	for _, act := range a.decision().Acts {
		action, err := a.role.Kind.Action(act.Action)
		if err != nil {
			return err
		}
		a.apply(action, act.Target, view, &wanted)
	}
	a.performed = a.body.Action

	onRoute := a.route.exists() && !wanted.steered && (wanted.follow || !a.role.Kind.FreeSteering)
	if onRoute {
		a.route.locate(a.body.Position)
		wanted.speed = min(wanted.speed, a.stoppable(a.route.remaining(a.body.Position)))
	}
	a.reach(wanted.speed)
	if onRoute && a.speed > 0 {
		a.keepToRoute(wanted.climb == 0)
	}
	if a.speed != 0 {
		sin, cos := exact.SinCos(a.body.Heading)
		a.body.Position = advanced(a.body.Position, r3.Vector{X: cos, Y: sin}, perTick(a.speed))
	}
	if wanted.climb != 0 {
		ground := min(a.body.Position.Z, a.body.Size.Z/2)
		a.body.Position.Z = max(ground, a.body.Position.Z+perTick(wanted.climb))
	}
	return nil
}

func (a *actor) apply(action *Action, cause string, view *scene.View, wanted *intent) {
	switch effect := action.Effect; effect.Verb {
	case Reach:
		wanted.speed = effect.Amount
	case Turn:
		wanted.steered = true
		a.turnBy(perTick(effect.Amount))
	case Climb:
		wanted.climb += effect.Amount
	case Follow:
		wanted.speed, wanted.follow = effect.Amount, true
	case Face, Approach, Flee:
		if target := a.target(view, cause, effect.Word); target != nil {
			a.react(effect, target, wanted)
		}
	case SetState:
		a.body.State = scene.Join(a.body.State, effect.Word)
	case Emit:
		if !scene.Has(a.performed, action.Name) {
			a.emit(effect.Word)
		}
	}
}

func (a *actor) react(effect Effect, target *scene.Seen, wanted *intent) {
	wanted.steered = true
	way := target.Box.Centre.Sub(a.body.Position)
	switch effect.Verb {
	case Approach:
		box := a.body.Box()
		wanted.speed = min(effect.Amount, a.stoppable(box.Gap(&target.Box)-arrivalGap))
	case Flee:
		wanted.speed, way = effect.Amount, r3.Vector{}.Sub(way)
	}
	a.turnTo(bearing(way, a.body.Heading))
}

// target is the body that caused an action, or else the nearest of a kind.
func (a *actor) target(view *scene.View, cause, kind string) *scene.Seen {
	if seen := view.Body(cause); seen != nil && cause != a.body.ID {
		return seen
	}
	var nearest *scene.Seen
	box, least := a.body.Box(), math.Inf(1)
	for _, other := range view.OfKind(kind) {
		if other.ID == a.body.ID {
			continue
		}
		if gap := box.Gap(&other.Box); gap < least || gap == least && other.ID < nearest.ID {
			nearest, least = other, gap
		}
	}
	return nearest
}
