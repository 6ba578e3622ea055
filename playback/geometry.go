package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/runtime"
)

// advanced is from + by*direction, with no fused arithmetic.
func advanced(from, direction r3.Vector, by float64) r3.Vector {
	return from.Add(r3.Vector{X: exact.Mul(direction.X, by), Y: exact.Mul(direction.Y, by), Z: exact.Mul(direction.Z, by)})
}

// perTick is how much a rate a second comes to in one step.
func perTick(rate float64) float64 { return exact.Mul(rate, Tick.Seconds()) }

// towards moves from by at most limit. A limit of 0 is no limit.
func towards(from, to, limit float64) float64 {
	if limit == 0 || math.Abs(to-from) <= limit {
		return to
	}
	return from + math.Copysign(limit, to-from)
}

// wrapped brings an angle within (-180, 180].
func wrapped(degrees float64) float64 {
	return degrees + exact.Mul(360, math.Floor((180-degrees)/360))
}

// bearing is the heading along v seen from above, or fallback if v is upright or zero.
func bearing(v r3.Vector, fallback float64) float64 {
	if v.X == 0 && v.Y == 0 {
		return fallback
	}
	return runtime.Degrees(v.X, v.Y)
}

func scaled(v r3.Vector, by float64) r3.Vector { return advanced(r3.Vector{}, v, by) }

// withLength leaves a zero vector as it is.
func withLength(v r3.Vector, length float64) r3.Vector {
	if norm := v.Norm(); norm > 0 {
		return scaled(v, length/norm)
	}
	return v
}

// perStep and perSecond turn a velocity into the way of one step, and back.
func perStep(velocity r3.Vector) r3.Vector { return scaled(velocity, Tick.Seconds()) }
func perSecond(step r3.Vector) r3.Vector   { return scaled(step, 1/Tick.Seconds()) }

// flat is v seen from above.
func flat(v r3.Vector) r3.Vector { return r3.Vector{X: v.X, Y: v.Y} }

func leftOf(v r3.Vector) r3.Vector { return r3.Vector{X: -v.Y, Y: v.X} }

// redirected turns a velocity to a way, seen from above. It rises as before.
func redirected(velocity, way r3.Vector) r3.Vector {
	turned := withLength(flat(way), flat(velocity).Norm())
	turned.Z = velocity.Z
	return turned
}

// otherLeg is that of a right triangle.
func otherLeg(hypotenuse, leg float64) float64 {
	return math.Sqrt(max(0, exact.Mul(hypotenuse, hypotenuse)-exact.Mul(leg, leg)))
}
