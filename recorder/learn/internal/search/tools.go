package search

import (
	"context"

	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/model"
)

// tools are what every change to a guess is made with.
type tools struct {
	*fit.Tuner
	find *finder
	Ctx  context.Context
}

// A trial is a guess in which one tooth is new or changed.
type trial struct {
	model.Guess
	changed int
}

// A contest collects trials, and tunes the most promising before choosing.
type contest struct {
	shortlist[trial]
	tuner *fit.Tuner
}

func (s *tools) newContest(size int) *contest {
	return &contest{shortlist[trial]{size: size}, s.Tuner}
}

func (f *contest) try(g model.Guess, changed int) {
	g = f.tuner.Priced(g)
	f.offer(trial{g, changed}, -g.Cost)
}

// winner returns the best trial, if it is better than g.
func (f *contest) winner(g model.Guess) model.Guess {
	for _, t := range f.items {
		g = model.Cheaper(g, f.tuner.Tuned(t.Guess, t.changed))
	}
	return g
}
