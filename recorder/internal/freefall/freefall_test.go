package freefall

import (
	"math"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

func TestOnlyABodyThatJumpsLeaps(t *testing.T) {
	leaps := func(height func(seconds float64) float64) bool {
		var times []scene.Time
		var bodies []*scene.Body
		for now := scene.Time(0); now < 10*scene.Second; now += 50 * scene.Millisecond {
			times, bodies = append(times, now), append(bodies, &scene.Body{Position: r3.Vector{Z: height(now.Seconds())}})
		}
		return Leaps(times, bodies)
	}
	assert.True(t, leaps(func(s float64) float64 { s = math.Mod(s, 2); return max(0, 14*s-15*s*s) }), "jumps")
	assert.False(t, leaps(func(float64) float64 { return 1 }), "walks")
	assert.False(t, leaps(func(s float64) float64 { return 4 * math.Abs(math.Mod(s, 2)-1) }), "flies up and down")
	assert.False(t, leaps(func(s float64) float64 { return 3 * math.Sin(4*s) }), "swoops")
}
