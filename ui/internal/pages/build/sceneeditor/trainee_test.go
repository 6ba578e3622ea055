package sceneeditor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
)

func openBare(t *testing.T) *workshop {
	p, err := project.CreateBare(t.TempDir())
	require.NoError(t, err)
	return openOn(t, p)
}

func (w *workshop) placeWalker(kind string, x float64) {
	w.NewKind()
	w.set("Name", kind)
	w.press("Walker")
	w.click(x, 0)
}

func TestTheStandInOfAnEmptyProjectMakesWayUnlessItWasChanged(t *testing.T) {
	w := openBare(t)
	w.placeWalker("host", 5)
	w.press("Make trainee")
	assert.Equal(t, []string{"host-1"}, w.bodyIDs())
	assert.Equal(t, []string{"host"}, w.kindNames())
	require.NoError(t, w.editor.Undo())

	w.click(0, 0)
	w.draw(DrawRoute, 0, 9)
	w.click(5, 0)
	w.press("Make trainee")
	assert.Equal(t, []string{"me", "host-1"}, w.bodyIDs())
}

func TestATraineeSetsOffOnlyIfItHasARouteOrIsToldTo(t *testing.T) {
	w := openBare(t)
	w.placeWalker("host", 5)
	w.press("Make trainee")
	assert.Equal(t, "stop", w.Scene().StartsWith)
	w.draw(DrawRoute, 5, 9)
	assert.Equal(t, "walk", w.Scene().StartsWith)
	w.press("Remove path")
	assert.Equal(t, "stop", w.Scene().StartsWith)
	w.set("Starts with", "run")
	w.draw(DrawRoute, 5, 9)
	assert.Equal(t, "run", w.Scene().StartsWith)
}

func TestKindsFromOneStarterLookDifferentAndASceneNeedsNoRoute(t *testing.T) {
	w := openBare(t)
	w.placeWalker("host", 5)
	w.press("Make trainee")
	w.placeWalker("guest", 15)
	assert.NotEqual(t, w.Project().Kind("host").Colour, w.Project().Kind("guest").Colour)
	w.draw(DrawPattern, 7, 0)
	w.click(-20, -20)
	assert.Contains(t, w.Hint(), "The scene is ready")
}
