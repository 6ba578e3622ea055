package playback_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback"
	"understudy/scene"
)

func TestAGhostRepeatsItsRunUntilAPersonTakesTheControls(t *testing.T) {
	kind := &playback.Kind{Name: "hero", Size: r3.Vector{X: 1, Y: 1, Z: 2},
		Actions: []playback.Action{{Name: "wave", Channel: "arms", Effect: playback.Effect{Verb: playback.SetState, Word: "waving"}}}}
	set := &playback.Scene{Trainee: "hero", Cast: []playback.Role{{ID: "hero", Kind: kind, Position: r3.Vector{X: 10, Z: 1}}}}
	w, err := playback.New(set.WithGhost("hero", &playback.Ghost{Steps: []playback.Footstep{
		{}, {Time: scene.Second, Offset: r3.Vector{X: 2}, Actions: "wave"}, {Time: 2 * scene.Second, Offset: r3.Vector{X: 4}, Heading: 90},
	}}), nil, 0)
	require.NoError(t, err)
	at := func(seconds float64) *scene.Body {
		for w.Frame().Time < scene.Seconds(seconds) {
			require.NoError(t, w.Step())
		}
		return w.Frame().Body("hero")
	}
	assert.InDelta(t, 11, at(0.5).Position.X, 1e-9)
	assert.Equal(t, "waving", at(1.5).State)
	assert.InDelta(t, 45, at(1.5).Heading, 1e-9)
	assert.False(t, w.Controlled("hero"))

	require.NoError(t, w.Steer("hero", r3.Vector{}, nil))
	assert.Empty(t, at(1.8).State)
	assert.InDelta(t, 13, at(1.8).Position.X, 1e-9)
	w.Release("hero")
	assert.InDelta(t, 14, at(5).Position.X, 1e-9)
	assert.Nil(t, set.Cast[0].Ghost)
}
