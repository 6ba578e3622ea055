package learn_test

import (
	"math"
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

func noted(takes []*scene.Take, senses string) []*scene.Take {
	for _, take := range takes {
		take.Notes["senses"] = senses
	}
	return takes
}

// spiedOn adds a hidden spy, who is close by just when the teacher is about to act.
func spiedOn(takes []*scene.Take, action string) []*scene.Take {
	for _, take := range takes {
		for i := range take.Frames {
			spy := body("spy", "spy", 40, 0)
			spy.HiddenFrom = "me"
			if take.Frames[min(i+6, len(take.Frames)-1)].Bodies[0].Action == action {
				spy.Position.X = 3
			}
			take.Frames[i].Bodies = append(take.Frames[i].Bodies, spy)
		}
	}
	return takes
}

func TestAHiddenBodyExplainsNothing(t *testing.T) {
	const senses, meant = "sight 50 m, memory 3 s", `a guest is near and no cat is .* => chat`
	takes := spiedOn(shy.takes(t, 3, 1), "chat")
	assertTeeth(t, learned(t, takes, learn.Options{}), `a spy .* => chat`)

	limits, err := combs.ParseSenses(senses)
	require.NoError(t, err)
	for _, options := range []learn.Options{{Senses: &limits},
		{Into: combOf(t, "agent robot\n senses "+senses+"\notherwise halt"), Change: learn.Relearn}} {
		comb := learned(t, takes, options)
		assertTeeth(t, comb, meant)
		assert.Equal(t, limits, comb.Senses)
	}
	comb := learned(t, noted(takes, senses), learn.Options{})
	assertTeeth(t, comb, meant)
	assert.Equal(t, limits, comb.Senses)
	assertTeeth(t, learned(t, takes, learn.Options{Senses: &scene.Senses{}}), `a spy .* => chat`)
}

func TestNotesOnSensesMustReadAndAgree(t *testing.T) {
	takes := noted(shy.takes(t, 2, 1), "sight 50 m")
	for note, want := range map[string]string{"sight 9 m": `take 2: it was recorded with the senses "sight 9 m", but take 1 with "sight 50 m"`,
		"site 9 m": `take 2: in its note on senses`} {
		takes[1].Notes["senses"] = note
		_, err := learn.Comb(t.Context(), takes, learn.Options{})
		assert.ErrorContains(t, err, want)
	}
}

const seeker = `agent robot
  senses sight 30 m, memory 4 s
  near 12 m
tooth a
  when a guest is near
  do greet
tooth b
  when a last seen guest is near
  do seek
otherwise idle`

// hideAndSeek has a guest who is out of sight for half of the time.
var hideAndSeek = course{teacher: seeker, seconds: 60, cast: func(r *rand.Rand) staging {
	guest, period := visiting(r, "guest", 1.5, 5), between(r, 11, 13)
	return func(t float64, me *scene.Body) []scene.Body {
		g := guest(t, me.Position)
		if math.Mod(t, period) > period/2 {
			g.HiddenFrom = "me"
		}
		return []scene.Body{g}
	}
}}

func TestLastSeenIsLearned(t *testing.T) {
	comb := learned(t, noted(hideAndSeek.takes(t, 5, 1), "sight 30 m, memory 4 s"), learn.Options{})
	assertTeeth(t, comb, `a guest is near => greet`, `a last seen guest is near => seek`)
	assert.Equal(t, "last seen guest: seek", comb.Teeth[1].Name)
	assert.Zero(t, hideAndSeek.failures(t, comb, 10))
}

func TestRememberedSceneryCountsOnlyIfAnActionIsForIt(t *testing.T) {
	const senses = "sight 15 m, field 120 degrees, memory 2 s"
	glancer := course{teacher: "agent robot\n senses " + senses +
		"\n channel head: glance\ntooth t\n when a last seen bush is present\n do glance\notherwise walk",
		seconds: 50, speeds: map[string]float64{"walk": 3},
		cast: func(*rand.Rand) staging { return func(float64, *scene.Body) []scene.Body { return nil } }}
	takes := noted(glancer.takes(t, 2, 1), senses)
	comb := learned(t, takes, learn.Options{})
	assert.NotContains(t, string(comb.Format()), "last seen")

	for _, take := range takes {
		for i, known := range take.Sensed("me", comb.Senses, nil).Views() {
			if me, bushes := &take.Frames[i].Bodies[0], known.OfKind("last seen bush"); scene.Has(me.Action, "glance") && len(bushes) > 0 {
				me.Target = bushes[0].ID
			}
		}
	}
	assertTeeth(t, learned(t, takes, learn.Options{}), `I remember where a bush was => glance`)
}

func TestASoundOutOfSightIsLearnedThoughItFallsBetweenSamples(t *testing.T) {
	takes := horn.takes(t, 2, 1)
	for _, senses := range []string{"hearing 500 m", "hearing 500 m, memory 9 s"} {
		assertTeeth(t, learned(t, noted(takes, senses), learn.Options{}), `a foreman is emitting “whistle” => freeze for (2\.[89]|3|3\.[12]) s`)
	}
}

func TestEvidenceGoesByTheCombsSenses(t *testing.T) {
	takes, comb := hideAndSeek.takes(t, 2, 1), combOf(t, seeker)
	evidence, err := learn.Weigh(t.Context(), comb, takes, learn.Options{})
	require.NoError(t, err)
	assert.Equal(t, []float64{1, 1}, evidence.Explained)
	assert.NotEmpty(t, evidence.Teeth[1].Supports)

	comb.Senses = scene.Senses{}
	evidence, err = learn.Weigh(t.Context(), comb, takes, learn.Options{})
	require.NoError(t, err)
	assert.NotEmpty(t, evidence.Teeth[0].Contradicts, "it greets a guest who is hidden")
}

func TestAQuestionTellsOnlyWhatIsSensedOrRemembered(t *testing.T) {
	asked, recalled := 0, 0
	for seed := range uint64(3) {
		takes := noted(spiedOn(hideAndSeek.takes(t, 1, seed), "seek"), "sight 30 m, memory 4 s")
		result, err := learn.Learn(t.Context(), takes, learn.Options{})
		require.NoError(t, err)
		q, err := result.Question(t.Context())
		require.NoError(t, err)
		if q == nil {
			continue
		}
		asked++
		assert.NotContains(t, q.Text, "spy")
		known := q.Scene.Sensed("me", result.Comb.Senses, nil)
		last := known.Views()[len(known.Frames)-1]
		assert.Equal(t, len(last.OfKind("guest")) > 0, strings.Contains(q.Text, "The guest is"), q.Text)
		assert.Equal(t, len(last.OfKind("last seen guest")) > 0, strings.Contains(q.Text, "You last saw the guest"), q.Text)
		recalled += len(last.OfKind("last seen guest"))
		answer := hideAndSeek.answer(t, q)
		assert.Equal(t, takes[0].Notes["senses"], answer.Notes["senses"])
		evidence, err := learn.Weigh(t.Context(), learned(t, slices.Concat(takes, []*scene.Take{answer}), learn.Options{}),
			[]*scene.Take{answer}, learn.Options{})
		require.NoError(t, err)
		assert.Greater(t, evidence.Explained[0], 0.7, q.Text)
	}
	assert.Positive(t, asked)
	assert.Positive(t, recalled)
}
