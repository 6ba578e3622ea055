package search

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/model"
)

// Growth finds the steps of an errand as teeth of their own, each set off by what the last has brought about. Such a chain
// fits the takes, but it reads badly and breaks in another scene. No small change leads from there to the errand.

// merged puts errands in the place of the teeth that do their steps, for as long as that pays.
func (tr *triggers) merged(g model.Guess) model.Guess {
	const tried = 150
	errands := lists.Distinct(slices.Concat(tr.seeds(tr.ready, 1, tried), tr.seeds(tr.ready, lenience, tried)))
	for tr.Ctx.Err() == nil {
		trials := tr.newContest(trialsTuned)
		for _, errand := range errands {
			tr.tryMerging(trials, g, errand)
		}
		best := g
		for _, t := range trials.items {
			best = model.Cheaper(best, tr.Tuned(t.Guess, t.changed, fit.Fully))
		}
		if best.Cost == g.Cost {
			break
		}
		g = best
	}
	return g
}

// tryMerging offers an errand with its own stimulus, and with that of each tooth that began as it does.
func (tr *triggers) tryMerging(trials *contest, g model.Guess, errand *model.Tooth) {
	isPart := func(t *model.Tooth) bool {
		return t.Kept == nil && slices.ContainsFunc(errand.Steps, func(s model.Step) bool { return s.Action == t.Lead() })
	}
	if !slices.ContainsFunc(g.Teeth, isPart) || errand.When == clauses.Always && g.Otherwise.Kept != nil {
		return
	}
	teeth := []*model.Tooth{errand}
	for _, t := range g.Teeth {
		if isPart(t) && t.Lead() == errand.Lead() {
			teeth = append(teeth, tr.NewTooth(model.Rule{When: t.When, Release: errand.Release, Resumes: errand.Resumes}, errand.Routine))
		}
	}
	rest := g
	rest.Teeth = slices.DeleteFunc(slices.Clone(g.Teeth), isPart)
	for _, t := range teeth {
		at := slices.IndexFunc(g.Teeth, isPart)
		if t.When == clauses.Always {
			at = len(rest.Teeth)
		}
		trials.try(rest.Inserting(at, t), at)
	}
}
