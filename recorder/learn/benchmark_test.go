package learn_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
)

var allCourses = []course{aisle, gates, battery, horn, beacon, host, sticky, greeter, juggler, patient, shy, wary,
	vault, night, shifts, bends, errands}

// coached gives a pupil that has had one take up to three more turns. In each the teacher answers the
// learner's question, or corrects it in the first of five practice scenes in which it goes wrong.
func (c *course) coached(b *testing.B, takes []*scene.Take, seed uint64, asks, corrects bool) *learn.Result {
	const turns, practices, pressing = 3, 5, 0.3
	for turn := uint64(0); ; turn++ {
		result, err := learn.Learn(b.Context(), takes, learn.Options{})
		require.NoError(b, err)
		if turn == turns {
			return result
		}
		var question *learn.Question
		if asks {
			question, err = result.Question(b.Context())
			require.NoError(b, err)
		}
		var next *scene.Take
		for practice := uint64(0); corrects && next == nil && practice < practices; practice++ {
			if scene := 50000 + 100*seed + practices*turn + practice; c.fails(b, result.Comb, scene) {
				next = c.correction(b, result.Comb, scene)
			}
		}
		if question != nil && (next == nil || turn == 0 && question.Doubt > pressing) {
			next = c.answer(b, question)
		}
		if next == nil {
			return result
		}
		takes = append(slices.Clip(takes), next)
	}
}

// BenchmarkCoaching counts failed scenes after one short take, and after questions and corrections too.
func BenchmarkCoaching(b *testing.B) {
	const lessons, scenes, seconds = 4, 10, 25
	ways := []struct {
		name           string
		asks, corrects bool
	}{{"one-take", false, false}, {"questions", true, false}, {"corrections", false, true}, {"both", true, true}}
	failed := make([]float64, len(ways))
	for b.Loop() {
		clear(failed)
		for _, c := range allCourses {
			for lesson := range uint64(lessons) {
				short := c
				short.seconds = seconds
				for i, way := range ways {
					failed[i] += float64(c.failures(b, c.coached(b, short.takes(b, 1, 10+lesson), lesson, way.asks, way.corrects).Comb, scenes))
				}
			}
		}
	}
	for i, way := range ways {
		b.ReportMetric(100*failed[i]/float64(len(allCourses)*lessons*scenes), "%failed-"+way.name)
	}
	if failed[3] > failed[0]/2 {
		b.Errorf("coaching leaves %g of %g failures; the target is at most half", failed[3], failed[0])
	}
}

// BenchmarkCourses reports the share of new scenes that are passed after whole takes.
func BenchmarkCourses(b *testing.B) {
	const lessons, scenes = 3, 10
	for _, takes := range []int{1, 2, 5} {
		b.Run(fmt.Sprint(takes, "-takes"), func(b *testing.B) {
			var failed []int
			for b.Loop() {
				failed = make([]int, len(allCourses))
				for i, c := range allCourses {
					for lesson := range uint64(lessons) {
						failed[i] += c.failures(b, learned(b, c.takes(b, takes, 20+10*lesson), learn.Options{}), scenes)
					}
				}
			}
			total := 0
			for _, count := range failed {
				total += count
			}
			b.Log("failed scenes by course:", failed)
			b.ReportMetric(100-100*float64(total)/float64(len(failed)*lessons*scenes), "%passed")
		})
	}
}

// busy has four teeth among twenty bodies of six kinds.
var busy = course{seconds: 40, speeds: map[string]float64{"roll": 3, "creep": 1.5},
	teacher: `agent robot
  near 5 m
  medium 12 m
  path 2 m
tooth a
  when a forklift is in front and near
  do wait
tooth b
  when a gate is "closed" and ahead and near
  do wait
tooth c
  when a forklift is in front and within medium
  do creep
tooth d
  when a cat is near
  do hoot
otherwise roll`,
	cast: func(r *rand.Rand) staging {
		forklifts, doors, others := aisle.cast(r), gates.cast(r), []staging{stall("").cast(r), stall("").cast(r)}
		return func(t float64, me *scene.Body) []scene.Body {
			bodies := slices.Concat(forklifts(t, me), doors(t, me), others[0](t, me), others[1](t, me), []scene.Body{body("post", "post", 30, 3)})
			for i := range bodies {
				bodies[i].ID += fmt.Sprint("-", i)
			}
			return bodies
		}
	}}

// timed learns from takes, and returns the time taken and the most memory that the program held meanwhile.
func timed(b *testing.B, takes []*scene.Take) (time.Duration, uint64) {
	runtime.GC()
	held, peak := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}, uint64(0)
	start := time.Now()
	comb := learned(b, takes, learn.Options{Progress: func(float64) {
		metrics.Read(held)
		peak = max(peak, held[0].Value.Uint64()-held[1].Value.Uint64())
	}})
	took := time.Since(start)
	require.Len(b, comb.Teeth, 4, "%s", comb.Format())
	return took, peak
}

func BenchmarkLearning(b *testing.B) {
	var few, many time.Duration
	var memory uint64
	for b.Loop() {
		debug.FreeOSMemory()
		few, memory = timed(b, busy.takes(b, 5, 1))
		many, _ = timed(b, busy.takes(b, 50, 1))
	}
	speed, growth := 5*busy.seconds/few.Seconds(), float64(many)/float64(few)
	b.ReportMetric(speed, "times-real-time")
	b.ReportMetric(float64(memory)/1e6, "MB")
	b.ReportMetric(growth, "50/5-takes")
	if speed < 50 || memory > 300e6 || growth > 12 {
		b.Errorf("%.0f times real time, %d MB, and %.1f times the time for 10 times the takes; the targets are 50, 300 and 12",
			speed, memory/1e6, growth)
	}
}
