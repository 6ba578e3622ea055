package learn_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

var (
	onlyCourses = flag.String("courses", "", "the courses that BenchmarkFurther or BenchmarkMovement keeps to, joined by commas")
	keepFolder  = flag.String("keep", "", "a folder for the takes and combs of those benchmarks, which then print the combs too")
	fairScenes  = flag.Uint64("fair", 3, "in how many scenes each live course is checked to be fair and strict")
)

const learnings, judgedScenes = 2, 20

// lesson returns the takes of one learning. Those of a longer lesson begin with those of a shorter one.
func (c *liveCourse) lesson(learning, count int) (takes []*scene.Take) {
	for i := range count {
		takes = append(takes, c.take(uint64(100*learning+i)))
	}
	return takes
}

// commonest is a comb that only does what a take shows most.
func commonest(t testing.TB, take *scene.Take) *combs.Comb {
	frames := map[string]int{}
	for _, frame := range take.Frames {
		frames[frame.Bodies[0].Action]++
	}
	action := slices.MaxFunc(slices.Sorted(maps.Keys(frames)), func(a, b string) int { return frames[a] - frames[b] })
	if action == "" {
		return combOf(t, "agent robot\notherwise halt")
	}
	return combOf(t, fmt.Sprintf("agent robot\notherwise %q", action))
}

func presses(take *scene.Take, action string) (count int) {
	down := false
	for _, frame := range take.Frames {
		was := down
		down = scene.Has(frame.Bodies[0].Action, action)
		if down && !was {
			count++
		}
	}
	return count
}

// Courses go by number here, so that those set aside stay unnamed.
func TestLiveCoursesAreFairAndStrict(t *testing.T) {
	for i, c := range slices.Concat(furtherCourses, asideCourses) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			take := c.take(0)
			for _, k := range c.keys {
				assert.GreaterOrEqual(t, presses(take, k.action), 2, "a take shows each key twice")
			}
			assert.Equal(t, 1.0, c.share(t, combOf(t, c.reference), *fairScenes), "the reference passes")
			assert.Zero(t, c.share(t, commonest(t, take), *fairScenes), "the commonest action fails")
			for tooth := range combOf(t, c.reference).Teeth {
				lacking := combOf(t, c.reference)
				lacking.Teeth = slices.Delete(lacking.Teeth, tooth, tooth+1)
				assert.Less(t, c.share(t, lacking, *fairScenes), 1.0, "the reference fails without tooth %d", tooth)
			}
		})
	}
}

// A report is told of each learning. The comb is nil if the learner refused the takes.
type report func(b *testing.B, name string, takes []*scene.Take, comb *combs.Comb, err error)

// score is the mean share of new scenes that are passed after so many takes. A refusal to learn passes none.
func (c *liveCourse) score(b *testing.B, count int, tell report) (mean float64) {
	for learning := range learnings {
		takes := c.lesson(learning, count)
		comb, err := learn.Comb(b.Context(), takes, learn.Options{})
		if tell != nil {
			tell(b, fmt.Sprintf("%s-%d-takes-%d", c.name, count, learning+1), takes, comb, err)
		}
		if err == nil {
			mean += c.share(b, combOf(b, string(comb.Format())), judgedScenes) / learnings
		}
	}
	return mean
}

// measure names no course unless it has a report to tell.
func measure(b *testing.B, courses []liveCourse, tell report) {
	for _, count := range []int{1, 2, 5} {
		b.Run(fmt.Sprint(count, "-takes"), func(b *testing.B) {
			var mean, worst float64
			for b.Loop() {
				mean, worst = 0, 1
				for _, c := range courses {
					share := c.score(b, count, tell)
					mean += share / float64(len(courses))
					worst = min(worst, share)
					if tell != nil {
						fmt.Printf("%-14s %-10s %d-takes %5.1f%%\n", c.name, c.kind, count, 100*share)
					}
				}
			}
			b.ReportMetric(100*mean, "%passed")
			b.ReportMetric(100*worst, "%worst-course")
		})
	}
}

// keep prints with fmt, as a benchmark's log is cut after ten lines.
func keep(b *testing.B, name string, takes []*scene.Take, comb *combs.Comb, refusal error) {
	if refusal != nil {
		fmt.Printf("%s was refused: %v\n", name, refusal)
	}
	if *keepFolder == "" {
		return
	}
	folder := filepath.Join(*keepFolder, name)
	require.NoError(b, os.MkdirAll(folder, 0o755))
	for i, take := range takes {
		require.NoError(b, os.WriteFile(filepath.Join(folder, fmt.Sprint("take", i+1, ".csv")), tracks.Format(take), 0o644))
	}
	if refusal == nil {
		fmt.Printf("# %s\n%s\n", name, comb.Format())
		require.NoError(b, os.WriteFile(filepath.Join(folder, "learned.comb"), comb.Format(), 0o644))
	}
}

// BenchmarkFurther measures the learner on the live courses that it may be tuned on.
func BenchmarkFurther(b *testing.B) {
	courses := furtherCourses
	if *onlyCourses != "" {
		courses = nil
		for name := range strings.SplitSeq(*onlyCourses, ",") {
			at := slices.IndexFunc(furtherCourses, func(c liveCourse) bool { return c.name == name })
			require.GreaterOrEqual(b, at, 0, "there is no course %q in courses_further_test.go", name)
			courses = append(courses, furtherCourses[at])
		}
	}
	measure(b, courses, keep)
}

// BenchmarkAside measures it on those that it must never be tuned on.
func BenchmarkAside(b *testing.B) { measure(b, asideCourses, nil) }

func TestOneTakeTeachesALampThatIsSwitchedAndAFallThatIsBroken(t *testing.T) {
	for _, c := range furtherCourses {
		if c.name == "ranger" || c.name == "probe" {
			assert.Equal(t, 1.0, c.share(t, learned(t, c.lesson(0, 1), learn.Options{}), 5), c.name)
		}
	}
}
