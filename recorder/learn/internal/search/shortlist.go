package search

import "slices"

// A shortlist keeps the few items with the highest scores.
type shortlist[T any] struct {
	size   int
	items  []T
	scores []float64
}

func (l *shortlist[T]) wants(score float64) bool {
	return len(l.items) < l.size || score > l.scores[l.size-1]
}

func (l *shortlist[T]) offer(item T, score float64) {
	if !l.wants(score) {
		return
	}
	at := slices.IndexFunc(l.scores, func(other float64) bool { return other < score })
	if at < 0 {
		at = len(l.items)
	}
	l.items, l.scores = slices.Insert(l.items, at, item), slices.Insert(l.scores, at, score)
	l.items, l.scores = l.items[:min(l.size, len(l.items))], l.scores[:min(l.size, len(l.scores))]
}

// offerOnce keeps only the best of the items that are alike.
func (l *shortlist[T]) offerOnce(item T, score float64, alike func(a, b T) bool) {
	if !l.wants(score) {
		return
	}
	if at := slices.IndexFunc(l.items, func(other T) bool { return alike(item, other) }); at >= 0 {
		if l.scores[at] >= score {
			return
		}
		l.items, l.scores = slices.Delete(l.items, at, at+1), slices.Delete(l.scores, at, at+1)
	}
	l.offer(item, score)
}
