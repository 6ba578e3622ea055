package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/xstl"
)

// sharingCost is what it may cost for two teeth to use one number where they had two.
const sharingCost = 0.8

// A quantity is a sort of number that thresholds name.
type quantity struct {
	names []string // from the smallest
	unit  string
	in    func(*fragment.Clause) *float64 // nil if the clause has none
}

func limitOf(gauge fragment.Gauge) func(*fragment.Clause) *float64 {
	return func(c *fragment.Clause) *float64 {
		if c.Gauge != gauge {
			return nil
		}
		return &c.Limit
	}
}

var (
	distances = quantity{[]string{"near", "medium", "far"}, "m", limitOf(fragment.ByGap)}
	times     = quantity{[]string{"soon", "late"}, "s", limitOf(fragment.ByContact)}
	paths     = quantity{[]string{"path"}, "m", func(c *fragment.Clause) *float64 {
		if c.Path == 0 {
			return nil
		}
		return &c.Path
	}}
	quantities = []quantity{distances, times, paths}
)

// valuesIn lists a quantity's values for each kind, from the smallest.
func (q quantity) valuesIn(guesses ...guess) map[string][]float64 {
	values := map[string][]float64{}
	for _, g := range guesses {
		for _, t := range g.teeth {
			for _, c := range t.clauses() {
				if value := q.in(c); value != nil && !slices.Contains(values[c.Kind], *value) {
					values[c.Kind] = append(values[c.Kind], *value)
					slices.Sort(values[c.Kind])
				}
			}
		}
	}
	return values
}

// shared makes one number of two wherever the takes cannot tell them apart.
func (s *search) shared(g guess) guess {
	for _, q := range quantities {
		for merged := true; merged; {
			all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(q.valuesIn(g)))...))))
			best := guess{cost: g.cost + sharingCost}
			for i := 1; i < len(all); i++ {
				if low, high := all[i-1], all[i]; high <= 1.25*low || high <= low+1 && q.names[0] == "path" {
					for _, value := range []float64{onLadder((low + high) / 2), low, high} {
						best = cheaper(best, s.equalling(g, q, low, high, value))
					}
				}
			}
			if merged = best.teeth != nil; merged {
				g = best
			}
		}
	}
	return g
}

func (s *search) equalling(g guess, q quantity, low, high, value float64) guess {
	for i, t := range g.teeth {
		d := t.draft()
		for _, c := range d.clauses() {
			if number := q.in(c); number != nil && (*number == low || *number == high) {
				*number = value
			}
		}
		g = s.with(g, i, d)
	}
	return g
}

// thresholdsOf names the numbers of the guesses. The kind with the most
// values sets the agent's thresholds, and other kinds override the closest.
func thresholdsOf(guesses []guess) xstl.Thresholds {
	var thresholds xstl.Thresholds
	for _, q := range quantities {
		values := q.valuesIn(guesses...)
		kinds := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
			return cmp.Or(len(values[b])-len(values[a]), cmp.Compare(values[a][0], values[b][0]), cmp.Compare(a, b))
		})
		if len(kinds) == 0 {
			continue
		}
		general := q.generalValues(values[kinds[0]])
		for i, name := range q.names {
			thresholds = append(thresholds, xstl.Threshold{Name: name, Value: general[i], Unit: q.unit})
		}
		for _, kind := range kinds[1:] {
			for i, value := range closestNames(general, values[kind]) {
				if value != general[i] && kind != "" {
					thresholds = append(thresholds, xstl.Threshold{Name: q.names[i], Value: value, Unit: q.unit, For: kind})
				}
			}
		}
	}
	return thresholds
}

// generalValues gives each name a value. Those beyond what was learned keep the usual proportions.
func (q quantity) generalValues(learned []float64) []float64 {
	general, usual := slices.Clone(learned[:min(len(learned), len(q.names))]), xstl.DefaultThresholds()
	for i := len(general); i < len(q.names); i++ {
		general = append(general, onLadder(general[i-1]*usual.Value(q.names[i], "")/usual.Value(q.names[i-1], "")))
	}
	return general
}

// closestNames returns general with each value in the place of the closest one that is still free.
func closestNames(general, values []float64) []float64 {
	named, free := slices.Clone(general), 0
	for _, value := range values {
		if free == len(general) {
			break
		}
		closest := slices.MinFunc(general[free:], func(a, b float64) int {
			return cmp.Compare(math.Abs(math.Log(a/value)), math.Abs(math.Log(b/value)))
		})
		at := slices.Index(general, closest)
		named[at], free = value, at+1
	}
	return named
}

// namesFor finds the thresholds that have a clause's numbers.
func namesFor(c *fragment.Clause, thresholds xstl.Thresholds) fragment.Names {
	return func(t fragment.Test) string {
		for _, name := range map[fragment.Gauge][]string{fragment.NoGauge: paths.names, fragment.ByGap: distances.names, fragment.ByContact: times.names}[t.Gauge] {
			if t.Limit == thresholds.Value(name, c.Kind) {
				return name
			}
		}
		return ""
	}
}
