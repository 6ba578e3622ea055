package conformance

// In each game a dog goes to a place 3 m left of a shepherd who stands 4 m off, at 2 m/s, and faces him.

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
)

func sheepdog(t *testing.T) *combs.Comb { return combIn(t, "testdata/moving/dog.comb") }

// requireTakesOfMoving looks at a take that the agent drove, and then at one in which the designer steered while it watched.
func requireTakesOfMoving(t *testing.T, folder string) {
	driven, steered := readRecording(t, filepath.Join(folder, "takes/take-1.csv")), readRecording(t, filepath.Join(folder, "takes/take-2.csv"))
	assert.False(t, driven.IsMovedFreely())
	assert.Equal(t, []string{"heel"}, driven.column(t, "tooth"))
	assert.True(t, steered.IsMovedFreely())
	assert.Empty(t, steered.Notes["driver"])
	assert.False(t, steered.Frames[0].Body(steered.Notes["trainee"]).Unattended)
	require.NoError(t, os.RemoveAll(filepath.Join(folder, "takes")))
}

// A walkLog has places and directions in Godot's axes, in metres.
type walkLog struct {
	Log []struct {
		What string
		At   []float64
	}
}

func (l walkLog) check(t *testing.T, plane string) {
	onGround := func(x, left float64) []float64 {
		return map[string][]float64{"2D": {x, -left, 0}, "3D": {x, 0, -left}}[plane]
	}
	require.GreaterOrEqual(t, len(l.Log), 9)
	for _, noted := range l.Log {
		want := map[string][]float64{"wants": onGround(1.6, 1.2), "to face": onGround(1, 0), "faces": onGround(0, -1)}[noted.What]
		switch {
		case strings.HasPrefix(noted.What, "by hand"):
			want = onGround(0, 0)
		case strings.HasSuffix(noted.What, "after a second"):
			want = onGround(1.6, 1.2)
		case noted.What == "character at last":
			want = onGround(4, 2)
		case strings.HasSuffix(noted.What, "at last"):
			want = onGround(4, 3)
		}
		assert.InDeltaSlice(t, want, noted.At, 0.08, "%s, in %s", noted.What, plane)
	}
}

func TestInGodotAnAgentMoves(t *testing.T) {
	t.Parallel()
	game := newGodotGame(t, sheepdog(t), "dog")
	for _, plane := range []string{"2D", "3D"} {
		var walk walkLog
		game.playCleanly("moving.gd", 4.5, map[string]any{"plane": plane}, &walk)
		walk.check(t, plane)
		requireTakesOfMoving(t, game.folder)
	}
}

func TestInGodot4AnAgentMoves(t *testing.T) {
	t.Parallel()
	game := newGodot4Game(t, "testdata/godot/moving.gd", "testdata/moving/main.gd")
	game.export(sheepdog(t), "dog")
	for _, plane := range []string{"2D", "3D"} {
		var walk walkLog
		require.NoError(t, json.Unmarshal([]byte(strings.Join(beatsIn(game.play("main.gd", plane)), "")), &walk))
		walk.check(t, plane)
		requireTakesOfMoving(t, game.folder)
	}
}

func TestAUnityAgentMovesAgainstAStandIn(t *testing.T) {
	t.Parallel()
	need(t, "mcs")
	need(t, "mono")
	folder := exported(t, sheepdog(t), "dog", "csharp")
	run(t, folder, nil, "mcs", "-langversion:6", "-warnaserror", "-define:UNITY_5_3_OR_NEWER", "-out:moving.exe", "-recurse:*.cs",
		wholePath(t, "testdata/unity/StandIn.cs"), wholePath(t, "testdata/unity/Moving.cs"))
	for plane, want := range map[string]string{ // in tenths of a unit
		"3D": "stays 0 0 0\nwants 32 0 24\nto face 10 0 0\nfrozen 0 0 0\nhas gone 32 0 24\nends 80 0 60\nfacing 0 0 -10\n",
		"2D": "stays 0 0 0\nwants 32 24 0\nto face 10 0 0\nfrozen 0 0 0\nhas gone 32 24 0\nends 80 60 0\nfacing 0 -10 0\n",
	} {
		assert.Equal(t, want, run(t, folder, nil, "mono", "moving.exe", plane))
		requireTakesOfMoving(t, folder)
	}
}

func TestInThreeAnAgentMoves(t *testing.T) {
	t.Parallel()
	folder := withThree(t, sheepdog(t), "dog", "moving.mjs")
	run(t, folder, nil, "node", "test-moving.mjs")
	requireTakesOfMoving(t, folder)
}

func TestInLoveAnAgentMoves(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "0 42 -90\n", playLove(t, sheepdog(t), "testdata/moving/love.lua"))
}

func TestAnActorMovesAgainstAStandInForUnreal(t *testing.T) {
	t.Parallel()
	gcc, gpp, folder := need(t, "gcc"), need(t, "g++"), exported(t, sheepdog(t), "dog", "c")
	run(t, folder, nil, gcc, "-std=c99", "-c", "dog.c")
	run(t, folder, nil, gpp, "-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-I.", "-I"+wholePath(t, "testdata/unreal"),
		wholePath(t, "testdata/moving/game.cpp"), "dog.o")
	assert.Equal(t, "heel 400 -300 90\n160 -120 0\n0 0\n", run(t, folder, nil, "./a.out"))
}
