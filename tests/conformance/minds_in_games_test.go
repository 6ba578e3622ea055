package conformance

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
)

func sampleGuard(t *testing.T) *combs.Comb {
	return combIn(t, "../../samples/guard/behaviours/guard.comb")
}

// requireHidesAndShows checks a take in which the intruder is hidden from the guard, comes out, and hides again.
// The game has tuned the guard's sight.
func (r recording) requireHidesAndShows(t *testing.T, comb *combs.Comb) {
	t.Helper()
	var hidden []string
	for i := range r.Frames {
		hidden = append(hidden, r.Frames[i].Body("Intruder").HiddenFrom)
	}
	require.Equal(t, []string{"Guard", "", "Guard"}, slices.Compact(hidden)[:3])
	senses := comb.Senses
	senses.Sight = 11
	require.Equal(t, combs.FormatSenses(senses), r.Notes["senses"])
	r.requireReplays(t, comb)
}

// breakIn is what begins in the camp of each engine, and how the guard knows the intruder meanwhile.
var breakIn = []string{"Guard: patrol", "Watchman: patrol", "senses False, remembers False", "Guard: chase at Intruder",
	"Guard: alert at Intruder",
	"Watchman: join at Guard", "senses True, remembers False", "Guard: search for Intruder",
	"senses False, remembers True"}

func TestInGodotAWallHidesAnIntruder(t *testing.T) {
	t.Parallel()
	comb := sampleGuard(t)
	game := newGodotGame(t, comb, "guard")
	for _, settings := range []map[string]any{{"flat": false, "smoke": false}, {"flat": true, "smoke": false},
		{"flat": false, "smoke": true}} {
		var got struct {
			Log      []string
			Searched []float64
		}
		printed := game.play("camp.gd", 3, settings, &got)
		assert.Equal(t, breakIn, got.Log, "%v", settings)
		assert.InDeltaSlice(t, []float64{8, 6}, got.Searched, 1, "%v", settings)
		assert.Equal(t, 1, strings.Count(printed, "Understudy: /root"), "only the recorder warns, of the tuned sight:\n%s", printed)
		game.lastTake().requireHidesAndShows(t, comb)
	}
}

func TestInGodotABeliefIsSetPassedOnAndRead(t *testing.T) {
	t.Parallel()
	comb := combIn(t, "testdata/drill.comb")
	game := newGodotGame(t, comb, "drill")
	var got struct{ Log []string }
	game.playCleanly("drill.gd", 0.5, map[string]any{}, &got)
	assert.Equal(t, []string{"7", "7", "7", "Null"}, got.Log)
	game.lastTake().requireReplays(t, comb)
}

func TestInThreeAWallHidesAnIntruder(t *testing.T) {
	t.Parallel()
	folder := withThree(t, sampleGuard(t), "guard", "camp.mjs")
	run(t, folder, nil, "node", "test-camp.mjs")
	readRecording(t, filepath.Join(folder, "take.csv")).requireHidesAndShows(t, sampleGuard(t))
}

func TestAMindInCAsksOnlyOfWhatItCouldSeeAndKeepsToItsRoom(t *testing.T) {
	t.Parallel()
	gcc, folder := need(t, "gcc"), exported(t, combIn(t, "testdata/drill.comb"), "drill", "c")
	run(t, folder, nil, gcc, "-std=c99", "-fsanitize=address,undefined,bounds-strict", "-fno-sanitize-recover=all",
		"-DDRILL_MOST_KNOWN=8", "-I.",
		wholePath(t, "testdata/c/drill.c"), "drill.c", "-lm")
	const full = "An agent knows too many bodies. Define a larger MOST_KNOWN. (7)\n"
	assert.Equal(t, " (-1)\nme asks of ahead\ntell behind ahead (7)\n"+full+"tell ahead (7)\n",
		run(t, folder, []string{"ASAN_OPTIONS=detect_leaks=0"}, "./a.out"))
}
