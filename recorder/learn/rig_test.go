package learn_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/recorder/learn"
	"understudy/scene"
)

const step = 50 * scene.Millisecond

// A course is a behaviour to teach, and the scenes in which it shows. The agent travels along +X.
type course struct {
	teacher string             // a comb
	speeds  map[string]float64 // by action; others bring the agent to rest
	seconds float64
	// cast draws a scene, as a function that gives the other bodies at each moment and may change the agent.
	cast func(r *rand.Rand) staging
}

type staging func(t float64, me *scene.Body) []scene.Body

func between(r *rand.Rand, lo, hi float64) float64 { return lo + (hi-lo)*r.Float64() }

func body(id, kind string, x, y float64) scene.Body {
	return scene.Body{ID: id, Kind: kind, Position: r3.Vector{X: x, Y: y}, Size: r3.Vector{X: 1, Y: 1, Z: 1}}
}

// scenery is bodies that no teacher heeds.
func scenery(r *rand.Rand) (bodies []scene.Body) {
	for i := range 6 {
		bodies = append(bodies, body(fmt.Sprint("bush", i), "bush", between(r, 0, 150), between(r, 4, 12)*float64(1-2*(i%2))))
	}
	return bodies
}

func combOf(t testing.TB, text string) *condnet.Comb {
	t.Helper()
	comb, err := condnet.Parse("teacher.comb", []byte(text))
	require.NoError(t, err)
	return comb
}

func automatonOf(t testing.TB, comb *condnet.Comb, seed uint64) *condnet.Automaton {
	t.Helper()
	net, err := comb.Compile()
	require.NoError(t, err)
	return net.NewAutomaton("me", int64(seed))
}

// play lets a comb drive through one scene, with its actions late by the given number of steps.
func (c *course) play(t testing.TB, comb *condnet.Comb, seed uint64, late int) *scene.Take {
	r := rand.New(rand.NewPCG(seed, 1))
	others, bushes, driver := c.cast(r), scenery(r), automatonOf(t, comb, seed)
	var observer scene.Observer
	var decided []string
	take, x, speed := &scene.Take{Name: fmt.Sprint("take ", seed), Notes: map[string]string{"trainee": "me"}}, 0.0, 0.0
	for now := scene.Time(0); now < scene.Seconds(c.seconds); now += step {
		me := body("me", "robot", x, 0)
		cast := others(now.Seconds(), &me)
		frame := scene.Frame{Time: now, Bodies: slices.Concat([]scene.Body{me}, cast, bushes)}
		decision, err := driver.Step(observer.Observe(&frame))
		require.NoError(t, err)
		decided = append(decided, decision.Action())
		frame.Bodies[0].Action = decided[max(0, len(decided)-1-late)]
		take.Frames = append(take.Frames, frame)
		wanted := 0.0
		for _, action := range scene.Split(frame.Bodies[0].Action) {
			wanted += c.speeds[action]
		}
		speed += max(-0.4, min(0.2, wanted-speed))
		x += speed * step.Seconds()
	}
	return take
}

// takes are the teacher's, who reacts about 0.3 s late and misjudges each threshold by up to 6% in each take.
func (c *course) takes(t testing.TB, count int, seed uint64) (takes []*scene.Take) {
	for i := range uint64(count) {
		r, teacher := rand.New(rand.NewPCG(seed+i, 2)), combOf(t, c.teacher)
		for j := range teacher.Thresholds {
			teacher.Thresholds[j].Value *= between(r, 0.94, 1.06)
		}
		takes = append(takes, c.play(t, teacher, seed+i, 5+r.IntN(3)))
	}
	return takes
}

func (c *course) learn(t testing.TB, count int) *condnet.Comb {
	comb, err := learn.Comb(t.Context(), c.takes(t, count, 1), learn.Options{})
	require.NoError(t, err)
	return comb
}

// agreement is the share of frames, in scenes that were not taught, in which the pupil does what the teacher would.
func (c *course) agreement(t testing.TB, pupil *condnet.Comb) float64 {
	agreed, all := 0.0, 0.0
	for seed := range uint64(6) {
		take, teacher := c.play(t, pupil, 1000+seed, 0), automatonOf(t, combOf(t, c.teacher), 1000+seed)
		for i, view := range take.Views() {
			decision, err := teacher.Step(view)
			require.NoError(t, err)
			if all++; decision.Action() == take.Frames[i].Bodies[0].Action {
				agreed++
			}
		}
	}
	return agreed / all
}
