package learn

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
)

// A Finalist is one of the combs that the search ended with.
type Finalist struct {
	Comb *combs.Comb
	Cost float64 // its disagreement with the takes, plus its size

	results []*search.Result // nil for one that the search did not find
}

// Finalists lists the learned comb, and then a few that differ from it on one channel, the cheapest first.
func (r *Result) Finalists() []Finalist {
	const most = 4
	l := r.learner
	own := l.results
	if r.finalists != nil {
		return r.finalists
	}
	r.finalists = []Finalist{{Comb: r.Comb, Cost: costOf(own), results: own}}
	offer := func(channel int, challenger *search.Result) {
		results := slices.Clone(own)
		results[channel] = challenger
		comb, err := l.assemble(results)
		if err == nil && !slices.ContainsFunc(r.finalists, func(f Finalist) bool { return slices.Equal(f.Comb.Format(), comb.Format()) }) {
			r.finalists = append(r.finalists, Finalist{comb, costOf(results), results})
		}
	}
	for i, winner := range own {
		for _, g := range winner.Challengers(most) {
			if g.Machine == winner.Machine || len(own) == 1 { // other channels may speak of its phases
				offer(i, l.polished(winner.Search, winner.Channel, []model.Guess{g}, own[:i]))
			}
		}
		winner.Use(winner.Machine)
		for _, g := range winner.Pursuits() {
			offer(i, &search.Result{Guess: g, Search: winner.Search, Channel: winner.Channel})
		}
	}
	slices.SortStableFunc(r.finalists[1:], func(a, b Finalist) int { return cmp.Compare(a.Cost, b.Cost) })
	r.finalists = append(r.finalists, l.meetings(r.Comb, costOf(own))...)
	return r.finalists
}

func costOf(results []*search.Result) (cost float64) {
	for _, r := range results {
		cost += r.Cost
	}
	return cost
}

// Adopt makes one of the finalists the learned comb.
func (r *Result) Adopt(finalist int) {
	chosen := r.Finalists()[finalist]
	r.Comb, r.learner.results = chosen.Comb, chosen.results
	for _, own := range chosen.results {
		own.Use(own.Machine)
	}
}

// hasTimetable reports whether some step ends after a time that was fitted.
func (f Finalist) hasTimetable() bool {
	for _, r := range f.results {
		for _, i := range r.Learned() {
			for step := range r.Teeth[i].Steps {
				if r.IsTimed(r.Teeth[i].Rule, &r.Teeth[i].Routine, step) {
					return true
				}
			}
		}
	}
	return false
}
