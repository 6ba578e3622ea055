package learn

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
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
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * measure.SamplePeriod, Bodies: []scene.Body{me}})
	}
	return take
}

func TestTheSearchHoldsAToothForAsLongAsTheRuntimeDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		take, seconds := flickeringTake(random), float64(1+random.IntN(12))/measure.SamplesPerSecond
		l, err := newLearner(t.Context(), []*scene.Take{take}, Options{Agent: "me"})
		require.NoError(t, err)
		j := model.NewMaker(&model.Lesson{Timeline: l.Timeline, Shown: &stretches.Shown{Doing: []bitset.Bits{l.Blank()}}})
		first, on, keep := j.Valid.Next(0, true), j.Blank(), j.Blank()
		for i, frame := range take.Frames {
			on.Fill(first+i, first+i+int(frame.Bodies[0].Vars["on"].Number))
			keep.Fill(first+i, first+i+int(frame.Bodies[0].Vars["keep"].Number))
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
			guessed := &model.Tooth{Rule: model.Rule{Release: release, Seconds: seconds},
				Routine: model.Routine{Steps: []model.Step{{Seconds: seconds}}}}
			engaged, agent := j.Engagement(guessed, on, keep, j.Valid, measure.AsIs), net.NewAutomaton("me", 0)
			for i, view := range take.Views() {
				_, err := agent.Step(view)
				require.NoError(t, err)
				require.Equal(t, agent.Engaged("t"), engaged.Has(first+i), "%s, at frame %d", lines, i)
			}
		}
	}
}
