package learn_test

import (
	"math"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
)

func courseNamed(name string) *liveCourse {
	return &furtherCourses[slices.IndexFunc(furtherCourses, func(c liveCourse) bool { return c.name == name })]
}

func TestOneTakeTeachesErrandsMemoryAndRicherConditions(t *testing.T) {
	for name, wanted := range map[string][]string{
		"diver":        {`do ascend until a bell is within [.\d]+ m then breathe until my air >= \d+ then dive until a reef is within`},
		"sheepdog":     {`repeat \("to pen" until a pen .* "to trough" until a trough .* "to oak" until an oak`, `resume`},
		"fencer":       {`lunge until I am there then thrust for 0\.\d+ s then withdraw until no rival`},
		"toy":          {`phases "at first", "after clap"`, `enter "after clap"`, `enter "at first"`},
		"express":      {`when a cutoff is`, `hold until a resume is`},
		"horse":        {`emitting "bite"`, `cooldown [34]`},
		"photographer": {`once each`, `do snap for 0\.\d+ s`},
		"doorman":      {`in "after knock 2"\n.*"knock"\n  enter "at first"\n  do open`},
		"umpire":       {`"rally"\n  enter "at first"`},
		"inspector":    {`once each`, `approach until I am there`},
		"watchman":     {`do search\n  hold [45][.\d]* s longer`},
		"cleric":       {`cooldown [34]`},
		"boxer":        {`repeat \(jab .* cover .* jab .* cover .* hook [^)]*\)`},
		"dragon":       {`repeat \(breathe .* pant `, `claw`},
		"cyclist":      {`I am slower than 4\.\d m/s`},
		"nozzle":       {`"burnt"`, `near 0\.0[34]`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := courseNamed(name)
			comb := learned(t, []*scene.Take{c.take(1)}, learn.Options{})
			for _, pattern := range wanted {
				assert.Regexp(t, pattern, string(comb.Format()))
			}
			assert.Positive(t, c.share(t, comb, 2), "%s", comb.Format())
		})
	}
}

// knocked has a visitor knock every 4 s, and the agent answer each knock for 1.5 s as the function says.
func knocked(answer func(knock int) string) []*scene.Take {
	return acted(60, func(t float64, me *scene.Body) []scene.Body {
		visitor, knock := body("visitor", "visitor", 3, 0), int(t/4)
		since := t - 4*float64(knock) - 1 - math.Mod(float64(knock)*0.37, 1)
		if during(since, 0, 0.049) {
			visitor.Events = []scene.Event{{Name: "knock"}}
		}
		me.Action = "sit"
		if during(since, 0.3, 1.8) {
			me.Action = answer(knock)
		}
		return []scene.Body{visitor}
	})
}

func TestACountIsLearnedAndLearnedAgain(t *testing.T) {
	takes := knocked(func(knock int) string { return []string{"sigh", "sigh", "open"}[knock%3] })
	comb := learned(t, takes, learn.Options{})
	require.True(t, comb.HasLearnedPhases(), "%s", comb.Format())
	assert.Len(t, comb.Phases, 3)
	evidence, err := learn.Weigh(t.Context(), comb, takes, learn.Options{})
	require.NoError(t, err)
	assert.Equal(t, []float64{1}, evidence.Explained, "the runtime goes through the phases as the search does")

	plain := learned(t, knocked(func(int) string { return "open" }), learn.Options{Into: comb, Change: learn.Relearn})
	assert.Empty(t, plain.Phases)
	assert.Len(t, plain.Teeth, 1)
}

func TestOneValueIsComparedWithAnother(t *testing.T) {
	takes := acted(60, func(t float64, me *scene.Body) []scene.Body {
		own := func(t float64) float64 { return 50 + 40*math.Sin(t/2.3) }
		theirs := func(t float64) float64 { return 50 + 40*math.Sin(t/3.7+2) }
		bear := body("bear", "bear", 4, 0)
		me.Vars, bear.Vars = map[string]scene.Value{"might": {Number: own(t)}}, map[string]scene.Value{"might": {Number: theirs(t)}}
		me.Action = "stand"
		if own(t-0.3) < theirs(t-0.3) {
			me.Action = "yield"
		}
		return []scene.Body{bear}
	})
	assert.Regexp(t, `its might [<>]=? my might`, string(learned(t, takes, learn.Options{}).Format()))
}

func TestNoCombExplainsByLuckOrByDoingNothing(t *testing.T) {
	takes := knocked(func(knock int) string { return []string{"sigh", "open"}[knock*knock/3%2] })
	for text, most := range map[string]float64{
		"otherwise sit": 0,
		"otherwise repeat (sit for 2 s then sigh for 1 s then open for 1 s)":                                   0.1,
		"tooth t\nwhen a visitor is emitting \"knock\"\ndo either sigh or open\nhold for 1.5 s\notherwise sit": 0.7,
	} {
		evidence, err := learn.Weigh(t.Context(), combOf(t, text), takes, learn.Options{})
		require.NoError(t, err)
		assert.LessOrEqual(t, evidence.Explained[0], most, text)
	}
}

func TestTheTimeBeforeTheFirstKeyTeachesNothing(t *testing.T) {
	takes := knocked(func(int) string { return "open" })
	for i := range takes[0].Frames {
		if frame := &takes[0].Frames[i]; frame.Time < 8*scene.Second || frame.Time > 52*scene.Second {
			frame.Bodies[0].Action = ""
		}
	}
	assert.Len(t, learned(t, takes, learn.Options{}).Teeth, 1)
}

func TestOneActionAimedAtPlaceAfterPlaceIsARound(t *testing.T) {
	places := []scene.Body{body("gate", "post", 8, 0), body("well", "post", 8, 9), body("barn", "post", -3, 5)}
	var here r3.Vector
	leg := 0
	takes := acted(50, func(t float64, me *scene.Body) []scene.Body {
		fox := body("fox", "fox", 4, 4+40*math.Abs(math.Sin(t/5+1)))
		me.Action, me.Target = "shout", ""
		if fox.Position.Distance(here) > 12 {
			way := places[leg].Position.Sub(here)
			here, me.Action, me.Target = here.Add(way.Normalize().Mul(0.12)), "walk", places[leg].ID
			if way.Norm() < 1.4 {
				leg = (leg + 1) % len(places)
			}
		}
		me.Position = here
		return append([]scene.Body{fox}, places...)
	})
	text := string(learned(t, takes, learn.Options{}).Format())
	assert.Contains(t, text, "do repeat (walk at #gate until I am there then walk at #well until I am there then "+
		"walk at #barn until I am there)\n  resume")
	assert.Contains(t, text, "when a fox is near")
}

func TestEvidenceCreditsAToothThatActsAsItLeavesItsPhase(t *testing.T) {
	c := courseNamed("doorman")
	evidence, err := learn.Weigh(t.Context(), combOf(t, c.reference), []*scene.Take{c.take(1)}, learn.Options{})
	require.NoError(t, err)
	assert.Greater(t, evidence.Explained[0], 0.9)
}

func TestTheLastOfThreeCommandsIsRemembered(t *testing.T) {
	c := courseNamed("spaniel")
	comb := learned(t, c.lesson(0, 2), learn.Options{})
	assert.Len(t, comb.Phases, 3)
	assert.Equal(t, 1.0, c.share(t, comb, 3), "%s", comb.Format())
}
