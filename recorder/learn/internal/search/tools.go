package search

import (
	"context"

	"understudy/condnet/combs"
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

func (tl *tools) newContest(size int) *contest {
	return &contest{shortlist[trial]{size: size}, tl.Tuner}
}

func (c *contest) try(g model.Guess, changed int) {
	g = c.tuner.Priced(g)
	c.offer(trial{g, changed}, -g.Cost)
}

// winner returns the best trial, if it is better than g.
func (c *contest) winner(g model.Guess) model.Guess {
	const stubborn = 0.15 // the share of a trial's disagreement that is left at the least, once its numbers fit
	// All are tuned roughly, and only the best few finely.
	rough, best := shortlist[trial]{size: (c.size + 3) / 4}, g
	formerOf := func(t trial) []model.Step {
		if len(t.Teeth) == len(g.Teeth) {
			return g.Teeth[t.changed].Steps
		}
		return nil
	}
	for _, t := range c.items {
		if size := t.Size(); size+stubborn*(t.Cost-size) <= best.Cost || c.tuner.Pool != nil {
			t.Guess = c.tuner.Tuned(t.Guess, t.changed, fit.Roughly, formerOf(t)...)
			rough.offer(t, -t.Cost)
			best = model.Cheaper(best, t.Guess)
		}
	}
	for _, t := range rough.items {
		best = model.Cheaper(best, c.tuner.Tuned(t.Guess, t.changed, fit.Finely, formerOf(t)...))
	}
	return best
}

// resuming lets each tooth with steps go on where it was interrupted, if that pays.
func (tl *tools) resuming(g model.Guess) model.Guess {
	for _, i := range g.Learned() {
		if t := g.Teeth[i]; i > 0 && !t.IsPlain() && !t.Resumes && t.Form != combs.Choice {
			d := t.Draft()
			d.Resumes = true
			g = model.Cheaper(g, tl.With(g, i, d))
		}
	}
	return g
}
