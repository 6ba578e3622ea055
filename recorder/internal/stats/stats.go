// Package stats has the statistics by which the learner and the rehearsal tell what is usual in a take.
package stats

import "slices"

// Quantile gives the value below which a share of the values lie. It is 0 if there are none.
func Quantile[T int | float64](values []T, share float64) T {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[min(len(values)-1, int(share*float64(len(values))))]
}

// Median is the upper one of an even number of values.
func Median[T int | float64](values []T) T { return Quantile(values, 0.5) }

// Commonest gives the value that comes most often, or the first to do so. There must be one.
func Commonest[T comparable](values []T) T {
	counts, best := map[T]int{}, values[0]
	for _, value := range values {
		counts[value]++
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}
