package fit

import (
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
	"understudy/xstl"
)

// SharingCost is what it may cost for two teeth to use one number where they had two.
const SharingCost = 0.8

func (tu *Tuner) isClose(q quantity, a, b float64) bool {
	return max(a, b) <= 1.4*min(a, b) || q.Gauge == fragment.NoGauge && math.Abs(a-b) <= tu.Unit
}

// shared makes one number of two wherever the takes cannot tell them apart.
func (tu *Tuner) shared(g model.Guess) model.Guess {
	for _, q := range Quantities {
		for merged := true; merged; {
			all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(q.ValuesIn(g)))...))))
			best := model.Guess{Cost: g.Cost + SharingCost}
			for i := 1; i < len(all); i++ {
				if low, high := all[i-1], all[i]; tu.isClose(q, low, high) {
					for _, value := range []float64{measure.RoundOff((low + high) / 2), low, high} {
						best = model.Cheaper(best, tu.equalling(g, q, func(_ string, number float64) bool { return number == low || number == high }, value))
					}
				}
			}
			merged = best.Teeth != nil
			if merged {
				g = best
			}
		}
	}
	return g
}

// equalling gives one value to the numbers of a quantity that it picks.
func (tu *Tuner) equalling(g model.Guess, q quantity, picks func(kind string, number float64) bool, value float64) model.Guess {
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		for _, c := range d.Clauses() {
			if number := q.in(c); number != nil && picks(scene.BareKind(c.Kind), *number) {
				*number = value
			}
		}
		g = tu.With(g, i, d)
	}
	return g
}

// Snapped uses the agent's own thresholds wherever the takes allow them. Other numbers stand in the teeth.
func (tu *Tuner) Snapped(g model.Guess, thresholds xstl.Thresholds) model.Guess {
	return tu.snappedTo(g, func(q quantity, kind string) (values []float64) {
		for _, name := range q.Names {
			values = append(values, thresholds.Value(name, kind))
		}
		return values
	})
}

func (tu *Tuner) snappedTo(g model.Guess, known func(q quantity, kind string) []float64) model.Guess {
	for _, q := range Quantities {
		values := q.ValuesIn(g)
		for _, kind := range slices.Sorted(maps.Keys(values)) {
			for _, own := range values[kind] {
				best := model.Guess{Cost: g.Cost + SharingCost}
				for _, value := range known(q, kind) {
					if tu.isClose(q, own, value) {
						best = model.Cheaper(best, tu.equalling(g, q, func(k string, number float64) bool { return k == kind && number == own }, value))
					}
				}
				if best.Teeth != nil {
					g = best
				}
			}
		}
	}
	return g
}

// Adopting takes over the rules of another channel's teeth where they fit about as well, so that one tooth can serve both.
// Failing that, it takes over their numbers.
func (tu *Tuner) Adopting(g, other model.Guess) model.Guess {
	for _, i := range g.Learned() {
		best := model.Guess{Cost: g.Cost - g.Size() + 2*SharingCost}
		for _, j := range other.Learned() {
			if other.Teeth[j].Endings() != nil || other.Teeth[j].When == clauses.Always || other.Machine != g.Machine {
				continue
			}
			adopted := tu.With(g, i, &model.Draft{Rule: other.Teeth[j].Rule, Routine: g.Teeth[i].Routine})
			adopted.Cost -= adopted.Size()
			if adopted.Cost < best.Cost {
				best = adopted
			}
		}
		if best.Teeth != nil {
			g = tu.Priced(best)
		}
	}
	return tu.snappedTo(g, func(q quantity, kind string) []float64 { return q.ValuesIn(other)[kind] })
}
