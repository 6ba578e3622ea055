package sceneeditor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback"
)

func TestAnActionThatChangesABodysState(t *testing.T) {
	w := open(t, "barrel")
	w.PickKind("resident")
	w.Unfold("action shrug")
	w.set("Does", "Change a body's state")
	w.set("From the state", "broken")
	w.set("To the state", "whole")
	assert.Error(t, w.try("To the state", ""))
	mend, err := w.Project().Kind("resident").Action("shrug")
	require.NoError(t, err)
	assert.Equal(t, playback.Effect{Verb: playback.Alter, From: "broken", Word: "whole"}, mend.Effect)
	assert.Equal(t, "barrel", mend.Target)
}
