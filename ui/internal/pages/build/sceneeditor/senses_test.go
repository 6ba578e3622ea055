package sceneeditor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback"
	"understudy/scene"
)

func TestAKindWithNoCombGetsSensesAndTheirCone(t *testing.T) {
	w := open(t, "")
	kind := w.role(w.Scene().Trainee).Kind.Name
	w.PickKind(kind)
	w.Unfold(sensesKey)
	require.NoError(t, w.try("Perceives only what it senses", "true"))
	require.NoError(t, w.try("Field of vision, °", "90"))
	require.ErrorContains(t, w.try("Sight, m", "-1"), "below zero")
	assert.InDelta(t, 90, w.picture().Overlay.Mind.Senses.Field, 0)
	assert.Empty(t, w.Project().Combs[kind].Teeth)
	require.NoError(t, w.try("Sight, m", "0"))
	assert.Zero(t, w.Project().Combs[kind].Senses.Field)
}

func TestTheHabitatsSensesGroupsAreasAndCarrying(t *testing.T) {
	w := open(t, "eva-prep")
	w.catchUp()
	w.choose(bodies("pilot"))
	w.Unfold("groups")
	require.NoError(t, w.try("helper", "true"))
	require.NoError(t, w.try("crew", "false"))
	assert.Equal(t, "helper", w.role("pilot").State)

	w.Unfold(sensesKey)
	require.NoError(t, w.try("Hearing, m", "4"))
	text, err := w.Project().Text("behaviours/habitant.comb")
	require.NoError(t, err)
	assert.Contains(t, text, "hearing 4 m")

	w.Use(Area)
	w.drag(12, 0, 15, 2)
	assert.Equal(t, scene.AreaKind, w.role("area-1").Kind.Name)
	assert.InDelta(t, 3, w.role("area-1").Size.X, 0)

	w.PickKind("astronaut")
	w.Unfold("action log samples")
	for label, want := range map[string]playback.Action{"Pick up a body": {Target: "chair", Effect: playback.Effect{Verb: playback.Get}},
		"Put down what it carries": {Target: "area", Effect: playback.Effect{Verb: playback.Put}}} {
		require.NoError(t, w.try("Does", label))
		action, err := w.Project().Kind("astronaut").Action("log samples")
		require.NoError(t, err)
		assert.Equal(t, want, playback.Action{Target: action.Target, Effect: action.Effect})
	}
}
