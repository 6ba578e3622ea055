package learn

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
)

// A Finalist is one of the combs that the search ended with.
type Finalist struct {
	Comb *combs.Comb
	Cost float64 // its disagreement with the takes, plus its size

	results []*result
}

// Finalists lists the learned comb, and then a few that differ from it on one channel, the cheapest first.
func (r *Result) Finalists() []Finalist {
	const most = 4
	l := r.learner
	own := l.results
	defer func() { l.results = own }()
	if r.finalists != nil {
		return r.finalists
	}
	r.finalists = []Finalist{{Comb: r.Comb, Cost: costOf(own), results: own}}
	for i, winner := range own {
		for _, g := range winner.challengers(most) {
			if g.machine != winner.machine && len(own) > 1 { // the other channels may speak of its phases
				continue
			}
			l.results = slices.Clone(own)
			l.results[i] = l.polished(winner.search, winner.channel, []guess{g}, own[:i])
			comb, err := l.assemble()
			if err == nil && !slices.ContainsFunc(r.finalists, func(f Finalist) bool { return slices.Equal(f.Comb.Format(), comb.Format()) }) {
				r.finalists = append(r.finalists, Finalist{comb, costOf(l.results), l.results})
			}
		}
		winner.use(winner.machine)
	}
	slices.SortStableFunc(r.finalists[1:], func(a, b Finalist) int { return cmp.Compare(a.Cost, b.Cost) })
	return r.finalists
}

// challengers lists some guesses that other starts led to, and as many of other forms that lie near the winner.
func (r *result) challengers(most int) []guess {
	found := slices.Clone(r.runnersUp[:min(most, len(r.runnersUp))])
	forms := r.otherForms()
	return append(found, forms[:min(most, len(forms))]...)
}

func costOf(results []*result) (cost float64) {
	for _, r := range results {
		cost += r.cost
	}
	return cost
}

// Adopt makes one of the finalists the learned comb.
func (r *Result) Adopt(finalist int) {
	chosen := r.Finalists()[finalist]
	r.Comb, r.learner.results = chosen.Comb, chosen.results
	for _, own := range chosen.results {
		own.use(own.machine)
	}
}
