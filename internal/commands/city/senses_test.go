package city

import (
	"runtime"
	"testing"
)

// BenchmarkSenses plays the city twice, in turns and on one core: as it is, and with cars that have sight and memory.
func BenchmarkSenses(b *testing.B) {
	const turns, steps = 20, 25
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for b.Loop() {
		c := sized(b, 1000)
		plain := started(b, c, 1)
		c.Comb.Senses = senses
		sensing := started(b, c, 1)
		var without, with []float64
		for range turns {
			without, with = append(without, costOf(b, plain, steps)), append(with, costOf(b, sensing, steps))
		}
		b.ReportMetric(median(without), "ns/tick")
		b.ReportMetric(median(with), "ns/tick-with-senses")
		b.ReportMetric(median(with)/median(without), "x")
	}
}
