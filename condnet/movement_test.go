package condnet_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

// A walk is an agent that takes up its wanted velocity at once, among bodies of 1 m that each keep a velocity.
type walk struct {
	t          *testing.T
	automaton  *condnet.Automaton
	observer   scene.Observer
	frame      scene.Frame
	velocities map[string]r3.Vector
	decided    condnet.Decision
}

func cube(id, kind string, x, y float64) scene.Body {
	return scene.Body{ID: id, Kind: kind, Position: r3.Vector{X: x, Y: y}, Size: r3.Vector{X: 1, Y: 1, Z: 1}}
}

func newWalk(t *testing.T, text string, others ...scene.Body) *walk {
	comb, err := condnet.Parse("a.comb", []byte("agent dog\n"+text))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	return &walk{t: t, automaton: net.NewAutomaton("me", 0), velocities: map[string]r3.Vector{},
		frame: scene.Frame{Bodies: append([]scene.Body{cube("me", "dog", 0, 0)}, others...)}}
}

// after returns where the agent is in some seconds.
func (w *walk) after(seconds float64) r3.Vector {
	const step = 20 * scene.Millisecond
	for range int(seconds / step.Seconds()) {
		var err error
		w.decided, err = w.automaton.Step(w.observer.Observe(&w.frame))
		require.NoError(w.t, err)
		w.velocities["me"] = r3.Vector{}
		if w.decided.Motion != nil {
			w.velocities["me"] = w.decided.Motion.Velocity
		}
		for i := range w.frame.Bodies {
			body := &w.frame.Bodies[i]
			body.Position = body.Position.Add(w.velocities[body.ID].Mul(step.Seconds()))
		}
		w.frame.Time += step
	}
	return w.frame.Bodies[0].Position
}

func TestEachMovementComesToWhereItSays(t *testing.T) {
	for step, place := range map[string]r3.Vector{
		"stand still":                                                        {},
		"go to the cat at 3 m/s":                                             {X: 9},
		"go to the bird at 3 m/s, flying":                                    {Y: -6, Z: 7},
		"go to the bird at 3 m/s":                                            {Y: -6},
		"go to the unicorn at 3 m/s":                                         {},
		"move away from the cat at 1 m/s":                                    {X: -20},
		"stay within 3 m of the cat, at up to 5 m/s":                         {X: 6},
		"stay within 12 m of the cat, at up to 5 m/s":                        {},
		"stay 12 m from the cat, at up to 5 m/s":                             {X: -3},
		"stay at least 3 m from the cat, at up to 5 m/s":                     {},
		"keep 3 m left of and 2 m behind the cat, at up to 5 m/s":            {X: 8, Y: 3},
		"stay between the cat and the hen, 2 m from the cat, at up to 5 m/s": {X: 10, Y: 3},
		"stay halfway between the cat and the hen, at up to 5 m/s":           {X: 10, Y: 10},
		"stay 2 m behind the cat, away from the hen, at up to 5 m/s":         {X: 10, Y: -3},
		"keep level with the hen sideways, at up to 5 m/s":                   {Y: 20},
		"keep level with the hen lengthwise, at up to 5 m/s":                 {X: 10},
		"follow my route at 2 m/s":                                           {X: 40},
	} {
		bird := cube("bird", "bird", 0, -7)
		bird.Position.Z = 8
		here := newWalk(t, "otherwise "+step, cube("cat", "cat", 10, 0), cube("hen", "hen", 10, 20), bird).after(20)
		assert.Less(t, here.Distance(place), 0.2, "%s: %v", step, here)
	}
}

func TestAFollowerKeepsAGapThatGrowsWithTheSpeed(t *testing.T) {
	w := newWalk(t, "otherwise follow the nearest car ahead 4 m and 1.5 s behind, at up to 16 m/s",
		cube("a", "car", 40, 0), cube("b", "car", -3, 0))
	w.velocities["a"] = r3.Vector{X: 10}
	assert.InDelta(t, 340-1-4-15, w.after(30).X, 0.1)
}

func TestACircleKeepsItsSenseAndItsDistance(t *testing.T) {
	for sense, side := range map[string]float64{"clockwise": 1, "anticlockwise": -1} {
		w := newWalk(t, "otherwise circle the cat "+sense+" at 6 m and 2 m/s, facing the cat", cube("cat", "cat", 10, 0))
		assert.Positive(t, w.after(2).Y*side, sense)
		way := r3.Vector{X: 10}.Sub(w.after(20))
		assert.InDelta(t, 7.2, way.Norm(), 0.3)
		assert.InDelta(t, math.Atan2(way.Y, way.X)*180/math.Pi, w.decided.Motion.Facing, 1)
	}
}

func TestAnAgentGoesRoundWhatItAvoidsAndEndsItsStepOnArrival(t *testing.T) {
	w := newWalk(t, "otherwise go to the flag at 3 m/s, avoiding any pillar within 3 m until I am there then stand still + cheer",
		cube("flag", "flag", 20, 0), cube("pillar", "pillar", 10, 0))
	for range 100 {
		require.Greater(t, w.after(0.1).Distance(r3.Vector{X: 10}), 1.5)
	}
	assert.Equal(t, "cheer", w.decided.Action())
}

func TestAWandererKeepsNearAndGetsAbout(t *testing.T) {
	w, quarters := newWalk(t, "otherwise wander within 6 m of the post at 2 m/s", cube("post", "post", 0, 0)), map[[2]bool]bool{}
	for range 100 {
		here := w.after(1)
		require.Less(t, here.Norm(), 6.0)
		quarters[[2]bool{here.X > 0, here.Y > 0}] = true
	}
	assert.Len(t, quarters, 4)
}

func TestTheNearestIsFoundAmongManyHoweverFarOff(t *testing.T) {
	var coins []scene.Body
	for i := range 50 {
		coins = append(coins, cube(fmt.Sprint("coin", i), "coin", float64(500+i*20), 0))
	}
	coins[7].State = "gold"
	w := newWalk(t, `otherwise go to the nearest "gold" coin at 3 m/s`, coins...)
	w.after(0.1)
	assert.Equal(t, "coin7", w.decided.Motion.Body)
}

func TestAnAgentGoesOnToWhereItsGoalWasOnceItKnowsOfNone(t *testing.T) {
	w := newWalk(t, "otherwise go to the nearest coin at 3 m/s", cube("coin", "coin", 10, 0))
	w.after(1)
	w.frame.Bodies = w.frame.Bodies[:1]
	assert.InDelta(t, 10, w.after(5).X, 0.01)
}

func TestAMovementLastsBetweenDecisionsAndThroughSavingButNotWhileFrozen(t *testing.T) {
	const text = "  decides 1 times a second\notherwise go to the cat at 3 m/s"
	w, restored := newWalk(t, text, cube("cat", "cat", 100, 0)), newWalk(t, text)
	assert.InDelta(t, 0.3, w.after(0.1).X, 1e-9)
	state, err := json.Marshal(w.automaton)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(state, restored.automaton))
	w.automaton = restored.automaton
	assert.InDelta(t, 0.6, w.after(0.1).X, 1e-9)
	w.automaton.Freeze(true)
	assert.InDelta(t, 0.6, w.after(1).X, 1e-9)
	w.automaton.Freeze(false)
	assert.InDelta(t, 0.9, w.after(0.1).X, 1e-9)
}
