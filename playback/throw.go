package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

const (
	throwGravity = 9.81 // m/s²
	throwSlope   = 0.5  // of its flight as it leaves the hand
)

// throw sends the last thing picked up some metres ahead. With empty hands, it first picks up its target.
func (p *performer) throw(a *actor, t *task, metres float64) ending {
	if target := p.byID[t.target]; len(a.load) == 0 && target != nil {
		if t.reason = a.whyNotPickUp(target); t.reason != "" {
			return failed
		}
		p.pickUp(a, target)
	}
	if len(a.load) == 0 {
		t.reason = carriesNothing
		return failed
	}
	thing := a.load[len(a.load)-1]
	a.putDown(thing, nil)
	thing.body.Position = a.before(thing, 0, skin)
	if wall := p.wallBetween(a.body.Position, thing.body.Position, r3.Vector{}, thing); wall != nil {
		thing.body.Position = a.body.Position
	}
	fall := max(0, exact.Mul(a.body.Size.Z-thing.body.Size.Z, 0.5)) // to the level of the thrower's feet
	speed := metres / math.Sqrt(2*(fall+exact.Mul(metres, throwSlope))/throwGravity)
	velocity := scaled(a.ahead(), speed)
	velocity.Z = exact.Mul(speed, throwSlope)
	thing.flight = &velocity
	thing.showStates()
	a.showStates()
	return done
}

// fly takes a thrown body one step on. It drops down a wall that it meets, and comes to rest on whatever is under it.
func (p *performer) fly(a *actor) {
	from, half := a.body.Position, exact.Mul(a.body.Size.Z, 0.5)
	a.flight.Z -= perTick(throwGravity)
	if a.flight.Z <= 0 && !a.thrown { // any sooner, and a dog that waits for this would take it from the thrower's hand
		a.thrown = true
		a.showStates()
	}
	to, floor := from.Add(perStep(*a.flight)), 0.0
	if a.footing != nil { // the level stops it
		a.body.Position = to
		return
	}
	if wall := p.wallBetween(from, to, a.body.Size, a); wall != nil && wall.top() > from.Z-half+scene.Touch {
		a.flight.X, a.flight.Y, to.X, to.Y = 0, 0, from.X, from.Y
	}
	if under := p.wallBetween(r3.Vector{X: to.X, Y: to.Y, Z: from.Z - half}, to.Sub(r3.Vector{Z: half}), r3.Vector{}, a); under != nil &&
		under.top() <= from.Z-half+scene.Touch {
		floor = under.top()
	}
	if a.flight.Z < 0 && to.Z-half <= floor {
		to.Z, a.flight = floor+half, nil
	}
	a.body.Position = to
}

func (c *chassis) top() float64 { return c.body.Position.Z + exact.Mul(c.body.Size.Z, 0.5) }
