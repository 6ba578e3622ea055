package playback_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/playback"
	"understudy/scene"
)

func TestVaryingIsSeededBoundedAndLeavesTheSceneAlone(t *testing.T) {
	written := func() *playback.Scene {
		walk := func() []playback.Move {
			return []playback.Move{{Until: playback.Cue{Time: 4 * scene.Second, Body: "me", Within: 20}, To: &r3.Vector{X: 9}, Speed: 2}}
		}
		return &playback.Scene{Trainee: "me",
			Cast: []playback.Role{{ID: "me", Speed: 9}, {ID: "ann", Pattern: walk()}, {ID: "bob", Pattern: walk()}}}
	}
	s, speeds := written(), map[float64]bool{}
	assert.Equal(t, s, s.Vary(0))
	for seed := int64(1); seed <= 50; seed++ {
		varied := s.Vary(seed)
		assert.Equal(t, varied, s.Vary(seed))
		assert.Equal(t, s.Cast[0], varied.Cast[0])
		ann, bob := varied.Cast[1].Pattern[0], varied.Cast[2].Pattern[0]
		assert.InEpsilon(t, 2, ann.Speed, 0.15)
		assert.InEpsilon(t, 20, ann.Until.Within, 0.15)
		assert.Equal(t, ann.Until.Time, bob.Until.Time, "what was cued together stays together")
		speeds[ann.Speed], speeds[bob.Speed] = true, true
	}
	assert.Len(t, speeds, 100)
	assert.Equal(t, written(), s)
}
