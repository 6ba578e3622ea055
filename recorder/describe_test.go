package recorder_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder"
	"understudy/scene"
	"understudy/xstl"
)

func TestFigure2HasTwoWalkthroughs(t *testing.T) {
	take := &scene.Take{Frames: []scene.Frame{{Bodies: []scene.Body{
		{ID: "q", Size: r3.Vector{X: 4, Y: 2}},
		{ID: "p", Position: r3.Vector{X: 3, Y: 5}, Size: r3.Vector{X: 4, Y: 2}},
	}}}}
	described := (&recorder.Describer{Agent: "q", Points: 2}).Frame(take.Views()[0])
	require.Len(t, described, 1)
	assert.Equal(t, "p is ahead, to the left, still and near; the way to it is forward then left, or straight left", described[0].Words)
	assert.Contains(t, described[0].XSTL, "(me) |= (eventually e1+ eventually e2+ at it or eventually e2+ at it)")
}

func wandering(seed uint64) *scene.Take {
	r, take := rand.New(rand.NewPCG(seed, 3)), &scene.Take{}
	vector := func(scale float64) r3.Vector {
		return r3.Vector{X: scale * r.Float64(), Y: scale * r.Float64(), Z: scale * r.Float64() / 8}
	}
	var cast []scene.Body
	var velocities []r3.Vector
	for i, kind := range []string{"car", "stop sign", "car", ""} {
		cast = append(cast, scene.Body{ID: fmt.Sprint(i), Kind: kind, Position: vector(25), Size: vector(9), Heading: 360 * r.Float64()})
		velocities = append(velocities, vector(1).Sub(vector(1)))
	}
	for f := range 30 {
		for i := range cast {
			cast[i].Position, cast[i].Vars = cast[i].Position.Add(velocities[i]),
				map[string]scene.Value{"the mood": {Word: "calm"}, "fuel": {Number: float64(f/2 - 9)}}
			if r.IntN(12) == 0 {
				cast[i].State, cast[i].Action = []string{"", "red", "lit+red"}[r.IntN(3)], []string{"go", "stop"}[r.IntN(2)]
			}
		}
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(f) * scene.Second / 5, Bodies: slices.Clone(cast)})
	}
	return take
}

func TestATakeSatisfiesItsDescription(t *testing.T) {
	thresholds := xstl.Thresholds{{Name: "near", Value: 4, Unit: "m", For: "car"}, {Name: "still", Value: 1, Unit: "m/s"}}
	holdsAt := func(text string, take *scene.Take, frame int) bool {
		formula, err := xstl.Parse(text)
		require.NoError(t, err)
		evaluation, err := formula.Over(take, "0", thresholds)
		require.NoError(t, err)
		holds, err := evaluation.Holds(t.Context(), frame)
		require.NoError(t, err)
		return holds
	}
	for seed := range uint64(6) {
		take := wandering(seed)
		stretches := (&recorder.Describer{Agent: "0", Thresholds: thresholds, Points: 1 + int(seed%3)}).Take(take)
		require.Greater(t, len(stretches), 3)
		var texts []string
		for _, stretch := range stretches {
			for _, frame := range []int{take.FrameAt(stretch.From), take.FrameAt(max(stretch.From, stretch.To-1))} {
				require.True(t, holdsAt(stretch.XSTL(), take, frame), "seed %d, frame %d: %s", seed, frame, stretch.XSTL())
				require.Equal(t, take.Frames[frame].Bodies[0].Action, stretch.Action)
			}
			texts = append(texts, "("+stretch.XSTL()+")")
		}
		require.True(t, holdsAt(strings.Join(texts, " until "), take, 0), "seed %d", seed)
	}
}

func TestAFrameHasOneDescriptionWhateverTheOrderOfItsBodies(t *testing.T) {
	describer, take := recorder.Describer{Agent: "0", Points: 2}, wandering(1)
	want := describer.Take(take)
	for _, frame := range take.Frames {
		slices.Reverse(frame.Bodies)
	}
	assert.Equal(t, want, describer.Take(take))
}
