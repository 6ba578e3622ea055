package render

import (
	"math"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

func TestOnlyTheWatchedBodysPathIsDrawn(t *testing.T) {
	me, other := standing("me", "red", 0, 0, 0, 1, 1, 2), standing("other", "blue", 0, -5, 0, 1, 1, 2)
	me.Path, other.Path = []r3.Vector{vec(8, 0, 1), vec(8, 8, 1), vec(math.NaN(), 0, 1)}, []r3.Vector{vec(8, -5, 1)}
	picture := shoot(&Snapshot{Bodies: []scene.Body{me, other}, Overlay: Overlay{Agent: "me"}}, TopDown(r3.Vector{}, 20))
	assert.Equal(t, pathColour, picture.at(4, 0, 0))
	assert.Equal(t, pathColour, picture.at(8, 4, 0))
	assert.NotEqual(t, pathColour, picture.at(4, -5, 0))
}

func TestAStopLineHasItsLightsColour(t *testing.T) {
	for _, state := range []string{"red", "green"} {
		light := standing("signal", "light", 0, -6, 0, 0.4, 0.4, 3)
		light.State = state
		picture := shoot(&Snapshot{Bodies: []scene.Body{light}, Looks: map[string]Look{"light": {Shape: "light"}},
			StopLines: []StopLine{{Light: "signal", From: r2.Point{Y: -3}, To: r2.Point{Y: 3}}}}, TopDown(r3.Vector{}, 20))
		assert.Equal(t, state, hue(picture.at(0, 0, 0)))
		assert.NotEqual(t, picture.at(2, 0, 0), picture.at(0, 0, 0))
	}
}
