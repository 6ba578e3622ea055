package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

// usualMargin keeps an agent that stands at a boundary from flickering, and is too small to notice.
const usualMargin = 0.03

// A quantity is a sort of number that thresholds name.
type quantity struct {
	gauge fragment.Gauge // none for the width of the path
	names []string       // from the smallest
}

var quantities = []quantity{
	{fragment.ByGap, []string{"near", "medium", "far"}}, {fragment.NoGauge, []string{"path"}}, {fragment.ByContact, []string{"soon"}},
	{fragment.ByCrossing, []string{"late"}}, {fragment.SpeedBelow, []string{"slow"}}, {fragment.SpeedAbove, []string{"fast"}},
}

// in returns nil if the clause has no such number.
func (q quantity) in(c *fragment.Clause) *float64 {
	switch {
	case q.gauge == fragment.NoGauge && c.Path > 0:
		return &c.Path
	case q.gauge == fragment.NoGauge:
	case c.Gauge == q.gauge:
		return &c.Limit
	case c.Second.Gauge == q.gauge:
		return &c.Second.Limit
	}
	return nil
}

// valuesIn lists a quantity's values for each kind, from the smallest. A remembered body has the thresholds of its kind.
func (q quantity) valuesIn(guesses ...guess) map[string][]float64 {
	values := map[string][]float64{}
	for _, g := range guesses {
		for _, i := range g.learned() {
			for _, c := range g.teeth[i].clauses() {
				if value, kind := q.in(c), scene.BareKind(c.Kind); value != nil && c.Owner == fragment.Other && !slices.Contains(values[kind], *value) {
					values[kind] = append(values[kind], *value)
					slices.Sort(values[kind])
				}
			}
		}
	}
	return values
}

// setThresholds replaces the standard thresholds with the numbers that were learned. One that instances may set stays a parameter.
func (l *learner) setThresholds(comb *combs.Comb) {
	var guesses []guess
	for _, r := range l.results {
		guesses = append(guesses, r.guess)
	}
	learned, usual := thresholdsOf(guesses), xstl.DefaultThresholds()
	if l.still != usual.Value("still", "") {
		learned = append(learned, xstl.Threshold{Name: "still", Value: l.still, Unit: "m/s"})
	}
	for _, own := range comb.Thresholds {
		at := slices.IndexFunc(learned, func(t xstl.Threshold) bool { return t.Name == own.Name && t.For == own.For })
		if at >= 0 {
			learned[at].Parameter = own.Parameter
		} else if own.Parameter || usual.Value(own.Name, "") == 0 {
			learned = append(learned, own)
		}
	}
	const sigmas = 6 // four of the error in a gap, which comes of two positions
	comb.Thresholds, comb.Margin.Share = learned, cmp.Or(comb.Margin.Share, usualMargin)
	if l.noisy {
		comb.Margin.Metres = l.round(sigmas * l.noise)
	}
}

// thresholdsOf names the numbers of the guesses. The kind with the most
// values sets the agent's thresholds, and other kinds override the closest.
func thresholdsOf(guesses []guess) (thresholds xstl.Thresholds) {
	for _, q := range quantities {
		values, unit := q.valuesIn(guesses...), cmp.Or(q.gauge.Unit(), "m")
		kinds := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
			return cmp.Or(len(values[b])-len(values[a]), cmp.Compare(values[a][0], values[b][0]), cmp.Compare(a, b))
		})
		if len(kinds) == 0 {
			continue
		}
		general := q.generalValues(values[kinds[0]])
		for i, name := range q.names {
			thresholds = append(thresholds, xstl.Threshold{Name: name, Value: general[i], Unit: unit})
		}
		for _, kind := range kinds[1:] {
			for i, value := range closestNames(general, values[kind]) {
				if value != general[i] && kind != "" {
					thresholds = append(thresholds, xstl.Threshold{Name: q.names[i], Value: value, Unit: unit, For: kind})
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
		general = append(general, roundOff(general[i-1]*usual.Value(q.names[i], "")/usual.Value(q.names[i-1], "")))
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
	return func(test fragment.Test) string {
		for _, q := range quantities {
			for _, name := range q.names {
				if q.gauge == test.Gauge && c.Owner == fragment.Other && test.Limit == thresholds.Value(name, scene.BareKind(c.Kind)) {
					return name
				}
			}
		}
		return ""
	}
}
