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
