package write

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
	"understudy/xstl"
)

// usualMargin keeps an agent that stands at a boundary from flickering, and is too small to notice.
const usualMargin = 0.03

// setThresholds replaces the standard thresholds with the numbers that were learned. One that instances may set stays a parameter.
func (w *Writer) setThresholds(comb *combs.Comb) {
	var guesses []model.Guess
	for _, r := range w.Results {
		guesses = append(guesses, r.Guess)
	}
	learned, usual := thresholdsOf(guesses), xstl.DefaultThresholds()
	if w.Still != usual.Value("still", "") {
		learned = append(learned, xstl.Threshold{Name: "still", Value: w.Still, Unit: "m/s"})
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
	if w.Noisy {
		comb.Margin.Metres = w.Round(sigmas * w.Noise)
	}
}

// thresholdsOf names the numbers of the guesses. The kind with the most
// values sets the agent's thresholds, and other kinds override the closest.
func thresholdsOf(guesses []model.Guess) (thresholds xstl.Thresholds) {
	for _, q := range fit.Quantities {
		values, unit := q.ValuesIn(guesses...), cmp.Or(q.Gauge.Unit(), "m")
		kinds := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
			return cmp.Or(len(values[b])-len(values[a]), cmp.Compare(values[a][0], values[b][0]), cmp.Compare(a, b))
		})
		if len(kinds) == 0 {
			continue
		}
		general := q.GeneralValues(values[kinds[0]])
		for i, name := range q.Names {
			thresholds = append(thresholds, xstl.Threshold{Name: name, Value: general[i], Unit: unit})
		}
		for _, kind := range kinds[1:] {
			for i, value := range closestNames(general, values[kind]) {
				if value != general[i] && kind != "" {
					thresholds = append(thresholds, xstl.Threshold{Name: q.Names[i], Value: value, Unit: unit, For: kind})
				}
			}
		}
	}
	return thresholds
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
		for _, q := range fit.Quantities {
			for _, name := range q.Names {
				if q.Gauge == test.Gauge && c.Owner == fragment.Other && test.Limit == thresholds.Value(name, scene.BareKind(c.Kind)) {
					return name
				}
			}
		}
		return ""
	}
}
