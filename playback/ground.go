package playback

import (
	"math"

	"understudy/scene"
)

const (
	kerb    = 0.25 // metres that a body steps up without a jump
	overlap = 1e-6 // metres of overlap that are only rounding
)

// An extent is what a body fills of a side-on scene.
type extent struct{ left, right, low, high float64 }

func extentOf(body *scene.Body) extent {
	at, half := body.Position, body.Size.Mul(0.5)
	x, z := float64(half.X), float64(half.Z) // the products must not fuse with the sums
	return extent{at.X - x, at.X + x, at.Z - z, at.Z + z}
}

// above leaves out so many metres at its foot, but no more than half.
func (e extent) above(metres float64) extent {
	e.low += min(metres, float64((e.high-e.low)/2))
	return e
}

func (e extent) isAbreast(other extent) bool {
	return e.low < other.high-overlap && other.low < e.high-overlap
}

func (e extent) isInColumn(other extent) bool { return e.onItsSide().isAbreast(other.onItsSide()) }

// onItsSide swaps the axes, so that up is to the right.
func (e extent) onItsSide() extent { return extent{e.low, e.high, e.left, e.right} }

func (e extent) holds(x, z float64) bool { return e.left < x && x < e.right && e.low < z && z < e.high }

// slide moves a body along X until the given part of it meets a wall, and reports whether it has.
func (l *level) slide(a *actor, way float64, part extent) (stopped bool) {
	room, met := l.room(a, way, part, func(e extent) extent { return e })
	a.body.Position.X += room
	return met != nil
}

// headroom is how much of a way up or down a body can go, and the ground that it then meets, or nil.
func (l *level) headroom(a *actor, way float64) (room float64, met *actor) {
	return l.room(a, way, extentOf(a.body), extent.onItsSide)
}

// room is how much of a way a part of a body can go before it meets ground. The view turns extents so that the way is to their right.
func (l *level) room(a *actor, way float64, part extent, view func(extent) extent) (room float64, met *actor) {
	own, room := view(part), math.Abs(way)
	for _, g := range l.ground {
		other := view(extentOf(g.body))
		gap := other.left - own.right
		if way < 0 {
			gap = own.left - other.right
		}
		if g != a && way != 0 && gap >= -overlap && gap < room && own.isAbreast(other) {
			room, met = gap, g
		}
	}
	if room < overlap && met != nil { // so that one at rest stays exactly where it is
		room = 0
	}
	return math.Copysign(room, way), met
}

// lift moves a body up or down, and returns the ground that stops it, or nil.
func (l *level) lift(a *actor, way float64) *actor {
	room, met := l.headroom(a, way)
	a.body.Position.Z += room
	return met
}

// pushOut frees a body that has stepped on to a kerb, or that a platform has run into. One that is deep in the ground comes out on top.
func (l *level) pushOut(a *actor) {
	for _, g := range l.ground {
		own, other := extentOf(a.body), extentOf(g.body)
		if g == a || !own.isAbreast(other) || !own.isInColumn(other) {
			continue
		}
		at, up := &a.body.Position, other.high-own.low
		switch left, right, down := own.right-other.left, other.right-own.left, own.high-other.low; {
		case up <= kerb || min(left, right, down) > kerb:
			at.Z += up
		case left <= min(right, down):
			at.X -= left
		case right <= down:
			at.X += right
		default:
			at.Z -= down
		}
	}
}
