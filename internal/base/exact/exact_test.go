package exact_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/exact"
)

func TestSinCosMatchesTheLibrary(t *testing.T) {
	for degrees := -1000.0; degrees < 1000; degrees += 0.37 {
		sin, cos := exact.SinCos(degrees)
		require.InDelta(t, math.Sin(degrees*math.Pi/180), sin, 1e-14)
		require.InDelta(t, math.Cos(degrees*math.Pi/180), cos, 1e-14)
	}
	sin, cos := exact.SinCos(-270)
	assert.True(t, sin == 1 && cos == 0)
}

// The C++ standard gives this check value for the same generator, minstd_rand.
func TestRandomReachesThePublishedValue(t *testing.T) {
	random := exact.Random{State: 1}
	for range 10000 {
		random.Draw()
	}
	assert.EqualValues(t, 399268537, random.State)
}

func TestNeighbouringSeedsDrawEvenly(t *testing.T) {
	low := 0
	for seed := range int64(1000) {
		if random := exact.NewRandom(seed-500, "car"); random.Draw() < 0.3 {
			low++
		}
	}
	assert.InDelta(t, 300, low, 40)
}
