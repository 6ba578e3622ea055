package learn

import (
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

// sharingCost is what it may cost for two teeth to use one number where they had two.
const sharingCost = 0.8

func (s *search) isClose(q quantity, a, b float64) bool {
	return max(a, b) <= 1.4*min(a, b) || q.gauge == fragment.NoGauge && math.Abs(a-b) <= s.unit
}

// shared makes one number of two wherever the takes cannot tell them apart.
func (s *search) shared(g guess) guess {
	for _, q := range quantities {
		for merged := true; merged; {
			all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(q.valuesIn(g)))...))))
			best := guess{cost: g.cost + sharingCost}
			for i := 1; i < len(all); i++ {
				if low, high := all[i-1], all[i]; s.isClose(q, low, high) {
					for _, value := range []float64{roundOff((low + high) / 2), low, high} {
						best = cheaper(best, s.equalling(g, q, func(_ string, number float64) bool { return number == low || number == high }, value))
					}
				}
			}
			merged = best.teeth != nil
			if merged {
				g = best
			}
		}
	}
	return g
}

// equalling gives one value to the numbers of a quantity that it picks.
func (s *search) equalling(g guess, q quantity, picks func(kind string, number float64) bool, value float64) guess {
	for _, i := range g.learned() {
		d := g.teeth[i].draft()
		for _, c := range d.clauses() {
			if number := q.in(c); number != nil && picks(scene.BareKind(c.Kind), *number) {
				*number = value
			}
		}
		g = s.with(g, i, d)
	}
	return g
}

// snapped uses the agent's own thresholds wherever the takes allow them. Other numbers stand in the teeth.
func (s *search) snapped(g guess, thresholds xstl.Thresholds) guess {
	for _, q := range quantities {
		values := q.valuesIn(g)
		for _, kind := range slices.Sorted(maps.Keys(values)) {
			for _, own := range values[kind] {
				best := guess{cost: g.cost + sharingCost}
				for _, name := range q.names {
					if value := thresholds.Value(name, kind); s.isClose(q, own, value) {
						best = cheaper(best, s.equalling(g, q, func(k string, number float64) bool { return k == kind && number == own }, value))
					}
				}
				if best.teeth != nil {
					g = best
				}
			}
		}
	}
	return g
}

// adopting takes over the rules of another channel's teeth where they fit about as well, so that one tooth can serve both.
func (s *search) adopting(g, other guess) guess {
	for _, i := range g.learned() {
		best := guess{cost: g.cost - g.size() + 2*sharingCost}
		for _, j := range other.learned() {
			if other.teeth[j].endings() != nil || other.teeth[j].when == always || other.machine != g.machine {
				continue
			}
			adopted := s.with(g, i, &draft{other.teeth[j].rule, g.teeth[i].routine})
			adopted.cost -= adopted.size()
			if adopted.cost < best.cost {
				best = adopted
			}
		}
		if best.teeth != nil {
			g = s.priced(best)
		}
	}
	return g
}
