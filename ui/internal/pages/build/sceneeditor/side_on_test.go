package sceneeditor

import (
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/setting"
	"understudy/scene"
)

func openSideOn(t *testing.T) *workshop {
	p, err := project.CreateFor(t.TempDir(), setting.SideOn)
	require.NoError(t, err)
	return openOn(t, p)
}

func TestAPlatformIsLaidMovedAndResizedInXAndHeight(t *testing.T) {
	w := openSideOn(t)
	assert.Equal(t, []Tool{Select, Platform, Zone}, w.Shelf().Tools)
	w.Use(Platform)
	w.drag(20, 9, 26, 9)
	assert.Equal(t, r3.Vector{X: 23, Z: 8.75}, w.role("platform-1").Position)
	assert.True(t, slices.ContainsFunc(w.picture().Bodies, func(body scene.Body) bool {
		return body.Kind == "ledge" && body.Position == r3.Vector{X: 26.2, Z: 9.5}
	}))

	w.drag(23, 8.75, 24, 10.75)
	w.drag(27+reach*testScale, 10.5-reach*testScale, 29+reach*testScale, 8.5-reach*testScale)
	assert.Contains(t, w.saved("scenes/level.yaml"), "{id: platform-1, kind: platform, at: [25, 8.5], size: [8, 2, 2.5]}")
}

func TestAnAgentIsPlacedOnTheGroundBelowAndFacesLeftOrRight(t *testing.T) {
	w := openSideOn(t)
	w.PickKind("player")
	w.drag(-4, 4.5, -6, 6)
	assert.InDelta(t, 3.8, w.role("player-1").Position.Z, 1e-9)
	assert.Equal(t, 180.0, w.role("player-1").Heading)
	w.key("Q")
	assert.Zero(t, w.role("player-1").Heading)

	w.draw(DrawPattern, 2, 1, -11, 0.5)
	assert.Contains(t, w.saved("scenes/level.yaml"), "{to: [-11, 0]}")
	assert.InDelta(t, -11, w.played("player-1", 20).X, 1e-6)
}

func TestANewSideOnSceneHasAFloor(t *testing.T) {
	w := openSideOn(t)
	require.NoError(t, w.NewScene())
	assert.Equal(t, r3.Vector{Z: -1}, w.role("floor").Position)
}
