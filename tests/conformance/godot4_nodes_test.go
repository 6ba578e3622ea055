package conformance

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

const nodesFolder = "testdata/godot4/nodes"

// situations runs a script that extends rig.gd, and makes a test of each of its situations.
func (g *godot4Game) situations(t *testing.T, script string) {
	t.Helper()
	g.t = t
	lines := beatsIn(g.play(script))
	require.Greater(t, len(lines), 1)
	require.Equal(t, "end", strings.TrimSpace(lines[len(lines)-1]))
	for _, line := range lines[:len(lines)-1] {
		name, faults, _ := strings.Cut(strings.TrimSpace(line), " ")
		t.Run(name, func(t *testing.T) { assert.Empty(t, faults) })
	}
}

func (g *godot4Game) lesson(t *testing.T, name string) recording {
	t.Helper()
	return readRecording(t, filepath.Join(g.folder, "takes", name+"-1.csv"))
}

// The parts share one game, as its import takes longer than they do.
func TestGodot4NodesWorkWithTheGame(t *testing.T) {
	t.Parallel()
	game := newGodot4Game(t, nodesFolder)
	behaviours := map[string]*combs.Comb{}
	for _, name := range []string{"crawler", "hunter", "pet", "sentry", "walker", "worker"} {
		behaviours[name] = combIn(t, filepath.Join(nodesFolder, "combs", name+".comb"))
		game.export(behaviours[name], name)
	}

	t.Run("controllers", func(t *testing.T) { game.situations(t, "controllers.gd") })

	t.Run("bindings", func(t *testing.T) {
		game.situations(t, "bindings.gd")
		take := game.lesson(t, "bound")
		take.requireReplays(t, behaviours["worker"])
		for column, want := range map[string]string{"state": "busy", "events": "hello", "done": "work"} {
			assert.Equal(t, []string{want}, take.column(t, column), column)
		}
	})

	t.Run("in play", func(t *testing.T) {
		game.situations(t, "in_play.gd")
		for _, lesson := range []string{"pause", "hit-stop", "reparent"} {
			take := game.lesson(t, lesson)
			take.requireReplays(t, behaviours["hunter"])
			take.assertSteadySpeed(t, 3)
		}
		assert.Contains(t, game.lesson(t, "hit-stop").column(t, "events"), "ouch", "an event in a hit-stop waits")
	})

	t.Run("side-on", func(t *testing.T) {
		game.situations(t, "side_on.gd")
		game.lesson(t, "crawl").requireReplays(t, behaviours["crawler"])
		assertMarksAsInTheStudio(t, game.lesson(t, "tiles"))

		comb, err := learn.Comb(t.Context(), []*scene.Take{game.lesson(t, "jump").Take}, learn.Options{})
		require.NoError(t, err)
		text := string(comb.Format())
		assert.Len(t, comb.Teeth, 1, text)
		assert.Regexp(t, `when a visitor is .*above.*\n  do jump`, text)
		assert.NotContains(t, text, "chance")
	})
}

// assertSteadySpeed allows the trainee a few frames to set off.
func (r recording) assertSteadySpeed(t *testing.T, speed float64) {
	t.Helper()
	const settingOff = 3
	for i := settingOff; i < len(r.Frames); i++ {
		before, now := r.Frames[i-1], r.Frames[i]
		way := now.Body(r.Notes["trainee"]).Position.X - before.Body(r.Notes["trainee"]).Position.X
		assert.InDelta(t, speed, way/(now.Time-before.Time).Seconds(), speed/10, "at %v in %s", now.Time, r.Notes["lesson"])
	}
}

// The floor's top is at -0.5 m. It begins at x = -4, and a wall 2 m high stands on it at x = 5.
func assertMarksAsInTheStudio(t *testing.T, take recording) {
	t.Helper()
	last := take.Frames[len(take.Frames)-1]
	for id, want := range map[string][]float64{"ledge": {-4.2, 0, 0, 0, 0.4, 1}, "wall": {5.1, 0, 0.5, 180, 0.2, 2}} {
		mark := last.Body(id)
		require.NotNil(t, mark, id)
		got := []float64{mark.Position.X, mark.Position.Y, mark.Position.Z, mark.Heading, mark.Size.X, mark.Size.Z}
		assert.InDeltaSlice(t, want, got, 0.02, id)
		assert.Empty(t, mark.HiddenFrom, "the solid that it marks does not hide the %s", id)
	}
	assert.Len(t, last.Bodies, 4, "two walkers share the marks")
}
