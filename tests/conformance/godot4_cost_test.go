package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const medicComb = `agent medic
near 5 m
external answer
tooth answer
when a patient is emitting "help"
do answer
hold until done
tooth heal
when a patient is (near and its health < 80) and my health > 10
do heal
otherwise wait
`

// sparingCombs each ask for little, so that there is much to leave unread.
func sparingCombs(t *testing.T) (texts []string) {
	d := newDealer(24)
	for range 2 * *combCount {
		texts = append(texts, d.comb(t, 1))
	}
	for i, line := range []string{"", "decides 3 times a second\n", "senses sight 9 m, hearing 9 m, memory 2 s\n"} {
		texts = append(texts, d.head(3)+line+counters+d.errand(i)+"otherwise halt\n")
	}
	const head = "agent cat\nnear 7 m\nexternal fetch\n"
	for _, teeth := range []string{
		"tooth a\nwhen a cat is (near and approaching)\ndo hiss\ntooth b\nwhen I am moving\ndo trot",
		"tooth a\nwhen a \"tall dog\" is near\ndo fetch\nonce each\nhold until done",
		"tooth a\nwhen a cat is (near for at least 0.3 s)\ndo greet\nfor all",
		"tooth a\nwhen a cat is near\ndo fetch\ntarget unclaimed\nhold for 1 s",
		"tooth a\nwhen a body is (emitting \"hit\" and \"red\")\nfor each\ndo fetch with value its hit, mood its mood\nhold until done",
		"tooth a\nwhen a cat is (near and \"red\")\ndo go to it at 2 m/s\ntooth b\nwhen my friend is near\ndo purr at my lucky",
		"senses sight 8 m, field 140 degrees, hearing 9 m, memory 1 s\ntooth a\nwhen a last seen cat is present\ndo search\n" +
			"tooth b\nwhen a body is emitting \"ring\"\ndo fetch there\nhold until done\ntooth c\nwhen a cat is leaving\ndo call",
	} {
		texts = append(texts, head+teeth+"\notherwise halt\n")
	}
	return texts
}

func TestInGodot4AgentsDecideAsIfTheySawEverything(t *testing.T) {
	t.Parallel()
	need(t, "cc")
	game := newGodot4Game(t, "testdata/godot4/cost")
	game.export(parse(t, medicComb), "medic")
	programs := filepath.Join(game.folder, "programs")
	require.NoError(t, os.Mkdir(programs, 0o700))
	texts := sparingCombs(t)
	for i, text := range texts {
		program, err := os.ReadFile(programFile(t, parse(t, text)))
		require.NoError(t, err)
		write(t, programs, fmt.Sprintf("%02d", i), program)
	}
	var plain []string
	for _, how := range []string{"plain", "script", "native"} {
		printed := game.play("alike.gd", how)
		require.NotContains(t, printed, "ERROR")
		require.Contains(t, printed, fmt.Sprint("native ", how == "native"))
		beats := beatsIn(printed)
		if how == "plain" {
			plain = beats
			require.Greater(t, len(plain), 10*len(texts))
		}
		for i := range min(len(plain), len(beats)) {
			number, _ := strconv.Atoi(plain[i][:2])
			require.Equal(t, plain[i], beats[i], "%s, with\n%s", how, texts[number])
		}
		require.Len(t, beats, len(plain), how)
	}

	t.Run("and read little", func(t *testing.T) {
		assert.Equal(t, []string{
			"rate -1: own 10, near 10, far 0, other kind 0",
			"rate 0: own 60, near 60, far 0, other kind 0",
			"rate 4: own 4, near 4, far 0, other kind 0",
			"untested 0",
			"staggered over 6, evenly true",
			"event answer",
			"report wait",
			"another world wait",
			"this world heal",
			"groups swapped wait",
		}, game.playCleanly("frugal.gd"))
		take := readRecording(t, filepath.Join(game.folder, "takes", "take-1.csv"))
		take.requireReplays(t, parse(t, medicComb))
		for _, frame := range take.Frames {
			require.Contains(t, frame.Body("Far").Vars, "gold")
		}
	})
}

// BenchmarkAgentsInGodot4 gives the cost of agents as a multiple of that of the same rules by hand, with the library and without.
func BenchmarkAgentsInGodot4(b *testing.B) {
	game := newGodot4Game(b, "testdata/godot4/cost/speed.gd")
	game.export(parse(b, `agent chaser
		near 2 m
		medium 8 m
		tooth flee
		when an intruder is within medium and my health < 50
		do flee
		tooth strike
		when an intruder is ahead and near
		do strike
		tooth chase
		when an intruder is within medium
		do chase
		otherwise wait`), "chaser")
	guard, err := os.ReadFile("../../samples/guard/behaviours/guard.comb")
	require.NoError(b, err)
	game.export(parse(b, string(guard)), "guard")
	cost := func(who string, count, idle, frames int, path string) float64 {
		printed := game.play("speed.gd", append([]string{who}, strings.Fields(fmt.Sprint(count, idle, frames, " ", path))...)...)
		microseconds, err := strconv.ParseFloat(strings.Join(beatsIn(printed), ""), 64)
		require.NoError(b, err, printed)
		return microseconds
	}
	for _, who := range []string{"chaser", "guard"} {
		for _, path := range []string{"native", "script"} {
			b.Run(who+"/"+path, func(b *testing.B) {
				for b.Loop() {
					crowd := cost(who, 200, 0, 30, path)
					b.ReportMetric(crowd/1000, "ms/frame")
					b.ReportMetric(crowd/cost(who+" by hand", 200, 0, 600, path), "x-by-hand")
					b.ReportMetric(cost(who, 1, 200, 3000, path)/cost(who, 1, 0, 3000, path), "x-with-idle")
				}
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
