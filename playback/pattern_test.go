package playback

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

func TestAPatternKeepsTimeThroughCornersWaitsAndLoops(t *testing.T) {
	w := start(t, Role{ID: "walker", Kind: person, Loop: true, Pattern: []Move{
		{To: new(at(3.01, 0)), Speed: 1},
		{To: new(at(3.01, 3.96)), Speed: 2},
		{Wait: scene.Second, State: "tired", To: new(at(0, 0)), Speed: 5},
	}})
	walker := w.Frame().Body("walker")
	run(t, w, 4)
	assert.InDelta(t, 0, walker.Position.Distance(at(3.01, 1.98)), 0.02)
	assert.InDelta(t, 90, walker.Heading, 1e-9)
	run(t, w, 1.9)
	assert.Equal(t, at(3.01, 3.96), walker.Position)
	assert.Empty(t, walker.State)
	run(t, w, 3.1)
	assert.Equal(t, "tired", walker.State)
	assert.InDelta(t, 0, walker.Position.Distance(at(2, 0)), 0.15)
}

func TestAPatternBrakesForAPause(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car, Speed: 8, Pattern: []Move{{To: new(at(20, 0)), Speed: 8}}})
	run(t, w, 2.5)
	assert.InDelta(t, 19, w.Frame().Body("me").Position.X, 0.1)
	run(t, w, 0.6)
	assert.Equal(t, at(20, 0), w.Frame().Body("me").Position)
}

func TestCues(t *testing.T) {
	for name, c := range map[string]struct {
		cue  Cue
		when float64
	}{
		"time":          {Cue{Time: 3 * scene.Second}, 3},
		"within":        {Cue{Body: "me", Within: 10}, 2},
		"beyond":        {Cue{Time: 3 * scene.Second, Body: "me", Beyond: 9.5}, 5},
		"anyone's ring": {Cue{Event: "ring"}, 1},
		"a body's ring": {Cue{Body: "late", Event: "ring"}, 4},
	} {
		w := start(t,
			Role{ID: "me", Kind: car, Speed: 8},
			Role{ID: "early", Kind: zone, Pattern: []Move{{Wait: scene.Second, Emit: "ring"}}},
			Role{ID: "late", Kind: zone, Pattern: []Move{{Wait: 4 * scene.Second, Emit: "ring"}}},
			Role{ID: "cued", Kind: person, Position: at(28.25, 0), Pattern: []Move{{Until: c.cue, State: "cued"}}})
		for w.Frame().Body("cued").State == "" && w.Frame().Time < 10*scene.Second {
			drive(t, w, "go", Tick.Seconds())
		}
		assert.InDelta(t, c.when, w.Frame().Time.Seconds(), 0.05, name)
	}
}

func TestALoopOfInstantMovesGoesRoundOnceAStep(t *testing.T) {
	w := start(t, Role{ID: "bell", Kind: zone, Loop: true, Pattern: []Move{{Emit: "ring"}, {To: new(at(0, 0)), Speed: 1}}})
	run(t, w, 1)
	assert.Len(t, w.Frame().Body("bell").Events, 1)
}

func TestManualControlInterruptsAPattern(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car, Pattern: []Move{{To: new(at(10, 0)), Speed: 5}}})
	assert.Zero(t, drive(t, w, "stop", 1).Position.X)
	w.Release("me")
	run(t, w, 5)
	assert.Equal(t, at(10, 0), w.Frame().Body("me").Position)
	assert.Empty(t, w.Frame().Body("me").Action)
}
