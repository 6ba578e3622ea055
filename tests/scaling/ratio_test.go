package scaling

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// tenfold reports what the work on ten times the usual input costs, over what that on the usual one does.
// The two take turns, and the usual one is done ten times in each, so both meet the same load and the same collector.
func tenfold(b *testing.B, name string, usual int, prepare func(size int) (work func() error)) {
	b.Run(name, func(b *testing.B) {
		small, large := prepare(usual), prepare(10*usual)
		var times, allocations []float64
		for b.Loop() {
			smallTime, smallBytes := cost(b, small, 10)
			largeTime, largeBytes := cost(b, large, 1)
			times, allocations = append(times, largeTime/smallTime), append(allocations, largeBytes/smallBytes)
		}
		b.ReportMetric(median(times), "x-time")
		b.ReportMetric(median(allocations), "x-allocated")
	})
}

func cost(b *testing.B, work func() error, repeats int) (seconds, bytes float64) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	began := time.Now()
	for range repeats {
		require.NoError(b, work())
	}
	seconds = time.Since(began).Seconds()
	runtime.ReadMemStats(&after)
	return seconds / float64(repeats), float64(after.TotalAlloc-before.TotalAlloc) / float64(repeats)
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
