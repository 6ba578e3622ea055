package learn

import (
	"cmp"
	"context"
	"slices"
)

const (
	mostTeeth      = 12
	worthIt        = 0.01 // the least saving that counts, so that the search ends
	startsFollowed = 3
	hopeless       = 8.0 // how much more than the cheapest a start may cost and still be followed up
)

// A search looks for the cheapest comb for one channel.
type search struct {
	*judge
	ctx      context.Context
	external []string
	plain    *catalogue        // with no learned phases
	found    []trigger         // with that
	triggers []trigger         // those, and some for the machine in use
	grownTo  map[float64]guess // by the cost of a guess, which all but names it
}

func cheaper(a, b guess) guess {
	if b.cost < a.cost-worthIt {
		return b
	}
	return a
}

func byCost(a, b guess) int { return cmp.Compare(a.cost, b.cost) }

// best follows up several starts, since no small change turns one default into another. If it may remember, it also sets out with
// the likeliest machines. It returns where each led, the cheapest first.
func (s *search) best(starts []guess, remembers bool, progress func(float64)) []guess {
	s.use(nil)
	s.found = s.triggersFrom(append(s.findTriggers(), s.findErrands()...))
	s.use(nil)
	var found []guess
	for i, start := range starts {
		// One tooth with a timetable gains more at a stroke than either of the two plain ones that were meant.
		s.turnTo(start.machine)
		found = append(found, s.grown(s.grownPlainly(s.priced(start))), s.grown(s.priced(start)))
		progress(float64(i+1) / float64(2*len(starts)))
	}
	slices.SortStableFunc(found, byCost)
	if remembers {
		found = append(found, s.withMemory(found[0], s.likeliestStarts(starts, found[0]))...)
		slices.SortStableFunc(found, byCost)
	}
	found = slices.CompactFunc(found, func(a, b guess) bool { return a.cost == b.cost })
	least := found[0].cost
	for i := range found {
		if i < startsFollowed && found[i].cost < least+max(hopeless, least/3) {
			s.turnTo(found[i].machine)
			found[i] = s.regrown(found[i])
			least = min(least, found[i].cost)
		}
		progress(0.5 + float64(i+1)/float64(2*len(found)))
	}
	slices.SortStableFunc(found, byCost)
	s.turnTo(found[0].machine)
	return found
}

// likeliestStarts keeps the starts with the commonest default, and with that of the best guess.
func (s *search) likeliestStarts(starts []guess, best guess) []guess {
	commonest := slices.MinFunc(starts, func(a, b guess) int { return byCost(s.priced(a), s.priced(b)) })
	return slices.DeleteFunc(slices.Clone(starts), func(g guess) bool {
		return g.otherwise != commonest.otherwise && g.otherwise.lead() != best.otherwise.lead()
	})
}

// grownPlainly is grown, for teeth that do one thing and remember nothing.
func (s *search) grownPlainly(g guess) guess {
	for better := s.improvedPlainly(g); better.cost < g.cost && s.ctx.Err() == nil; better = s.improvedPlainly(g) {
		g = s.tidied(better)
	}
	return g
}

// grownStepless goes on with teeth that hold on, but have no steps. One long round would gain more at a stroke than any of them.
func (s *search) grownStepless(g guess) guess {
	all := s.triggers
	defer func() { s.triggers = all }()
	s.triggers = slices.DeleteFunc(slices.Clone(all), func(t trigger) bool { return !t.isPlain() || t.steps[0].caused })
	for len(g.learned()) < mostTeeth && s.ctx.Err() == nil {
		better := cheaper(s.improvedPlainly(g), s.withNewTrigger(g))
		if better.cost >= g.cost {
			break
		}
		g = s.tidied(better)
	}
	return g
}

func (s *search) improvedPlainly(g guess) guess {
	best := g
	if len(g.learned()) < mostTeeth {
		best = cheaper(s.withNewTooth(g), s.withNewPair(g))
		for _, i := range g.learned() {
			best = cheaper(best, s.withException(g, i))
		}
	}
	for _, i := range g.learned() {
		best = cheaper(best, s.withSecondClause(g, i))
	}
	return best
}

