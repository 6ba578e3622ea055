package learn

import (
	"context"
	"slices"
)

const (
	mostTeeth = 12
	worthIt   = 0.01 // the least saving that counts, so that the search ends
)

// A search looks for the cheapest comb for one channel.
type search struct {
	*judge
	*catalogue
	ctx      context.Context
	triggers []*tooth
}

func cheaper(a, b guess) guess {
	if b.cost < a.cost-worthIt {
		return b
	}
	return a
}

// best starts once from each action as the default, since no small change turns one default into another.
func (s *search) best() (best guess) {
	s.triggers = s.findTriggers()
	for otherwise := range s.actions {
		found := s.descend(s.priced(guess{otherwise: otherwise}))
		if otherwise == 0 || found.cost < best.cost {
			best = found
		}
	}
	return best
}

// descend makes the best change until none pays. Then it takes each tooth
// out and grows again, which undoes choices that only looked good early on.
func (s *search) descend(g guess) guess {
	for s.ctx.Err() == nil {
		better := s.improved(g)
		for i := 0; better.cost == g.cost && i < len(g.teeth) && s.ctx.Err() == nil; i++ {
			better = cheaper(g, s.tidied(s.improved(s.priced(g.removing(i)))))
		}
		if better.cost == g.cost {
			break
		}
		g = s.tidied(better)
	}
	return g
}

// improved returns the guess after the best of the larger changes, or as it is.
func (s *search) improved(g guess) guess {
	best := g
	if len(g.teeth) < mostTeeth {
		best = cheaper(cheaper(best, s.withNewTooth(g)), s.withNewTrigger(g))
	}
	for i := range g.teeth {
		best = cheaper(cheaper(cheaper(best, s.withSecondClause(g, i)), s.withHold(g, i)), s.withSequence(g, i))
	}
	return best
}

// tidied makes the small changes: to each tooth's phrases, numbers and urgency.
func (s *search) tidied(g guess) guess {
	for before := g.cost + 1; g.cost < before && s.ctx.Err() == nil; {
		before = g.cost
		for i := range g.teeth {
			g = s.tuned(s.rephrased(g, i), i)
		}
		for i := len(g.teeth) - 1; i >= 0; i-- {
			moved, rest := g.teeth[i], g.removing(i)
			for at := range g.teeth {
				g = cheaper(g, s.priced(rest.inserting(at, moved)))
			}
			g = cheaper(g, s.priced(rest))
		}
	}
	return g
}

// A shortlist keeps the few items with the highest scores.
type shortlist[T any] struct {
	size   int
	items  []T
	scores []float64
}

func (l *shortlist[T]) offer(item T, score float64) {
	if len(l.items) == l.size && score <= l.scores[l.size-1] {
		return
	}
	at := slices.IndexFunc(l.scores, func(other float64) bool { return other < score })
	if at < 0 {
		at = len(l.items)
	}
	l.items, l.scores = slices.Insert(l.items, at, item), slices.Insert(l.scores, at, score)
	l.items, l.scores = l.items[:min(l.size, len(l.items))], l.scores[:min(l.size, len(l.scores))]
}

// A trial is a guess in which one tooth is new or changed.
type trial struct {
	guess
	changed int
}

// finalists collects trials, and tunes the most promising before choosing.
type finalists struct {
	shortlist[trial]
	search *search
}

func (s *search) newFinalists(size int) *finalists {
	return &finalists{shortlist[trial]{size: size}, s}
}

func (f *finalists) try(g guess, changed int) {
	g = f.search.priced(g)
	f.offer(trial{g, changed}, -g.cost)
}

// winner returns the best trial, if it is better than g.
func (f *finalists) winner(g guess) guess {
	for _, t := range f.items {
		g = cheaper(g, f.search.tuned(t.guess, t.changed))
	}
	return g
}
