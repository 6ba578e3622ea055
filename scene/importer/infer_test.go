package importer_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/scene/importer"
)

var journey = []struct {
	action                      string
	seconds, acceleration, turn float64
}{
	{"stop", 4, 0, 0}, {"speed up", 5, 2, 0}, {"hold", 5, 0, 0}, {"hold+turn left", 4, 0, 25},
	{"hold", 5, 0, 0}, {"slow down", 4, -2.5, 0}, {"stop", 4, 0, 0},
}

func tracked(rate, noise float64, seed uint64) *scene.Take {
	take, random := new(scene.Take), rand.New(rand.NewPCG(seed, 0))
	var position r3.Vector
	var speed, course float64
	for _, leg := range journey {
		for range int(leg.seconds * rate) {
			seen := position.Add(r3.Vector{X: random.NormFloat64(), Y: random.NormFloat64()}.Mul(noise))
			take.Frames = append(take.Frames, scene.Frame{Time: scene.Seconds(float64(len(take.Frames)) / rate),
				Bodies: []scene.Body{{ID: "me", Position: seen, NoHeading: true}}})
			speed, course = speed+leg.acceleration/rate, course+leg.turn*math.Pi/180/rate
			position = position.Add(r3.Vector{X: math.Cos(course), Y: math.Sin(course)}.Mul(speed / rate))
		}
	}
	return take
}

func TestActionsAreInferredOnTimeAndWithoutFlicker(t *testing.T) {
	for _, c := range []struct{ rate, noise, late float64 }{{30, 0, 0.35}, {10, 0.02, 0.4}, {30, 0.05, 0.4}, {10, 0.15, 0.7}} {
		for seed := range uint64(5) {
			take := tracked(c.rate, c.noise, seed)
			inferred, err := importer.InferActions(take, "")
			require.NoError(t, err)
			require.True(t, inferred)
			leg, due, current := 0, 0.0, ""
			for _, frame := range take.Frames {
				if action := frame.Bodies[0].Action; action != current {
					require.Less(t, leg, len(journey), "%v: %s at %v", c, action, frame.Time)
					require.Equal(t, journey[leg].action, action, "%v at %v", c, frame.Time)
					assert.InDelta(t, due, frame.Time.Seconds(), c.late, "%v: %s", c, action)
					leg, due, current = leg+1, due+journey[leg].seconds, action
				}
			}
			assert.Len(t, journey, leg)
			assert.Equal(t, "inferred", take.Notes["driver"])
			for note, want := range map[string]float64{"rate of slow down": -2.5, "rate of hold": 10, "rate of turn left": 25} {
				var rate float64
				_, err := fmt.Sscan(take.Notes[note], &rate)
				require.NoError(t, err)
				assert.InEpsilon(t, want, rate, 0.1, note)
			}
		}
	}
}

func TestRecordedActionsAreLeftAlone(t *testing.T) {
	take := tracked(10, 0, 0)
	take.Frames[7].Bodies[0].Action = "honk"
	inferred, err := importer.InferActions(take, "me")
	require.NoError(t, err)
	assert.False(t, inferred)
	assert.Empty(t, take.Frames[0].Bodies[0].Action)
	take.Frames = take.Frames[:2]
	_, err = importer.InferActions(take, "me")
	assert.ErrorContains(t, err, "too few frames")
}
