package sceneeditor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/setting"
)

func TestTheSettingGivesRingsAndToolsAndCanBeChanged(t *testing.T) {
	p, err := project.CreateFor(t.TempDir(), setting.TopDown)
	require.NoError(t, err)
	w := openOn(t, p)
	assert.Equal(t, [3]float64{2, 6, 12}, w.behaviourNow("player").rings())
	assert.NotContains(t, w.Shelf().Tools, Road)

	w.set("Setting", "Driving")
	assert.Equal(t, [3]float64{10, 25, 60}, w.behaviourNow("player").rings())
	assert.Contains(t, w.Shelf().Tools, Road)

	w.set("Setting", "None: every tool")
	assert.NotContains(t, w.saved("project.yaml"), "setting")
}

func (w *workshop) behaviourNow(kind string) behaviour {
	w.catchUp()
	return w.behaviour(kind)
}
