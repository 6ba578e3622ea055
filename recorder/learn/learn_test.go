package learn_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

func teethOf(comb *combs.Comb) (teeth []string) {
	for _, tooth := range comb.Teeth {
		teeth = append(teeth, tooth.Situation()+" => "+tooth.Reaction())
	}
	return teeth
}

// assertTeeth matches each tooth, in plain words, with a pattern.
func assertTeeth(t *testing.T, comb *combs.Comb, patterns ...string) {
	t.Helper()
	teeth := teethOf(comb)
	require.Len(t, teeth, len(patterns), "%s", comb.Format())
	for i, pattern := range patterns {
		assert.Regexp(t, "^"+pattern+"$", teeth[i])
	}
}

func TestThePupilLearnsTheTeethThatWereMeant(t *testing.T) {
	for name, c := range map[string]struct {
		course
		teeth []string
	}{
		"a body in the way":  {aisle, []string{`a forklift is in front and near => wait`}},
		"a state":            {gates, []string{`a “closed” gate is ahead and near => wait`}},
		"a variable":         {battery, []string{`my charge is at most (2[89]|3[0-2]) => crawl`}},
		"an event":           {horn, []string{`a foreman is emitting “whistle” => freeze for (2\.[89]|3|3\.[12]) s`}},
		"two channels":       {beacon, []string{`a forklift is in front and near => wait`, `a forklift is in front and within medium => flash`}},
		"two distances":      {host, []string{`a guest is near => serve`, `a guest is within medium => smile`}},
		"a wider release":    {sticky, []string{`a guest is near => follow, and keep on while it is within medium`}},
		"a sequence":         {greeter, []string{`a guest is near => wave for 1\.[3-7]5? s then bow for (0\.[89].?|1|1\.[0-2]5?) s then chat`}},
		"a loop":             {juggler, []string{`a guest is near => repeat \(toss for 1 s then spin for 1\.5 s\)`}},
		"for a while":        {patient, []string{`a guest is near for at least 2\.[2-8] s => offer`}},
		"an absence":         {shy, []string{`a guest is near and no cat is (near|within medium) => chat`}},
		"a speed":            {wary, []string{`a guest is fast and near => duck`}},
		"two other bodies":   {vault, []string{`a guest is within (3\.[6-9]|4|4\.[24]) m of a safe => alarm`}},
		"the world":          {night, []string{`the world's light is at most (2[89]|3[0-2]) => glow`}},
		"a phase":            {shifts, []string{`the phase is open, and a guest is near => serve`}},
		"the path ahead":     {bends, []string{`a crate is on my path and near => hoot`}},
		"the game's actions": {errands, []string{`a cook is emitting “order” => fetch then deliver, to the end`}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			comb := c.learn(t, 3)
			assertTeeth(t, comb, c.teeth...)
			assert.Equal(t, combOf(t, c.teacher).Default(), comb.Default())
			assert.LessOrEqual(t, c.failures(t, comb, 4), 1)
		})
	}
}

func TestDifferentAnswersToOneSituationAreARandomChoice(t *testing.T) {
	assertTeeth(t, fickle.learn(t, 4), `a guest is near => either [3-7]\d% nod or wave`)
}

func TestADefaultCanBeALoop(t *testing.T) {
	comb := new(stall("tooth t\n when a guest is within 8 m\n do serve\notherwise repeat (wipe for 1.5 s then rest for 1 s)")).learn(t, 2)
	assertTeeth(t, comb, `a guest is near => serve`)
	assert.Equal(t, "repeat (wipe for 1.5 s then rest for 1 s)", comb.Default())
}

func TestOneToothServesTwoChannels(t *testing.T) {
	c := aisle.taughtBy("agent robot\n near 6 m\n path 2 m\n channel lamp: flash\ntooth t\n when a forklift is in front and near\n" +
		" do wait\n do flash for 1 s\notherwise roll")
	comb := learned(t, c.takes(t, 2, 1), learn.Options{Channels: map[string]string{"roll": "wheels", "wait": "wheels", "flash": "lamp"}})
	assert.Zero(t, c.failures(t, comb, 3), "%s", comb.Format())
	c = aisle.taughtBy(strings.Replace(c.teacher, " for 1 s", "", 1))
	assertTeeth(t,
		learned(t, c.takes(t, 2, 1), learn.Options{Channels: map[string]string{"roll": "wheels", "wait": "wheels", "flash": "lamp"}}),
		`a forklift is in front and near => wait, and meanwhile flash`)
}

