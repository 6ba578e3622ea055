package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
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
// It stands in for math.Atan2, whose last digit differs between machines.
func bearing(v r3.Vector, fallback float64) float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	if x == 0 && y == 0 {
		return fallback
	}
	degrees := arctangent(min(x, y) / max(x, y))
	if y > x {
		degrees = 90 - degrees
	}
	if v.X < 0 {
		degrees = 180 - degrees
	}
	if v.Y < 0 {
		return -degrees
	}
	return degrees
}

// arctangent takes a slope from 0 to 1. Halving the angle twice makes the Taylor series converge quickly.
func arctangent(slope float64) (degrees float64) {
	if slope == 0 {
		return 0
	}
	for range 2 {
		slope /= 1 + math.Sqrt(1+exact.Mul(slope, slope))
	}
	square, sum := exact.Mul(slope, slope), 0.0
	for n := 19.0; n > 0; n -= 2 {
		sum = 1/n - exact.Mul(square, sum)
	}
	return exact.Mul(exact.Mul(slope, sum), 4*180/math.Pi)
}
