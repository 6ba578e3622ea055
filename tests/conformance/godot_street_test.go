package conformance

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
)

// A street is the settings of street.gd. A side of 1 is the right, and 0 means a pedestrian, who waits for some seconds.
type street struct {
	flat, scripted     bool
	side, ahead, waits float64
}

type journey struct {
	Stops     []string
	Bumped    bool
	Travelled float64
}

func (g *godotGame) drive(s street, seconds float64) (result journey) {
	g.t.Helper()
	g.playCleanly("street.gd", seconds,
		map[string]any{"flat": s.flat, "scripted": s.scripted, "side": s.side, "ahead": s.ahead, "waits": s.waits}, &result)
	assert.False(g.t, result.Bumped)
	return result
}

func TestInGodotACarStopsForAPedestrianAndGivesWayToTheRightOnly(t *testing.T) {
	comb := parse(t, schoolCarText(t))
	for name, flat := range map[string]bool{"3D": false, "2D": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := newGodotGame(t, comb, "car")
			waiting := game.drive(street{flat: flat, ahead: 30, waits: 99}, 8)
			assert.Equal(t, []string{"pedestrian"}, waiting.Stops)
			assert.InDelta(t, 21, waiting.Travelled, 3)
			take := game.lastTake()
			take.requireReplays(t, comb)
			assert.Equal(t, []string{"pedestrian: slow", "pedestrian: stop"}, take.column(t, "tooth"))
			size := take.Frames[0].Body("car").Size
			assert.InDeltaSlice(t, []float64{4.2, 1.8}, []float64{size.X, size.Y}, 1e-3)

			right := game.drive(street{flat: flat, side: 1, ahead: 30}, 8)
			assert.Equal(t, []string{"car2"}, slices.Compact(right.Stops))
			assert.Less(t, right.Travelled, 24.0)
			game.lastTake().requireReplays(t, comb)

			left := game.drive(street{flat: flat, side: -1, ahead: 30}, 8)
			assert.Empty(t, left.Stops)
			assert.Greater(t, left.Travelled, 30.0)
		})
	}
}

func TestATakeFromGodotIsLearnedAndDoesTheJobThere(t *testing.T) {
	t.Parallel()
	game := newGodotGame(t, parse(t, "agent car\notherwise halt\n"), "car")
	var takes []*scene.Take
	for _, s := range []street{{scripted: true, ahead: 40, waits: 7}, {scripted: true, ahead: 28, waits: 5}} {
		game.drive(s, s.waits+4)
		take := game.lastTake()
		assert.Equal(t, "scripted", take.Notes["driver"])
		assert.Equal(t, []string{"go", "stop", "go"}, take.column(t, "action"))
		takes = append(takes, take.Take)
	}
	comb, err := learn.Comb(t.Context(), takes, learn.Options{})
	require.NoError(t, err)
	game.export(comb, "car")

	waiting := game.drive(street{ahead: 55, waits: 99}, 10)
	assert.Equal(t, []string{"pedestrian"}, waiting.Stops)
	assert.InDelta(t, 47, waiting.Travelled, 5)
	assert.Greater(t, game.drive(street{ahead: 33, waits: 6}, 11).Travelled, 40.0, "it goes on when the way is clear")
}