func TestASlowDesignersReactionIsAllowedFor(t *testing.T) {
	slow := host
	slow.slower = 10
	result, err := learn.Learn(t.Context(), slow.takes(t, 2, 1), learn.Options{})
	require.NoError(t, err)
	assert.InDelta(t, 0.8, result.Reaction.Seconds(), 0.11)
	assertTeeth(t, result.Comb, `a guest is near => serve`, `a guest is within medium => smile`)
	assert.InEpsilon(t, 6, result.Comb.Thresholds.Value("near", ""), 0.1)
}

func TestANoisyTrackerMakesNoFlicker(t *testing.T) {
	noisy := host
	noisy.noise = 0.08
	result, err := learn.Learn(t.Context(), noisy.takes(t, 2, 1), learn.Options{})
	require.NoError(t, err)
	assert.InEpsilon(t, noisy.noise, result.Noise, 0.15)
	assertTeeth(t, result.Comb, `a guest is near => serve`, `a guest is within medium => smile`)

	noisy.cast = func(*rand.Rand) staging {
		return func(float64, *scene.Body) []scene.Body {
			return []scene.Body{body("guest", "guest", 1+result.Comb.Thresholds.Value("near", ""), 0)} // just at the boundary
		}
	}
	var actions []string
	for _, frame := range noisy.play(1, driving(t, result.Comb, 0, 0)).Frames {
		actions = append(actions, frame.Bodies[0].Action)
	}
	assert.LessOrEqual(t, len(slices.Compact(actions)), 2)
}

// pair has a guest and a cat that come and go together, so that either explains the takes.
var pair = course{teacher: oneTooth("near 12 m", "a cat is near", "serve"), seconds: 40, cast: func(r *rand.Rand) staging {
	guest := visiting(r, "guest", 2, 5)
	return func(t float64, me *scene.Body) []scene.Body {
		g := guest(t, me.Position)
		return []scene.Body{g, body("cat", "cat", 1.3*g.Position.X, 1.3*g.Position.Y)}
	}
}}

func TestTheDesignerSaysWhichBodyWasTheCause(t *testing.T) {
	assertTeeth(t, pair.learn(t, 1), `a guest is near => serve`)
	assertTeeth(t, learned(t, pair.takes(t, 1, 1), learn.Options{Without: []string{"guest"}}), `a cat is near => serve`)
	for name, point := range map[string]func(me *scene.Body, id string){
		"this is why": func(me *scene.Body, id string) { me.Why = id },
		"its target":  func(me *scene.Body, id string) { me.Target = id },
	} {
		takes := pair.takes(t, 1, 1)
		for _, frame := range takes[0].Frames {
			if me := &frame.Bodies[0]; me.Action == "serve" {
				point(me, "cat")
			}
		}
		t.Run(name, func(t *testing.T) { assertTeeth(t, learned(t, takes, learn.Options{}), `a cat is near => serve`) })
	}
}

func TestProgressRisesToTheEnd(t *testing.T) {
	var shares []float64
	learned(t, beacon.takes(t, 2, 1), learn.Options{Progress: func(done float64) { shares = append(shares, done) }})
	assert.IsNonDecreasing(t, shares)
	assert.InDelta(t, 1, shares[len(shares)-1], 1e-9)
}

func TestTheSameTakesGiveTheSameComb(t *testing.T) {
	assert.Equal(t, string(beacon.learn(t, 2).Format()), string(beacon.learn(t, 2).Format()))
}

func TestAStrayKeyEarnsNoTooth(t *testing.T) {
	takes := aisle.takes(t, 2, 1)
	for i := 30; i < 38; i++ {
		takes[0].Frames[i].Bodies[0].Action = "wait"
	}
	comb, err := learn.Comb(t.Context(), takes, learn.Options{})
	require.NoError(t, err)
	assert.Equal(t, teethOf(aisle.learn(t, 2)), teethOf(comb))
}

func TestTakesThatTeachNothingAreRefused(t *testing.T) {
	idle := &scene.Take{Name: "idle.csv", Frames: []scene.Frame{{Bodies: []scene.Body{{ID: "me"}}}}}
	_, err := learn.Comb(t.Context(), []*scene.Take{idle}, learn.Options{})
	assert.ErrorContains(t, err, "idle.csv: the trainee performs no action")
	_, err = learn.Comb(t.Context(), nil, learn.Options{})
	assert.ErrorContains(t, err, "no takes")
}

func TestLearningCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := learn.Comb(ctx, aisle.takes(t, 1, 1), learn.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
