package city

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/playback"
	"understudy/scene"
)

func sized(b *testing.B, agents int) *City {
	c, err := Sized(agents)
	require.NoError(b, err)
	return c
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// report gives a figure, and fails if it misses its target.
func report(b *testing.B, unit string, value, least, most float64) {
	b.Logf("%s: %.4g", unit, value) // a benchmark that fails shows no metrics
	b.ReportMetric(value, unit)
	if value < least || value > most {
		b.Errorf("%s is %.4g, and the target is from %g to %g", unit, value, least, most)
	}
}

const unlimited = 1e12

// BenchmarkBesideSUMO plays the same minute in both.
func BenchmarkBesideSUMO(b *testing.B) {
	b.Run("every-step", func(b *testing.B) { besideSUMO(b, 0) })
	b.Run("five-times-a-second", func(b *testing.B) { besideSUMO(b, 5) })
}

func besideSUMO(b *testing.B, rate float64) {
	const agents, seconds = 10_000, 60
	for b.Loop() {
		r, err := Measure(b.Context(), Options{Agents: agents, Duration: seconds * scene.Second, Rate: rate})
		require.NoError(b, err)
		theirs := newRival(b, sized(b, agents), r.Agents).updatesPerSecond(b, seconds, rate)
		b.Logf("%d cars: %.0f ticks a second, beside SUMO's %.0f updates; never under %.3f moving", r.Agents, r.TicksPerSecond,
			theirs, r.LeastMoving)
		b.ReportMetric(r.TicksPerSecond/theirs, "x-SUMO") // the aim of 20 is not met
		b.ReportMetric(r.BytesPerAgent, "bytes/agent")
		report(b, "moving", r.Moving, 0.5, 1)
		report(b, "touched", r.Touched, 0, 0.01)
		report(b, "teeth-fired", float64(r.TeethFired), float64(r.Teeth), unlimited)
	}
}

// costOf times some steps, and returns the nanoseconds for each agent in each.
func costOf(b *testing.B, crowd *playback.World, steps int) float64 {
	began := time.Now()
	playUntil(b, crowd, crowd.Frame().Time+scene.Time(steps)*playback.Tick)
	return float64(time.Since(began).Nanoseconds()) / float64(steps*len(crowd.View().OfKind("car")))
}

// BenchmarkScale plays a small city and a large one in turns, on one core, through the same moments.
func BenchmarkScale(b *testing.B) {
	const turns, steps = 20, 25
	for b.Loop() {
		before := LiveBytes()
		large := started(b, sized(b, 100_000), 1)
		b.ReportMetric((LiveBytes()-before)/float64(len(large.View().OfKind("car"))), "bytes/agent-at-100k")
		small := started(b, sized(b, 1000), 1)
		smallCost, largeCost, ratio := costsInTurns(b, small, large, turns, steps)
		b.ReportMetric(smallCost, "ns/tick-at-1k")
		b.ReportMetric(largeCost, "ns/tick-at-100k")
		report(b, "100k/1k", ratio, 0, 1.5)
	}
}

// BenchmarkCores plays one city with one worker and with two, in turns.
func BenchmarkCores(b *testing.B) {
	const turns, steps = 41, 10
	if runtime.GOMAXPROCS(0) < 2 {
		b.Skip("there is only one core")
	}
	for b.Loop() {
		crowd := started(b, sized(b, 10_000), 1)
		var ratios []float64
		for range turns {
			crowd.Workers = 1
			one := costOf(b, crowd, steps)
			crowd.Workers = 2
			ratios = append(ratios, one/costOf(b, crowd, steps))
		}
		report(b, "two-cores/one", median(ratios), 1.6, unlimited)
	}
}

// BenchmarkFollowing plays the city twice, in turns and on one core: as it is, and with cars that follow by actions.
func BenchmarkFollowing(b *testing.B) {
	const turns, steps = 100, 10
	for b.Loop() {
		c := sized(b, 10_000)
		byLaw, byActions := started(b, c, 1), started(b, acting(b, c), 1)
		actionsCost, lawCost, ratio := costsInTurns(b, byActions, byLaw, turns, steps)
		b.ReportMetric(lawCost, "ns/tick")
		b.ReportMetric(actionsCost, "ns/tick-by-actions")
		b.ReportMetric(ratio, "x")
	}
}

// BenchmarkStep is for profiles.
func BenchmarkStep(b *testing.B) {
	crowd := started(b, sized(b, 2000), 1)
	playUntil(b, crowd, 24*scene.Second)
	for b.Loop() {
		require.NoError(b, crowd.Step())
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(crowd.View().OfKind("car"))), "ns/car")
}

// costsInTurns plays two worlds in turns, so that both meet the same load. It gives the median of each one's cost, and of their ratio.
func costsInTurns(b *testing.B, base, other *playback.World, turns, steps int) (baseCost, otherCost, ratio float64) {
	var bases, others, ratios []float64
	for range turns {
		first, second := costOf(b, base, steps), costOf(b, other, steps)
		bases, others, ratios = append(bases, first), append(others, second), append(ratios, second/first)
	}
	return median(bases), median(others), median(ratios)
}
