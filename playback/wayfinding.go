package playback

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/runtime"
)

// A goal is where a movement leads.
type goal struct {
	place r3.Vector
	body  string // whose centre that is, if any
}

// goalOf is nil for a movement that only leads some way, as fleeing does.
func (p *performer) goalOf(a *actor, m *condnet.Motion) *goal {
	const offOrbit = 1 // metre
	to := &p.goal
	*to = goal{place: m.Place}
	switch verb := verbOf(m); verb {
	case "", runtime.Stand, runtime.MoveAway, runtime.StayBeyond, runtime.Roam:
		return nil
	case runtime.GoTo:
		to.body = m.Body
	case runtime.FollowRoute:
		if !a.course.exists() {
			return nil
		}
	case runtime.StayAt, runtime.StayWithin, runtime.Follow, runtime.Circle, runtime.CircleClockwise, runtime.CircleAnticlockwise:
		own := a.box()
		box, _ := a.brain.whereIs(p.before.View, m.Body)
		if box == nil || box.Centre.Sub(own.Centre).Dot(m.Velocity) <= 0 || circles(verb) && own.Gap(box) < m.Movement.Distance+offOrbit {
			return nil
		}
		*to = goal{box.Centre, m.Body}
	}
	return to
}

func circles(verb string) bool {
	return verb == runtime.Circle || verb == runtime.CircleClockwise || verb == runtime.CircleAnticlockwise
}

// findWay turns a velocity to the next corner, if a wall stands before the goal. With no way there, the body comes as near as it can.
func (p *performer) findWay(a *actor, velocity r3.Vector, to *goal) r3.Vector {
	t, d, here := &p.terrain, &a.detour, a.body.Position
	t.enter(a.box())
	for len(d.points) > 1 &&
		(t.open(here, d.points[1], len(d.points) == 2) || flat(d.points[0].Sub(here)).Norm() <= perTick(velocity.Norm())) {
		d.points = slices.Delete(d.points, 0, 1)
	}
	if !d.lead(t, to.place, p.before.Time) || len(d.points) == 1 {
		return velocity
	}
	return redirected(velocity, d.points[0].Sub(here))
}

// stopShort brakes a body that goes to another in time: at the side of one that is solid, and else at its centre.
func (p *performer) stopShort(a *actor, m *condnet.Motion, velocity r3.Vector, to *goal) r3.Vector {
	if verbOf(m) != runtime.GoTo || len(a.detour.points) > 1 {
		return velocity
	}
	between := to.place.Sub(a.body.Position)
	if !m.Movement.Flying {
		between.Z = 0
	}
	normal, distance, recedes := withLength(between, 1), between.Norm(), 0.0
	if other := p.throng.neighbour(to.body); other != nil {
		const wariness = 0.25 // seconds that it leaves one that comes at it
		normal, recedes = other.normal, other.velocity.Dot(other.normal)
		distance = other.distanceToStop(touchingGap)
		if !other.awaited {
			distance += exact.Mul(min(0, recedes), wariness)
		} else if distance == 0 { // sliding on along its side could take it in at a corner
			velocity = scaled(normal, max(0, velocity.Dot(normal)))
		}
	} else if seen := p.before.Body(to.body); seen != nil {
		recedes = max(0, seen.Velocity.Dot(normal))
	}
	rate := a.kind.Braking
	if gain := a.kind.Acceleration; recedes < 0 && gain > 0 && (rate == 0 || gain < rate) { // it will have to back away
		rate = gain
	}
	most := max(-m.Movement.Speed, recedes+stoppable(distance, rate)+min(0, distance)/anticipation)
	return advanced(velocity, normal, -max(0, velocity.Dot(normal)-most))
}

// skirt turns a velocity along the wall that it most leads into, and keeps its speed. In a corner the body stands.
func (t *throng) skirt(a *actor, velocity r3.Vector) r3.Vector {
	const warning, elbowRoom = 0.3, 0.1 // seconds, metres
	var wall *neighbour
	var allowed, worst float64
	for i := range t.near {
		other := &t.near[i]
		room := max(0, other.gap-elbowRoom) / warning
		if over := velocity.Dot(other.normal) - room; other.obstacle && other.normal.Z == 0 && over > worst {
			wall, allowed, worst = other, room, over
		}
	}
	if wall == nil {
		return velocity
	}
	along := leftOf(wall.normal)
	// Going straight at a wall, it keeps to the side that it has taken.
	if leaning := advanced(velocity, a.velocity(), 0.1).Dot(along); leaning < 0 {
		along = scaled(along, -1)
	}
	speed := flat(velocity).Norm()
	turned := advanced(scaled(wall.normal, allowed), along, otherLeg(speed, allowed))
	for i := range t.near {
		if other := &t.near[i]; other.obstacle && other != wall && other.normal.Z == 0 {
			if into, room := turned.Dot(other.normal), max(0, other.gap-elbowRoom)/warning; into > room {
				speed = min(speed, exact.Mul(flat(velocity).Norm(), room/into))
			}
		}
	}
	turned = withLength(turned, speed)
	turned.Z = velocity.Z
	return turned
}
