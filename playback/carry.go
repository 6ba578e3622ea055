package playback

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

// The states that Get, Put and Throw give and take away.
const (
	Carried  = "carried"
	Carrying = "carrying"
	Thrown   = "thrown" // from the top of its flight until it is picked up again
)

const (
	armsReach  = 1.5 // metres
	graspLasts = 400 * scene.Millisecond
)

// A grasp is a Get that goes on trying after its action has ended. The zero value is none.
type grasp struct {
	action *Action
	target string
	since  scene.Time // when the action last tried
}

func (a *actor) solid() bool {
	return a.kind.Solid && a.carrier == nil && a.flight == nil && !a.defeated
}

func inReach(me, other *scene.Body) bool {
	own, box := me.Box(), other.Box()
	return own.Gap(&box) <= armsReach
}

// handle gets, puts, throws or alters as the action's time runs out, so that one which is broken off changes nothing.
// It does so at once, and in the order of the cast, so of two who try in the same step the second fails.
func (p *performer) handle(a *actor, t *task, lasts scene.Time) ending {
	// Nobody can time a key to the step in which a running body comes within reach.
	reaches := t.action.Effect.Verb == Get && t.reason != "" && a.movesFreely()
	if t.elapsed > 0 && !t.action.External && !reaches {
		return goesOn
	}
	target, ripe := p.byID[t.target], t.elapsed+Tick >= lasts
	if t.action.Effect.Verb == Throw {
		if !ripe {
			return goesOn
		}
		return p.throw(a, t, t.action.Effect.Amount)
	}
	var body *scene.Body
	if target != nil {
		body = target.body
	}
	t.reason = t.action.Obstacle(a.body, body)
	if t.action.Effect.Verb == Get && target != nil {
		t.reason = a.whyNotPickUp(target)
	}
	if t.action.Effect.Verb == Get && t.reason != "" && a.movesFreely() && !t.action.External {
		a.grasp = grasp{action: t.action, target: t.target, since: p.before.Time}
	}
	switch {
	case t.reason != "", t.action.Effect.Verb == Put && len(a.load) == 0:
		return failed
	case !ripe:
		return goesOn
	case t.action.Effect.Verb == Alter:
		kept := slices.DeleteFunc(scene.Split(target.state), func(state string) bool { return state == t.action.Effect.From })
		target.state = scene.Join(append(kept, t.action.Effect.Word)...)
		target.showStates()
	case t.action.Effect.Verb == Get:
		p.pickUp(a, target)
	case target != nil && target.carrier == a:
		a.putDown(target, nil)
	default:
		a.putDown(a.load[len(a.load)-1], target)
	}
	a.showStates()
	return done
}

// whyNotPickUp adds what the two bodies do not show.
func (a *actor) whyNotPickUp(thing *actor) string {
	switch {
	case thing.carrier == a:
		return "it carries " + thing.body.ID + " already"
	case thing.flight != nil && thing.flight.Z > 0:
		return thing.body.ID + " is flying away"
	}
	return whyNotPickedUp(a.body, thing.body)
}

func (p *performer) pickUp(a, thing *actor) {
	p.entangle(thing)
	thing.carrier, thing.speed, thing.flight, thing.thrown = a, 0, nil, false
	a.load = append(a.load, thing)
	thing.showStates()
	if a.setback != nil && a.grasp.action != nil && a.setback.Action == a.grasp.action.Name { // it was only early
		a.setback = nil
	}
	a.grasp = grasp{}
}

// graspOn lets a tap that came a moment too soon pick up its target.
func (p *performer) graspOn(a *actor) {
	target := p.byID[a.grasp.target]
	switch {
	case p.before.Time == a.grasp.since:
	case target == nil || p.before.Time > a.grasp.since+graspLasts:
		a.grasp = grasp{}
	case a.whyNotPickUp(target) == "":
		p.pickUp(a, target)
		a.showStates()
	}
}

// putDown stands a body on the ground before its carrier, or else in the middle of a place that is within reach.
func (a *actor) putDown(thing, place *actor) {
	a.load = slices.DeleteFunc(a.load, func(other *actor) bool { return other == thing })
	thing.carrier, thing.body.Position = nil, a.before(thing, exact.Mul(thing.body.Size.Z-a.body.Size.Z, 0.5), arrivalGap)
	if place != nil && !place.role.Kind.Solid && inReach(a.body, place.body) {
		thing.body.Position.X, thing.body.Position.Y = place.body.Position.X, place.body.Position.Y
	}
	thing.showStates()
}

func (c *chassis) before(thing *actor, up, gap float64) r3.Vector {
	box := c.box()
	return box.World(r3.Vector{X: box.Half.X + exact.Mul(thing.body.Size.X, 0.5) + gap, Z: up})
}

// carry comes after all have moved.
func (a *actor) carry() {
	for _, thing := range a.load {
		thing.body.Position, thing.body.Heading, thing.speed = a.before(thing, 0, 0), a.body.Heading, 0
		thing.carry()
	}
}

func (a *actor) dropAll() {
	for len(a.load) > 0 {
		a.putDown(a.load[0], nil)
	}
}

// letGo parts a body that leaves the scene from its carrier and its load.
func (a *actor) letGo() {
	a.dropAll()
	if carrier := a.carrier; carrier != nil {
		carrier.putDown(a, nil)
		carrier.showStates()
	}
}
