package learn_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

// Questions were tuned on lessons 0 to 6 of allCourses, and on some of lessons 0 to 7 of the live courses.
var firstLesson = flag.Int("lesson", 7, "the number of the first lesson that BenchmarkCoaching gives")

const coachedScenes = 10

// A way of coaching is what the teacher does after the first take.
type way struct {
	name           string
	asks, corrects bool
}

// A coaching adds up how the lessons of some courses went.
type coaching struct {
	ways             []way
	lessons, alone   int
	failed           map[way]int
	learning, asking time.Duration // where a question was looked for
}

// A pupil is what was learned from some takes.
type pupil struct {
	*learn.Result
	takes []*scene.Take
	took  time.Duration
}

func pupilOf(t testing.TB, takes ...*scene.Take) pupil {
	start := time.Now()
	result, err := learn.Learn(t.Context(), takes, learn.Options{})
	require.NoError(t, err)
	return pupil{result, takes, time.Since(start)}
}

// coached gives a pupil up to three more turns. In each the teacher answers the learner's question,
// or corrects it in the first of five practice scenes in which it goes wrong.
func (all *coaching) coached(t testing.TB, c *course, p pupil, lesson int, w way) pupil {
	const turns, practices, pressing = 3, 5, 0.3
	for turn := range turns {
		var question *learn.Question
		if w.asks {
			start := time.Now()
			question = questionOf(t, p)
			all.asking += time.Since(start)
			all.learning += p.took
		}
		var next *scene.Take
		for practice := 0; w.corrects && next == nil && practice < practices; practice++ {
			if seed := uint64(50000 + 100*lesson + practices*turn + practice); c.fails(t, p.Comb, seed) {
				next = c.correction(t, p.Comb, seed)
			}
		}
		if question != nil && (next == nil || turn == 0 && question.Doubt > pressing) {
			next = c.answer(t, question)
		}
		if next == nil {
			break
		}
		p = pupilOf(t, append(slices.Clip(p.takes), next)...)
	}
	return p
}

// give teaches one lesson in each way, and returns the failures after the take alone and after the first way.
func (all *coaching) give(b *testing.B, c *course, take *scene.Take, lesson int, failures func(*combs.Comb) int) (alone, coached int) {
	known := map[string]int{}
	judged := func(p pupil) int {
		text := string(p.Comb.Format())
		if _, isKnown := known[text]; !isKnown {
			known[text] = failures(combOf(b, text))
		}
		return known[text]
	}
	first := pupilOf(b, take)
	for _, w := range slices.Backward(all.ways) {
		coached = judged(all.coached(b, c, first, lesson, w))
		all.failed[w] += coached
	}
	all.lessons++
	all.alone += judged(first)
	return judged(first), coached
}

func (all *coaching) report(b *testing.B) {
	percent := func(failed int) float64 { return 100 * float64(failed) / float64(all.lessons*coachedScenes) }
	b.ReportMetric(percent(all.alone), "%failed-one-take")
	b.ReportMetric(all.asking.Seconds()/all.learning.Seconds(), "asking/learning")
	b.Logf("%d of %d scenes failed after one take; asking took %v, and learning %v", all.alone, all.lessons*coachedScenes, all.asking,
		all.learning)
	for _, w := range all.ways {
		b.ReportMetric(percent(all.failed[w]), "%failed-"+w.name)
		b.Logf("%d after %s", all.failed[w], w.name)
		if 2*all.failed[w] > all.alone {
			b.Errorf("the target for %s is at most half of the failures", w.name)
		}
	}
	if all.asking > all.learning {
		b.Error("the target is that asking takes no longer than learning")
	}
}

// BenchmarkCoaching counts failed scenes after one take, and after three questions too. In a live course the reference comb answers.
func BenchmarkCoaching(b *testing.B) {
	questions := way{name: "questions", asks: true}
	b.Run("plain", func(b *testing.B) {
		const lessons, seconds = 4, 25
		all := &coaching{ways: []way{questions, {"corrections", false, true}, {"both", true, true}}, failed: map[way]int{}}
		for b.Loop() {
			for _, c := range allCourses {
				short := c
				short.seconds = seconds
				for lesson := *firstLesson; lesson < *firstLesson+lessons; lesson++ {
					all.give(b, &c, short.takes(b, 1, uint64(10+lesson))[0], lesson, func(comb *combs.Comb) int {
						return c.failures(b, comb, coachedScenes)
					})
				}
			}
		}
		all.report(b)
	})
	b.Run("live", func(b *testing.B) {
		all := &coaching{ways: []way{questions}, failed: map[way]int{}}
		for b.Loop() {
			for _, c := range furtherCourses {
				alone, coached := all.give(b, &course{teacher: c.reference}, c.lesson(*firstLesson, 1)[0], *firstLesson, func(comb *combs.Comb) int {
					return int(math.Round(coachedScenes * (1 - c.share(b, comb, coachedScenes))))
				})
				if alone+coached > 0 {
					fmt.Printf("%-14s %2d failed after one take, %2d after the questions\n", c.name, alone, coached)
				}
			}
		}
		all.report(b)
	})
}
