package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/scene/exact"
)

// A body keeps to its route by pure pursuit: it steers along the arc that leads to a point
// one body length further on. So it rounds corners, never turns on the spot, and finds its
// way back after an action has taken it off the route.

// A route is a chain of legs, and how far along them a body has come.
type route struct {
	legs   []leg
	again  int // the leg that follows the last, or -1 if the route ends there
	leg    int
	within float64 // metres along that leg
}

type leg struct {
	from, direction r3.Vector
	length          float64
	after           float64 // length of the legs that follow
}

func newRoute(role *Role) route {
	r := route{again: -1}
	from := role.Position
	extend := func(to r3.Vector) {
		if way := to.Sub(from); way.Norm() > 1e-3 {
			length := way.Norm()
			r.legs = append(r.legs, leg{from: from, direction: advanced(r3.Vector{}, way, 1/length), length: length})
			from = to
		}
	}
	first := 0
	for i, point := range role.Route {
		if extend(point); i == 0 {
			first = len(r.legs)
		}
	}
	if role.Loop && len(r.legs) > first {
		r.again = first
		extend(role.Route[0])
	} else if role.Loop && first > 0 { // there and back
		r.again = 0
		extend(role.Position)
	}
	for i := len(r.legs) - 2; i >= 0; i-- {
		r.legs[i].after = r.legs[i+1].length + r.legs[i+1].after
	}
	return r
}

func (r *route) exists() bool { return len(r.legs) > 0 }

// next is the leg after leg i, or -1.
func (r *route) next(i int) int {
	if i+1 < len(r.legs) {
		return i + 1
	}
	return r.again
}

// locate notes how far a body at position has come. It never goes back to an earlier leg.
func (r *route) locate(position r3.Vector) {
	current := &r.legs[r.leg]
	r.within = max(0, min(current.length, position.Sub(current.from).Dot(current.direction)))
}

// remaining is the distance still to go, which is endless on a loop.
func (r *route) remaining(position r3.Vector) float64 {
	if r.again >= 0 {
		return math.Inf(1)
	}
	current := &r.legs[r.leg]
	return current.length - position.Sub(current.from).Dot(current.direction) + current.after
}

// aim returns the point that lies a distance further on. Once the corner is
// that near, the body is on the next leg, which lets it take a hairpin.
func (r *route) aim(distance float64) r3.Vector {
	i, along := r.leg, r.within+distance
	if next := r.next(i); next >= 0 && r.legs[i].length-r.within < distance/2 {
		r.leg = next
	}
	for range r.legs {
		if along <= r.legs[i].length || r.next(i) < 0 {
			break
		}
		i, along = r.next(i), along-r.legs[i].length
	}
	return advanced(r.legs[i].from, r.legs[i].direction, along)
}

// keepToRoute steers for the step that the actor is about to take.
func (a *actor) keepToRoute(inHeightToo bool) {
	lookAhead := max(1, a.body.Size.X)
	way := a.route.aim(lookAhead).Sub(a.body.Position)
	share := min(1, perTick(a.speed)/lookAhead)
	a.turnBy(exact.Mul(wrapped(bearing(way, a.body.Heading)-a.body.Heading), min(1, 2*share)))
	if inHeightToo {
		a.body.Position.Z += exact.Mul(way.Z, share)
	}
}
