package learn_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

func questionOf(t testing.TB, p pupil) *learn.Question {
	question, err := p.Question(t.Context())
	require.NoError(t, err)
	return question
}

// questioned has a teacher answer up to three questions, by way of a file, and returns the pupil and the questions.
func (c *course) questioned(t *testing.T, take *scene.Take) (p pupil, asked []*learn.Question) {
	for p = pupilOf(t, take); len(asked) < 3; {
		question := questionOf(t, p)
		if question == nil {
			break
		}
		answer, err := tracks.Parse("answer.csv", tracks.Format(c.answer(t, question)))
		require.NoError(t, err)
		asked = append(asked, question)
		p = pupilOf(t, append(p.takes, answer)...)
	}
	require.NotEmpty(t, asked)
	return p, asked
}

func liveCourseNamed(name string) *liveCourse {
	return &furtherCourses[slices.IndexFunc(furtherCourses, func(c liveCourse) bool { return c.name == name })]
}

func TestQuestionsTellApartCombsThatFitEqually(t *testing.T) {
	p, asked := pair.questioned(t, pair.takes(t, 1, 1)[0])
	assertTeeth(t, p.Comb, `a cat is near => serve`)
	assert.ElementsMatch(t, []string{"serve", "idle"}, asked[0].Actions)
	assert.Regexp(t, `The (cat|guest) is [\d.]+ m away, (ahead|behind|level).* Do you `+asked[0].Actions[0]+`\?$`, asked[0].Text)
	assert.NotNil(t, asked[0].Scene.Frames[len(asked[0].Scene.Frames)-1].Body(asked[0].Body))
}

// twofold has a bell that rings whenever a drum beats, and a charge that rises and falls with the light.
var twofold = course{seconds: 40, cast: func(r *rand.Rand) staging {
	next := between(r, 3, 5)
	return func(t float64, me *scene.Body) []scene.Body {
		bell, drum := body("bell", "bell", 5, 2), body("drum", "drum", 5, -2)
		if t >= next {
			bell.Events, drum.Events = []scene.Event{{Name: "ring"}}, []scene.Event{{Name: "beat"}}
			next = t + between(r, 2.5, 7)
		}
		me.Vars = map[string]scene.Value{"charge": daylight(t)}
		return []scene.Body{bell, drum}
	}
}, world: func(t float64) map[string]scene.Value { return map[string]scene.Value{"light": daylight(t)} }}

func daylight(t float64) scene.Value { return scene.Value{Number: 50 + 45*math.Sin(t/2)} }

// Two teachers give the same take, so only questions can lead to the comb of each.
func TestQuestionsPartWhatWentTogetherInATake(t *testing.T) {
	const toggle = "agent robot\n phases dark, lit\ntooth a\n in dark\n when %[1]s\n enter lit\n" +
		"tooth b\n in lit\n when %[1]s\n enter dark\ntooth c\n in lit\n do glow\notherwise idle"
	events := []string{`a bell is emitting "ring"`, `a drum is emitting "beat"`}
	for _, c := range []struct {
		name, teacher, told string
		causes              []string
	}{
		{"variables", oneTooth("", "%s", "glow"), `Your charge is [\d.]+\. The world's light is [\d.]+\.`,
			[]string{"my charge <=", "world's light <="}},
		{"events", oneTooth("", "%s", "glow\n hold for 2 s"), `emitted "\w+" [\d., and]+ s ago\.`, events},
		{"phases", toggle, `^The scene began [\d.]+ s ago\.`, events},
	} {
		for i, cause := range c.causes {
			t.Run(c.name+"/"+cause, func(t *testing.T) {
				taught := twofold.taughtBy(fmt.Sprintf(c.teacher, strings.Replace(cause, "<=", "<= 40", 1)))
				p, asked := taught.questioned(t, taught.takes(t, 1, 0)[0])
				assert.Contains(t, string(p.Comb.Format()), cause)
				assert.NotContains(t, string(p.Comb.Format()), c.causes[1-i])
				assert.Regexp(t, c.told, asked[0].Text)
				assert.LessOrEqual(t, asked[0].Scene.Duration(), 15*scene.Second)
			})
		}
	}
}

func TestAQuestionTellsAllThatIsInItsScene(t *testing.T) {
	_, asked := shy.questioned(t, shy.takes(t, 1, 1)[0])
	for _, q := range asked {
		for _, b := range q.Scene.Frames[len(q.Scene.Frames)-1].Bodies[1:] {
			assert.Regexp(t, `(?i)`+b.Kind+`( \d)? is [\d.]+ m away`, q.Text)
		}
	}
}

func TestAQuestionsNumbersSuitItsScale(t *testing.T) {
	for name, told := range map[string]string{"nozzle": `is 0\.\d+ m away`, "express": `at \d\d+ m/s`} {
		text := questionOf(t, pupilOf(t, liveCourseNamed(name).lesson(0, 1)...)).Text
		assert.Regexp(t, told, text)
		assert.NotRegexp(t, `\de[+-]\d`, text)
	}
}

func TestAnAnswerSaysNothingOfOtherChannels(t *testing.T) {
	p := pupilOf(t, beacon.takes(t, 1, 1)...)
	question := questionOf(t, p)
	evidence, err := learn.Weigh(t.Context(), p.Comb, []*scene.Take{question.Answer(question.Actions[0])}, learn.Options{})
	require.NoError(t, err)
	for _, tooth := range evidence.Teeth {
		assert.Empty(t, tooth.Contradicts)
	}
	assert.Empty(t, evidence.Unexplained)
}

func TestTheSameTakesGiveTheSameQuestion(t *testing.T) {
	takes := shy.takes(t, 1, 1)
	assert.Equal(t, questionOf(t, pupilOf(t, takes...)), questionOf(t, pupilOf(t, takes...)))
}

func TestAskingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := pupilOf(t, shy.takes(t, 1, 1)...).Question(ctx)
	assert.ErrorIs(t, err, context.Canceled)
}