// grown makes the best change until none pays.
func (s *search) grown(g guess) guess {
	if known, found := s.grownTo[g.cost]; found {
		return cheaper(g, known)
	} else if s.ctx.Err() != nil {
		return g
	}
	end := g
	if better := s.improved(g); better.cost < g.cost {
		end = s.grown(s.tidied(better))
	}
	s.grownTo[g.cost] = end
	return end
}

// regrown cuts back each tooth and grows again, which undoes choices that only looked good early on.
func (s *search) regrown(g guess) guess {
	for _, i := range g.learned() {
		cuts := []guess{g.removing(i)}
		if t := g.teeth[i]; t.joined || t.delay > 0 || t.release != 0 || !t.isPlain() {
			for _, step := range t.steps[:min(2, len(t.steps))] {
				cuts = append(cuts, g.replacing(i, s.newTooth(rule{when: t.when}, just(step.action))))
			}
		}
		for j := range cuts {
			cuts[j] = s.sprouted(s.priced(cuts[j]))
		}
		if lighter := s.priced(g.removing(i)); lighter.cost < g.cost+hopeless {
			cuts = append(cuts, s.tidied(lighter))
		}
		// Several teeth about one kind may be the steps of one.
		others := g
		others.teeth = slices.DeleteFunc(slices.Clone(g.teeth),
			func(t *tooth) bool { return t.kept == nil && t.when.Kind == g.teeth[i].when.Kind })
		if len(others.teeth) < len(g.teeth)-1 {
			cuts = append(cuts, s.tidied(s.withNewRoutine(s.priced(others))))
		}
		// Several that do one thing about one kind may be a trigger and its hold.
		others.teeth = slices.DeleteFunc(slices.Clone(g.teeth), func(t *tooth) bool {
			return t.kept == nil && t.when.Kind == g.teeth[i].when.Kind && t.lead() == g.teeth[i].lead()
		})
		if len(others.teeth) < len(g.teeth)-1 {
			cuts = append(cuts, s.tidied(s.withNewTrigger(s.priced(others))))
		}
		for _, cut := range cuts {
			if better := s.grown(cut); better.cost < g.cost-worthIt {
				return s.regrown(better)
			}
		}
	}
	return g
}

// sprouted adds the best new tooth, and so leaves no chance of merely putting back what was cut.
func (s *search) sprouted(g guess) guess {
	if len(g.learned()) >= mostTeeth {
		return g
	}
	return s.tidied(cheaper(s.withNewTooth(g), s.withNewTrigger(g)))
}

// improved returns the guess after the best of the larger changes, or as it is.
func (s *search) improved(g guess) guess {
	best := s.improvedPlainly(g)
	if len(g.learned()) < mostTeeth {
		best = cheaper(cheaper(best, s.withNewTrigger(g)), cheaper(s.withNewRoutine(g), s.withDefaultRound(g)))
	}
	for _, i := range g.learned() {
		best = cheaper(cheaper(best, s.withHold(g, i)), s.withRoutine(g, i))
		best = cheaper(cheaper(best, s.withRestraint(g, i)), s.withEnding(g, i))
	}
	return best
}

// tidied makes the small changes: to each tooth's phrases, numbers and urgency.
func (s *search) tidied(g guess) guess {
	for before := g.cost + 1; g.cost < before-10*worthIt && s.ctx.Err() == nil; {
		before = g.cost
		for _, i := range g.learned() {
			g = s.tuned(s.rephrased(g, i), i)
		}
		for i := len(g.teeth) - 1; i >= 0; i-- {
			if moved, rest := g.teeth[i], g.removing(i); moved.kept == nil {
				for at := range g.teeth {
					g = cheaper(g, s.priced(rest.inserting(at, moved)))
				}
				g = cheaper(g, s.priced(rest))
			}
		}
	}
	return g
}
