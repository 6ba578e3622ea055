package learn_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

const step = 50 * scene.Millisecond

// A course is a behaviour to teach, and the scenes in which it shows. The agent travels along +X.
type course struct {
	teacher string             // a comb
	speeds  map[string]float64 // by action; others bring the agent to rest
	seconds float64
	noise   float64 // of the tracker, in metres
	slower  int     // steps by which the teacher reacts later than most
	world   func(t float64) map[string]scene.Value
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

func combOf(t testing.TB, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.Parse("teacher.comb", []byte(text))
	require.NoError(t, err)
	return comb
}

func automatonOf(t testing.TB, comb *combs.Comb, seed uint64) *condnet.Automaton {
	t.Helper()
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	return net.NewAutomaton("me", int64(seed))
}

// A driver gives the agent its action in each frame.
type driver func(view *scene.View, me *scene.Body)

// driving lets a comb drive, with its actions late by the given number of steps.
func driving(t testing.TB, comb *combs.Comb, seed uint64, late int) driver {
	automaton, phase := automatonOf(t, comb, seed), ""
	var decided []scene.Body
	return func(view *scene.View, me *scene.Body) {
		if me.Phase != phase && comb.Phases != nil {
			phase = me.Phase
			require.NoError(t, automaton.SetPhase(phase))
		}
		decision, err := automaton.Step(view)
		require.NoError(t, err)
		decided = append(decided, scene.Body{Action: decision.Action()})
		me.Action = decided[max(0, len(decided)-1-late)].Action
	}
}

// play runs one scene.
func (c *course) play(seed uint64, drive driver) *scene.Take {
	r, jitter := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 5))
	others, bushes := c.cast(r), scenery(r)
	var observer scene.Observer
	take, x, speed := &scene.Take{Name: fmt.Sprint("take ", seed), Notes: map[string]string{"trainee": "me"}}, 0.0, 0.0
	last := ""
	for now := scene.Time(0); now < scene.Seconds(c.seconds); now += step {
		me := body("me", "robot", x, 0)
		me.Action = last
		frame := scene.Frame{Time: now, Bodies: slices.Concat([]scene.Body{{}}, others(now.Seconds(), &me), bushes)}
		frame.Bodies[0] = me
		if c.world != nil {
			frame.Vars = c.world(now.Seconds() + float64(seed))
		}
		for i := range frame.Bodies {
			frame.Bodies[i].Position = frame.Bodies[i].Position.Add(r3.Vector{X: jitter.NormFloat64(), Y: jitter.NormFloat64()}.Mul(c.noise))
		}
		drive(observer.Observe(&frame), &frame.Bodies[0])
		take.Frames, last = append(take.Frames, frame), frame.Bodies[0].Action
		wanted := 0.0
		for _, action := range scene.Split(last) {
			wanted += c.speeds[action]
		}
		speed += max(-0.4, min(0.2, wanted-speed))
		x += speed * step.Seconds()
	}
	return take
}

// scaled returns the teacher with its thresholds misjudged.
func (c *course) scaled(t testing.TB, factor func() float64) *combs.Comb {
	teacher := combOf(t, c.teacher)
	for i := range teacher.Thresholds {
		teacher.Thresholds[i].Value *= factor()
	}
	return teacher
}

// takes are the teacher's, who reacts about 0.3 s late and misjudges each threshold by up to 6% in each take.
func (c *course) takes(t testing.TB, count int, seed uint64) (takes []*scene.Take) {
	for i := range uint64(count) {
		r := rand.New(rand.NewPCG(seed+i, 2))
		teacher := c.scaled(t, func() float64 { return between(r, 0.94, 1.06) })
		takes = append(takes, c.play(seed+i, driving(t, teacher, seed+i, c.slower+5+r.IntN(3))))
	}
	return takes
}

func learned(t testing.TB, takes []*scene.Take, options learn.Options) *combs.Comb {
	t.Helper()
	comb, err := learn.Comb(t.Context(), takes, options)
	require.NoError(t, err)
	return combOf(t, string(comb.Format()))
}

func (c *course) learn(t testing.TB, count int) *combs.Comb {
	return learned(t, c.takes(t, count, 1), learn.Options{})
}

// taughtBy is the course with another teacher.
func (c course) taughtBy(teacher string) *course {
	c.teacher = teacher
	return &c
}

// fails reports whether the pupil, in one scene, does for over half a second what the teacher
// would not have done within 0.4 s, even with thresholds a fifth smaller or a quarter larger.
func (c *course) fails(t testing.TB, pupil *combs.Comb, seed uint64) bool {
	const slack, grace = 8, 10 // steps
	var watchers []driver
	for _, factor := range []float64{0.8, 1, 1.25} {
		watchers = append(watchers, driving(t, c.scaled(t, func() float64 { return factor }), seed, 0))
	}
	var allowed [][]string
	drive := driving(t, pupil, seed, 0)
	take := c.play(seed, func(view *scene.View, me *scene.Body) {
		allowed = append(allowed, nil)
		for _, watch := range watchers {
			watch(view, me)
			allowed[len(allowed)-1] = append(allowed[len(allowed)-1], me.Action)
		}
		drive(view, me)
	})
	streak := 0
	for i, frame := range take.Frames {
		streak++
		if slices.Contains(slices.Concat(allowed[max(0, i-slack):min(len(allowed), i+slack+1)]...), frame.Bodies[0].Action) {
			streak = 0
		} else if streak > grace {
			return true
		}
	}
	return false
}

// failures counts those among so many scenes that were not taught.
func (c *course) failures(t testing.TB, pupil *combs.Comb, scenes uint64) (count int) {
	for seed := range scenes {
		if c.fails(t, pupil, 100000+seed) {
			count++
		}
	}
	return count
}

// correction lets the pupil drive while the teacher watches. When it has been wrong for half a second,
// the teacher takes the controls, and hands them back two seconds after the two agree again.
func (c *course) correction(t testing.TB, pupil *combs.Comb, seed uint64) *scene.Take {
	const patience, aftermath = 10, 40 // steps
	drive, watch, teach := driving(t, pupil, seed, 0), driving(t, combOf(t, c.teacher), seed, 0), driving(t, combOf(t, c.teacher), seed, 6)
	wrong, holding := 0, 0
	return c.play(seed, func(view *scene.View, me *scene.Body) {
		var own, right, shown string
		for action, driver := range map[*string]driver{&own: drive, &right: watch, &shown: teach} {
			driver(view, me)
			*action = me.Action
		}
		wrong++
		if own == right {
			wrong = 0
		}
		holding--
		if wrong > patience || holding > 0 && wrong > 0 {
			holding = aftermath
		}
		me.Action, me.Unattended = shown, holding <= 0
		if me.Unattended {
			me.Action = own
		}
	})
}

// answer is what the teacher would do at the end of a question's scene.
func (c *course) answer(t testing.TB, q *learn.Question) *scene.Take {
	teach, me := driving(t, combOf(t, c.teacher), 0, 0), scene.Body{}
	for _, view := range q.Scene.Views() {
		me = *view.Body("me").Body
		teach(view, &me)
	}
	at := slices.IndexFunc(q.Actions, func(action string) bool { return scene.Has(me.Action, action) })
	if at < 0 && len(scene.Split(me.Action)) == 1 && !slices.Contains(q.Actions, "") { // one that no take has shown
		return q.Answer(me.Action)
	} else if at < 0 {
		return q.Answer("")
	}
	return q.Answer(q.Actions[at])
}
