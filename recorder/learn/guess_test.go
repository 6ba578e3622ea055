package learn

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

// flickeringTake has the agent's variables "on" and "keep" go between 0 and 1 at random, with a frame at each sample.
func flickeringTake(random *rand.Rand) *scene.Take {
	take, on, keep := &scene.Take{}, 0.0, 0.0
	for i := range 300 {
		if random.IntN(5) == 0 {
			on = 1 - on
		}
		if random.IntN(8) == 0 {
			keep = 1 - keep
		}
		me := scene.Body{ID: "me", Kind: "robot", Action: "work", Vars: map[string]scene.Value{"on": {Number: on}, "keep": {Number: keep}}}
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * samplePeriod, Bodies: []scene.Body{me}})
	}
	return take
}

func TestTheSearchHoldsAToothForAsLongAsTheRuntimeDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		take, seconds := flickeringTake(random), float64(1+random.IntN(12))/samplesPerSecond
		l, err := newLearner(t.Context(), []*scene.Take{take}, Options{Agent: "me"})
		require.NoError(t, err)
		j := &judge{stimuli: l.stimuli, shown: &shown{doing: []bits{l.blank()}}}
		first, on, keep := j.valid.next(0, true), j.blank(), j.blank()
		for i, frame := range take.Frames {
			on.fill(first+i, first+i+int(frame.Bodies[0].Vars["on"].Number))
			keep.fill(first+i, first+i+int(frame.Bodies[0].Vars["keep"].Number))
		}
		for release, lines := range map[combs.Release]string{
			combs.WhenItEnds: "do work",
			combs.While:      "do work\nhold while my keep = 1",
			combs.After:      fmt.Sprintf("do work\nhold for %g s", seconds),
			combs.Longer:     fmt.Sprintf("do work\nhold %g s longer", seconds),
			combs.WhenDone:   fmt.Sprintf("do work for %g s\nhold until done", seconds),
		} {
			comb, err := condnet.Parse("a.comb", []byte("tooth t\nwhen my on = 1\n"+lines+"\notherwise halt"))
			require.NoError(t, err)
			net, err := condnet.Compile(comb)
			require.NoError(t, err)
			guessed := &tooth{rule: rule{release: release, seconds: seconds}, routine: routine{steps: []step{{seconds: seconds}}}}
			engaged, agent := j.engagement(guessed, on, keep, j.valid, asIs), net.NewAutomaton("me", 0)
			for i, view := range take.Views() {
				_, err := agent.Step(view)
				require.NoError(t, err)
				require.Equal(t, agent.Engaged("t"), engaged.has(first+i), "%s, at frame %d", lines, i)
			}
		}
	}
}
