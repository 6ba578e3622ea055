package condnet_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

// milling is a take in which bodies walk paths, turn, stop, grow, leap, leave and come back.
func milling(random *rand.Rand, count, frames int) *scene.Take {
	const side = 160
	place := func() r3.Vector { return r3.Vector{X: side * random.Float64(), Y: side * random.Float64()} }
	bodies, speeds := make([]scene.Body, count), make([]float64, count)
	for i := range bodies {
		bodies[i] = scene.Body{ID: fmt.Sprint(i), Kind: []string{"car", "car", "post"}[i%3], Position: place(), NoHeading: true,
			Size: r3.Vector{X: 4, Y: 2, Z: 1}}
		if bodies[i].Kind == "car" {
			speeds[i] = 0.5 * random.Float64()
		}
	}
	take := new(scene.Take)
	for frame := range frames {
		for i := range bodies {
			body := &bodies[i]
			if len(body.Path) == 0 || body.Path[0].Distance(body.Position) < 1 {
				corner := r3.Vector{X: place().X, Y: body.Position.Y}
				body.Path = []r3.Vector{corner, corner.Add(r3.Vector{X: 3, Y: 3}), place()}
			}
			body.Position = body.Position.Add(body.Path[0].Sub(body.Position).Normalize().Mul(speeds[i]))
		}
		listed := slices.Clone(bodies)
		switch odd := 1 + random.IntN(count-1); random.IntN(60) {
		case 0:
			bodies[odd].Position = bodies[0].Position.Add(r3.Vector{X: 5})
		case 1:
			bodies[odd].Size.X += 12
		case 2:
			listed = slices.Delete(listed, odd, odd+1)
		case 3:
			speeds[odd] = 0
		}
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(frame) * 50 * scene.Millisecond, Bodies: listed})
	}
	return take
}

func TestKeptNeighboursAndSleepingTeethMissNothing(t *testing.T) {
	text := "agent car\nmargin 0.01%\nparameter wary 6 m\n"
	stimuli := []string{"a car is within 3 m", "a post is within 9 m and ahead", "a post is within wary", "a car is about to cross my path",
		"a car is within 20 m and approaching and a post is within 14 m", "a car is within 25 m and within 4 m of a post"}
	for i, stimulus := range stimuli {
		text += fmt.Sprintf("channel c%d: a%[1]d\n", i)
		stimuli[i] = fmt.Sprintf("tooth t%d\nwhen %s\ndo a%[1]d\n", i, stimulus)
	}
	for _, tooth := range stimuli {
		text += tooth
	}
	comb, err := condnet.Parse("", []byte(text+"otherwise halt\n"))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)

	held := make([]int, len(comb.Teeth))
	for seed := range uint64(6) {
		take := milling(rand.New(rand.NewPCG(seed, 1)), 45, 500)
		for i := range take.Frames {
			take.Frames[i].Bodies[0].Vars = map[string]scene.Value{"wary": {Number: float64(3 + i/70%3*9)}}
		}
		var observer scene.Observer
		var done []string
		agent := net.NewAutomaton("0", 0)
		for i := range take.Frames {
			decision, err := agent.Step(observer.Observe(&take.Frames[i]))
			require.NoError(t, err)
			done = append(done, decision.Action())
		}
		for n, tooth := range comb.Teeth {
			plain, err := tooth.When.Over(take, "0", comb.Thresholds)
			require.NoError(t, err)
			for i := range take.Frames {
				holds, err := plain.Holds(t.Context(), i)
				require.NoError(t, err)
				require.Equal(t, holds, scene.Has(done[i], fmt.Sprint("a", n)), "seed %d, %s, frame %d", seed, tooth.Name, i)
				if holds {
					held[n]++
				}
			}
		}
	}
	assert.NotContains(t, held, 0)
}
