package freefall

import (
	"math"

	"understudy/scene"
)

// Leaps reports whether a body, given at some times, is in free fall for most of those at which it rises or sinks.
// It then has no say in its height, and the speed of that says nothing of how it was steered.
func Leaps(times []scene.Time, bodies []*scene.Body) bool {
	const leastRise, leastGravity, mostly = 1, 8, 0.6 // m/s, m/s² and a share
	riseAt := func(i int) float64 {
		return (bodies[i].Position.Z - bodies[i-1].Position.Z) / (times[i] - times[i-1]).Seconds()
	}
	var aloft, falling float64
	for i := 2; i < len(bodies); i++ {
		if before, after := riseAt(i-1), riseAt(i); min(math.Abs(before), math.Abs(after)) > leastRise {
			aloft++
			if before-after > leastGravity*(times[i]-times[i-2]).Seconds()/2 {
				falling++
			}
		}
	}
	return falling > mostly*aloft
}
