package learn_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
)

// These scripted takes have the habits of people at a keyboard: latched keys, keys pressed together, and second thoughts.

// sparred has a foe come and go. While it is there the agent runs up to it, strikes, backs off, and may then circle with two keys.
func sparred(seed uint64, circles bool) *scene.Take {
	r := rand.New(rand.NewPCG(seed, 1))
	gap, pace, since, action := 9.0, 3.0, 0.0, "patrol"
	return acted(30, func(t float64, me *scene.Body) []scene.Body {
		next, lasted := action, t-since
		switch {
		case !during(t, 3.3, 26.3):
			next = "patrol"
		case action == "chase" && gap <= 0:
			next = "back off"
		case action == "back off" && lasted > 1.2 && circles:
			next = "run+turn"
		case action == "patrol", action == "back off" && lasted > 1.2, action == "run+turn" && lasted > 1.6:
			next, pace = "chase", between(r, 1, 3)
		}
		if next != action {
			action, since = next, t
		}
		me.Action, me.Target = action, ""
		switch action {
		case "chase":
			gap, me.Target = gap-pace*step.Seconds(), "foe"
		case "back off":
			gap += pace * step.Seconds()
		}
		if action == "chase" && during(gap, 0.01, 0.4) {
			me.Action = "chase+strike"
		}
		me.Position.X = -1 - gap
		if !during(t, 3, 26) {
			return nil
		}
		return []scene.Body{body("foe", "foe", 0, 0)}
	})[0]
}

func TestAStepOfTwoKeysThatAnEarlierTakeLacksIsLearned(t *testing.T) {
	result, err := learn.Learn(t.Context(), []*scene.Take{sparred(1, false), sparred(2, true)}, learn.Options{})
	require.NoError(t, err)
	assert.True(t, result.Rehearsal[0].Passed(), "%+v %+v", result.Rehearsal[0], result.Rehearsal[1])
	assert.Equal(t, []string{"run", "turn"}, result.Rehearsal[0].Extra)
	assertTeeth(t, result.Comb, `a foe is .* => repeat \(chase until .*, then back off for 1\.\d s then run \+ turn for 1\.\d s\)`,
		`a foe is .* => strike .*`)
}

// Each strike costs the foe some health. The last time that it comes near, the designer lets it pass.
func TestALastExceptionIsNotPutDownToAValueThatOnlyFell(t *testing.T) {
	health, struck := 100.0, -1
	takes := acted(30, func(t float64, me *scene.Body) []scene.Body {
		visit, since := int(t/5), math.Mod(t, 5)-math.Mod(float64(int(t/5))*0.7, 1.5)
		foe := body("foe", "foe", 1.5+3*max(0, math.Abs(since-1.5)-0.5), 0)
		me.Action = ""
		if visit < 5 && during(since, 1.2, 1.4) {
			me.Action = "strike"
			if struck < visit {
				health, struck = health-10, visit
			}
		}
		foe.Vars = map[string]scene.Value{"health": {Number: health}}
		return []scene.Body{foe}
	})
	text := string(learned(t, takes, learn.Options{}).Format())
	assert.Contains(t, text, "do strike")
	assert.NotContains(t, text, "health")
}

func TestTheMomentForWhichATapFallsBackToALatchedKeyIsNoStep(t *testing.T) {
	takes := acted(14, func(t float64, me *scene.Body) []scene.Body {
		ball, owner := body("ball", "ball", 9, 0), body("owner", "owner", -4, 0)
		me.Action, me.Target = "sit", ""
		switch {
		case during(t, 2.3, 5.1), during(t, 5.25, 5.7):
			me.Action, me.Target = "chase", "ball"
			me.Position.X = min(8, me.Position.X+3*step.Seconds())
		case during(t, 5.1, 5.25):
			me.Action, me.State = "grab", "laden"
		case during(t, 5.7, 9.5):
			me.Action, me.Target = "return", "owner"
			me.Position.X = max(-3, me.Position.X-3*step.Seconds())
		}
		if during(t, 2, 2.049) {
			owner.Events = []scene.Event{{Name: "fetch"}}
		}
		return []scene.Body{ball, owner}
	})
	assert.Regexp(t, `do chase [^\n]*? then grab for [.\d]+ s then return`, string(learned(t, takes, learn.Options{}).Format()))
}

func TestLearningAgainAddsNoToothToUndoATypedNumber(t *testing.T) {
	c := stall(oneTooth("near 8 m", "a guest is near", "serve"))
	takes := c.takes(t, 2, 1)
	for _, typed := range []string{"within 16 m", "within 5 m"} {
		edited := combOf(t, strings.Replace(string(learned(t, takes, learn.Options{}).Format()), "guest is near", "guest is "+typed, 1))
		assertTeeth(t, learned(t, takes, learn.Options{Into: edited, Change: learn.Relearn}), "a guest is "+typed+" => serve")
	}
}

// The player moves once for each ball, at any moment, to where it will come down. So no stimulus goes with the keys.
func TestSteeringInFitsIsLearnedByWhatItBringsAbout(t *testing.T) {
	const flight, height, width, speed = 4.0, 12.0, 8.0, 10.0
	r := rand.New(rand.NewPCG(1, 1))
	across := func(t float64) float64 { return width * (math.Abs(math.Mod(0.55*t, 4)-2) - 1) }
	setsOff := map[int]float64{}
	takes := acted(50, func(t float64, me *scene.Body) []scene.Body {
		rally := int(t / flight)
		if setsOff[rally] == 0 {
			setsOff[rally] = flight*float64(rally) + between(r, 0.2, 2.2)
		}
		off := across(flight*float64(rally+1)) - me.Position.Y
		me.Size.Y, me.Action = 2, ""
		if t > setsOff[rally] && math.Abs(off) > 0.3 {
			me.Action = map[bool]string{true: "left", false: "right"}[off > 0]
			me.Position.Y += math.Copysign(speed*step.Seconds(), off)
		}
		ball := body("ball", "ball", 0.6+height*(1-math.Abs(2*math.Mod(t/flight, 1)-1)), across(t))
		ball.Size = ball.Size.Mul(0.2)
		return []scene.Body{ball}
	})
	assertTeeth(t, learned(t, takes, learn.Options{}), `a ball is to the right.* => right`, `a ball is to the left.* => left`)
}

// A foe stays in reach, and the designer strikes after pauses of 2.6 to 3.2 s.
func TestACooldownIsNotMuchLongerThanTheShortestPause(t *testing.T) {
	strikes := []float64{3.3, 6.7, 9.5, 12.9, 16.2, 19.0, 22.4}
	takes := acted(30, func(t float64, me *scene.Body) []scene.Body {
		me.Action = ""
		if slices.ContainsFunc(strikes, func(at float64) bool { return during(t, at, at+0.2) }) {
			me.Action = "strike"
		}
		if !during(t, 3, 24) {
			return nil
		}
		return []scene.Body{body("foe", "foe", 1.5, 0)}
	})
	assert.Regexp(t, `cooldown 2\.[3-7] s`, string(learned(t, takes, learn.Options{}).Format()))
}
