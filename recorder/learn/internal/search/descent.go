package search

import (
	"slices"

	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/model"
)

// grownPlainly is grown, for teeth that do one thing and remember nothing.
func (s *Search) grownPlainly(g model.Guess) model.Guess {
	for better := s.improvedPlainly(g); better.Cost < g.Cost && s.Ctx.Err() == nil; better = s.improvedPlainly(g) {
		g = s.tidied(better)
	}
	return g
}

// grownStepless goes on with teeth that hold on, but have no steps. One long round would gain more at a stroke than any of them.
func (s *Search) grownStepless(g model.Guess) model.Guess {
	all := s.triggers.ready
	defer func() { s.triggers.ready = all }()
	s.triggers.ready = slices.DeleteFunc(slices.Clone(all), func(t trigger) bool { return !t.IsPlain() || t.Steps[0].Caused })
	for len(g.Learned()) < mostTeeth && s.Ctx.Err() == nil {
		better := model.Cheaper(s.improvedPlainly(g), s.triggers.withNewTrigger(g))
		if better.Cost >= g.Cost {
			break
		}
		g = s.tidied(better)
	}
	return g
}

func (s *Search) improvedPlainly(g model.Guess) model.Guess {
	return s.improvedTo.of(g, s.improvePlainly)
}

func (s *Search) improvePlainly(g model.Guess) model.Guess {
	best := g
	if len(g.Learned()) < mostTeeth {
		best = model.Cheaper(s.growth.withNewTooth(g), s.growth.withNewPair(g))
		for _, i := range g.Learned() {
			best = model.Cheaper(best, s.growth.withException(g, i))
		}
	}
	for _, i := range g.Learned() {
		best = model.Cheaper(best, s.growth.withSecondClause(g, i))
	}
	return best
}

// grown makes the best change until none pays.
func (s *Search) grown(g model.Guess) model.Guess {
	return s.grownTo.of(g, func(g model.Guess) model.Guess {
		if s.Ctx.Err() != nil {
			return g
		}
		if better := s.improved(g); better.Cost < g.Cost {
			return s.grown(s.tidied(better))
		}
		return g
	})
}

// regrown cuts back each tooth and grows again, which undoes choices that only looked good early on.
func (s *Search) regrown(g model.Guess) model.Guess {
	if merged := s.triggers.merged(g); merged.Cost < g.Cost {
		g = s.grown(s.tidied(merged))
	}
	for _, i := range g.Learned() {
		cuts := []model.Guess{g.Removing(i)}
		if t := g.Teeth[i]; t.Joined || t.Delay > 0 || t.Release != 0 || !t.IsPlain() {
			for _, step := range t.Steps[:min(2, len(t.Steps))] {
				cuts = append(cuts, g.Replacing(i, s.NewTooth(model.Rule{When: t.When}, model.Just(step.Action))))
			}
		}
		for j := range cuts {
			cuts[j] = s.sprouted(s.Priced(cuts[j]))
		}
		if lighter := s.Priced(g.Removing(i)); lighter.Cost < g.Cost+hopeless {
			cuts = append(cuts, s.tidied(lighter))
		}
		// Several teeth about one kind may be the steps of one.
		others := g
		others.Teeth = slices.DeleteFunc(slices.Clone(g.Teeth),
			func(t *model.Tooth) bool { return t.Kept == nil && t.When.Kind == g.Teeth[i].When.Kind })
		if len(others.Teeth) < len(g.Teeth)-1 {
			cuts = append(cuts, s.tidied(s.Routines.withNewRoutine(s.Priced(others))))
		}
		// Several that do one thing about one kind may be a trigger and its hold.
		others.Teeth = slices.DeleteFunc(slices.Clone(g.Teeth), func(t *model.Tooth) bool {
			return t.Kept == nil && t.When.Kind == g.Teeth[i].When.Kind && t.Lead() == g.Teeth[i].Lead()
		})
		if len(others.Teeth) < len(g.Teeth)-1 {
			cuts = append(cuts, s.tidied(s.triggers.withNewTrigger(s.Priced(others))))
		}
		for _, cut := range append(cuts, s.errands.sequelsOf(g, i)...) {
			if better := s.grown(cut); better.Cost < g.Cost-model.WorthIt {
				return s.regrown(better)
			}
		}
	}
	return g
}

// sprouted adds the best new tooth, and so leaves no chance of merely putting back what was cut.
func (s *Search) sprouted(g model.Guess) model.Guess {
	if len(g.Learned()) >= mostTeeth {
		return g
	}
	return s.tidied(model.Cheaper(s.growth.withNewTooth(g), s.triggers.withNewTrigger(g)))
}

// improved returns the guess after the best of the larger changes, or as it is.
func (s *Search) improved(g model.Guess) model.Guess {
	best := s.improvedPlainly(g)
	if len(g.Learned()) < mostTeeth {
		best = model.Cheaper(best, s.triggers.withNewTrigger(g))
		best = model.Cheaper(best, model.Cheaper(s.Routines.withNewRoutine(g), s.Routines.withDefaultRound(g)))
	}
	for _, i := range g.Learned() {
		best = model.Cheaper(model.Cheaper(best, s.releases.withHold(g, i)), s.Routines.withRoutine(g, i))
		best = model.Cheaper(model.Cheaper(best, s.releases.withRestraint(g, i)), s.errands.withEnding(g, i))
	}
	return best
}

// tidied makes the small changes: to each tooth's phrases, numbers and urgency.
func (s *Search) tidied(g model.Guess) model.Guess { return s.tidiedTo.of(g, s.tidy) }

func (s *Search) tidy(g model.Guess) model.Guess {
	for before := g.Cost + 1; g.Cost < before-10*model.WorthIt && s.Ctx.Err() == nil; {
		before = g.Cost
		for _, i := range g.Learned() {
			g = s.Tuned(s.Routines.rotated(s.Routines.withoutStep(s.growth.rephrased(g, i), i), i), i, fit.Fully)
		}
		g = s.resuming(g)
		for i := len(g.Teeth) - 1; i >= 0; i-- {
			if moved, rest := g.Teeth[i], g.Removing(i); moved.Kept == nil {
				for at := range g.Teeth {
					g = model.Cheaper(g, s.Priced(rest.Inserting(at, moved)))
				}
				g = model.Cheaper(g, s.Priced(rest))
			}
		}
	}
	return g
}
