package learn_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

var allCourses = []course{aisle, gates, battery, horn, beacon, host, sticky, greeter, juggler, patient, shy, wary,
	vault, night, shifts, bends, errands}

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

// timed is costOfLearning for takes that must teach so many teeth.
func timed(b *testing.B, takes []*scene.Take, teeth int) (time.Duration, uint64) {
	comb, took, peak := costOfLearning(b, takes)
	require.Len(b, comb.Teeth, teeth, "%s", comb.Format())
	return took, peak
}

// costOfLearning learns from takes, and returns the time taken and the most memory that the program held meanwhile.
func costOfLearning(b *testing.B, takes []*scene.Take) (*combs.Comb, time.Duration, uint64) {
	runtime.GC()
	held, peak := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}, uint64(0)
	start := time.Now()
	comb := learned(b, takes, learn.Options{Progress: func(float64) {
		metrics.Read(held)
		peak = max(peak, held[0].Value.Uint64()-held[1].Value.Uint64())
	}})
	return comb, time.Since(start), peak
}

// cluttered has one tooth, among bodies that wander and variables that drift to no purpose.
func cluttered(bodies, variables int) *course {
	c := stall(oneTooth("near 8 m", "a guest is near", "serve"))
	plain := c.cast
	c.cast = func(r *rand.Rand) staging {
		others, paces := plain(r), make([]float64, 2*bodies+variables)
		for i := range paces {
			paces[i] = between(r, 0.05, 0.5)
		}
		return func(t float64, me *scene.Body) []scene.Body {
			all := others(t, me)
			for i := range bodies {
				all = append(all, body(fmt.Sprint("hen", i), "hen", 25*math.Sin(paces[2*i]*t+float64(i)), 25*math.Cos(paces[2*i+1]*t)))
			}
			me.Vars = map[string]scene.Value{}
			for i, pace := range paces[2*bodies:] {
				me.Vars[fmt.Sprint("v", i)] = scene.Value{Number: 50 + 50*math.Sin(pace*t+float64(i))}
			}
			return all
		}
	}
	return &c
}

// BenchmarkClutter gives what ten times the bodies, and ten times the variables, cost.
func BenchmarkClutter(b *testing.B) {
	for b.Loop() {
		debug.FreeOSMemory()
		few, little := timed(b, cluttered(10, 10).takes(b, 2, 1), 1)
		for name, c := range map[string]*course{"bodies": cluttered(100, 10), "variables": cluttered(10, 100)} {
			debug.FreeOSMemory()
			many, much := timed(b, c.takes(b, 2, 1), 1)
			reportGrowth(b, name, float64(many)/float64(few), float64(much)/float64(little))
		}
	}
}

func reportGrowth(b *testing.B, of string, time, memory float64) {
	b.Logf("ten times the %s: %.1f times the time, and %.1f times the memory", of, time, memory)
	if max(time, memory) > 12 {
		b.Error("the target is 12 at most")
	}
}

func BenchmarkLearning(b *testing.B) {
	for b.Loop() {
		debug.FreeOSMemory()
		few, little := timed(b, busy.takes(b, 5, 1), 4)
		many, much := timed(b, busy.takes(b, 50, 1), 4)
		speed := 5 * busy.seconds / few.Seconds()
		b.Logf("%.0f times real time, in %d MB", speed, little/1e6)
		if speed < 50 || little > 300e6 {
			b.Error("the targets are 50 times and 300 MB")
		}
		reportGrowth(b, "takes", float64(many)/float64(few), float64(much)/float64(little))
	}
}
