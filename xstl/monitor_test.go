package xstl_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl"
)

// A fair is cats that go round and round, seen at 50 frames a second for as long as one likes.
type fair struct {
	views   []*scene.View
	monitor *xstl.Monitor
	frame   int
}

func newFair(t testing.TB, seconds int) *fair {
	const period = 20 * scene.Millisecond
	monitor, err := monitorOf(parse(t,
		fmt.Sprintf(`a cat is (near within the last %[1]d s and left) or a cat is (moving for at least %[1]d s and in front)`+
			` or a cat is (once[%[1]d s, %[2]d s] behind and touching)`, seconds, 2*seconds)))
	require.NoError(t, err)
	return &fair{monitor: monitor, views: film(500, period, func(t float64) []scene.Body {
		bodies := []scene.Body{block("me", 0, 0, 4, 2)}
		for i := range 8 {
			sin, cos := math.Sincos(2*math.Pi*t/10 + float64(i))
			cat := block("cat", 8+14*cos, 9*sin, 1, 1)
			cat.ID = fmt.Sprint("cat", i)
			bodies = append(bodies, cat)
		}
		return bodies
	}).Views()}
}

func (f *fair) run(frames int) {
	for range frames {
		view := f.views[f.frame%len(f.views)]
		view.Time = scene.Time(f.frame) * 20 * scene.Millisecond
		f.monitor.Update(view)
		f.monitor.Holds(0)
		f.frame++
	}
}

func TestAWarmMonitorAllocatesNothing(t *testing.T) {
	f := newFair(t, 3)
	f.run(1000)
	assert.Zero(t, testing.AllocsPerRun(1, func() { f.run(1000) }))
}

func TestMemoryDoesNotGrowWithTheRunOrTheBound(t *testing.T) {
	size := func(seconds, frames int) int {
		f := newFair(t, seconds)
		f.run(frames)
		saved, err := json.Marshal(f.monitor)
		require.NoError(t, err)
		return len(saved)
	}
	assert.Less(t, size(100, 12000), 2*size(1, 1000))
}

func TestSubjectsAreTheBodiesThatSatisfyAStimulus(t *testing.T) {
	near, far := dot("cat", 3, 0), dot("cat", 30, 0)
	far.ID = "far"
	monitor, err := monitorOf(parse(t, "a cat is near and no dog is near"))
	require.NoError(t, err)
	monitor.Update(still(dot("me", 0, 0), far, near).Views()[0])
	subjects, holds := monitor.Subjects(0, nil)
	require.True(t, holds)
	require.Len(t, subjects, 1)
	assert.Equal(t, "cat", subjects[0].ID)
}

// BenchmarkBounds runs the same stimuli with bounds of 1 s and of 100 s, in turns, and reports the ratio of their costs.
func BenchmarkBounds(b *testing.B) {
	const frames = 500
	fairs, spent := []*fair{newFair(b, 1), newFair(b, 100)}, [2]time.Duration{}
	for _, f := range fairs {
		f.run(30 * frames)
	}
	b.ReportAllocs()
	for b.Loop() {
		for i, f := range fairs {
			start := time.Now()
			f.run(frames)
			spent[i] += time.Since(start)
		}
	}
	ratio := float64(spent[1]) / float64(spent[0])
	b.ReportMetric(ratio, "100s/1s")
	b.ReportMetric(float64(spent[0].Nanoseconds())/float64(frames*b.N), "ns/frame")
	if ratio > 1.2 || ratio < 1/1.2 {
		b.Errorf("bounds of 100 s cost %.2f times those of 1 s; the target is within 1.2", ratio)
	}
}
