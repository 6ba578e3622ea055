package learn_test

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
)

const standsStill = "agent robot\notherwise stand still"

// eachMovingCourse goes by number, so that those set aside stay unnamed. A check must not print what a course holds.
func eachMovingCourse(t *testing.T, check func(t *testing.T, c *movingCourse)) {
	for i, c := range slices.Concat(movingCourses, movingAside) {
		t.Run(fmt.Sprint(i), func(t *testing.T) { check(t, &c) })
	}
}

// withoutEachTooth lists the reference as it is with one tooth left out.
func (c *movingCourse) withoutEachTooth(t testing.TB) (lacking []*combs.Comb) {
	for tooth := range combOf(t, c.reference).Teeth {
		comb := combOf(t, c.reference)
		comb.Teeth = slices.Delete(comb.Teeth, tooth, tooth+1)
		lacking = append(lacking, comb)
	}
	return lacking
}

func TestMovingCoursesAreFairAndStrict(t *testing.T) {
	eachMovingCourse(t, func(t *testing.T, c *movingCourse) {
		take := c.take(0, stick)
		for _, button := range c.buttons {
			assert.GreaterOrEqual(t, presses(take, button.action), 2, "a take shows each button twice")
		}
		failed := func(pupil *combs.Comb) uint64 { return uint64(len(c.faults(t, pupil, *fairScenes))) }
		assert.Zero(t, failed(combOf(t, c.reference)), "the reference passes")
		assert.Equal(t, *fairScenes, failed(combOf(t, standsStill)), "standing still fails")
		for tooth, lacking := range c.withoutEachTooth(t) {
			assert.NotZero(t, failed(lacking), "the reference fails without tooth %d", tooth)
		}
	})
}

// A schooling is how many takes a course is taught by, and what they are made with.
type schooling struct {
	name  string
	takes int
	with  device
}

var schoolings = []schooling{
	{"1-take", 1, stick}, {"2-takes", 2, stick}, {"2-takes-keys", 2, eightKeys}, {"2-takes-tracker", 2, trackedStick},
}

// score is the mean share of new scenes that are passed. A refusal to learn passes none.
func (c *movingCourse) score(b *testing.B, s schooling, open bool) (mean float64) {
	for learning := range learnings {
		var takes []*scene.Take
		for i := range s.takes {
			takes = append(takes, c.take(uint64(100*learning+i), s.with))
		}
		comb, err := learn.Comb(b.Context(), takes, learn.Options{})
		if open {
			keep(b, fmt.Sprintf("%s-%s-%d", c.name, s.name, learning+1), takes, comb, err)
		}
		if err != nil {
			continue
		}
		faults := c.faults(b, combOf(b, string(comb.Format())), judgedScenes)
		mean += (1 - float64(len(faults))/judgedScenes) / learnings
		if open && *keepFolder != "" && len(faults) > 0 {
			fmt.Printf("It fails %d of %d scenes.\n%s\n\n", len(faults), judgedScenes, strings.Join(faults[:min(3, len(faults))], "\n"))
		}
	}
	return mean
}

// measureMovement names no course unless they are open.
func measureMovement(b *testing.B, courses []movingCourse, open bool) {
	for _, s := range schoolings {
		b.Run(s.name, func(b *testing.B) {
			var mean, worst float64
			for b.Loop() {
				mean, worst = 0, 1
				for _, c := range courses {
					share := c.score(b, s, open)
					mean += share / float64(len(courses))
					worst = min(worst, share)
					if open {
						fmt.Printf("%-10s %-10s %-16s %5.1f%%\n", c.name, c.kind, s.name, 100*share)
					}
				}
			}
			b.ReportMetric(100*mean, "%passed")
			b.ReportMetric(100*worst, "%worst-course")
		})
	}
}

// chosenMovingCourses are those that the flag names, or else all that the learner may be tuned on.
func chosenMovingCourses(b *testing.B) (courses []movingCourse) {
	if *onlyCourses == "" {
		return movingCourses
	}
	for name := range strings.SplitSeq(*onlyCourses, ",") {
		at := slices.IndexFunc(movingCourses, func(c movingCourse) bool { return c.name == name })
		require.GreaterOrEqual(b, at, 0, "there is no course %q in movement_courses_test.go", name)
		courses = append(courses, movingCourses[at])
	}
	return courses
}

// BenchmarkMovement measures the learner on the moving courses that it may be tuned on.
func BenchmarkMovement(b *testing.B) { measureMovement(b, chosenMovingCourses(b), true) }

// BenchmarkMovementAside measures it on those that it must never be tuned on.
func BenchmarkMovementAside(b *testing.B) { measureMovement(b, movingAside, false) }

// BenchmarkMovementLearning gives the time and the memory that two takes of a minute cost, in each course.
func BenchmarkMovementLearning(b *testing.B) {
	const seconds = 60
	for b.Loop() {
		for _, c := range chosenMovingCourses(b) {
			debug.FreeOSMemory()
			_, took, held := costOfLearning(b, []*scene.Take{c.takeOf(seconds, 0, stick), c.takeOf(seconds, 1, stick)})
			speed := 2 * seconds / took.Seconds()
			fmt.Printf("%-10s %4.0f times real time, in %d MB\n", c.name, speed, held/1e6)
			if speed < 20 || held > 300e6 {
				b.Errorf("%s: the targets are 20 times and 300 MB", c.name)
			}
		}
	}
}
