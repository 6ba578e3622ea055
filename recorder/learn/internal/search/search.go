package search

import (
	"context"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/fit"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
	"understudy/scene"
)

const (
	mostTeeth      = 12
	startsFollowed = 3
	hopeless       = 8.0 // how much more than the cheapest a start may cost and still be followed up
)

// A Search looks for the cheapest comb for one channel.
type Search struct {
	*tools
	growth   *growth
	releases *releases
	errands  *errands
	Routines *routines
	triggers *triggers

	plain *clauses.Catalogue // with no learned phases

	grownTo, improvedTo, tidiedTo memo
}

// A memo has what a change made of each guess. It goes by a guess's cost, which all but names it.
type memo map[float64]model.Guess

func (m memo) of(g model.Guess, change func(model.Guess) model.Guess) model.Guess {
	if known, found := m[g.Cost]; found {
		return model.Cheaper(g, known)
	}
	changed := change(g)
	m[g.Cost] = changed
	return changed
}

// forget is for when the same guess could lead somewhere else.
func (s *Search) forget() { s.grownTo, s.improvedTo, s.tidiedTo = memo{}, memo{}, memo{} }

// NewSearch returns one that stops early when the context ends.
func NewSearch(ctx context.Context, j *model.Judge) *Search {
	t := &tools{&fit.Tuner{Judge: j}, &finder{j.Maker, map[string][]cause{}}, ctx}
	s := &Search{tools: t, growth: &growth{t}, releases: &releases{t}, Routines: &routines{t}, plain: j.Catalogue}
	s.errands = &errands{t, s.releases}
	s.triggers = &triggers{tools: t, releases: s.releases, routines: s.Routines}
	return s
}

// Best follows up several starts, since no small change turns one default into another. If it may remember, it also sets out with
// the likeliest machines. It returns where each led, the cheapest first.
func (s *Search) Best(starts []model.Guess, remembers bool, progress func(float64)) []model.Guess {
	s.Use(nil)
	s.triggers.found = s.triggers.triggersFrom(append(s.triggers.findTriggers(), s.errands.findErrands()...))
	s.Use(nil)
	var found []model.Guess
	for i, start := range starts {
		// One tooth with a timetable gains more at a stroke than either of the two plain ones that were meant.
		s.TurnTo(start.Machine)
		found = append(found, s.grownPlainly(s.Priced(start)))
		progress(float64(i+1) / float64(2*len(starts)))
	}
	slices.SortStableFunc(found, model.ByCost)
	for i := range found[:min(startsFollowed, len(found))] {
		s.TurnTo(found[i].Machine)
		found[i] = s.grown(found[i])
	}
	if !slices.ContainsFunc(starts, func(g model.Guess) bool { return g.Machine != nil }) {
		for _, g := range s.triggers.assembled(starts, found) {
			found = append(found, s.grown(s.tidied(g)))
		}
	}
	slices.SortStableFunc(found, model.ByCost)
	if remembers {
		found = append(found, (&memory{s}).withMemory(found[0], s.likeliestStarts(starts, found[0]))...)
		slices.SortStableFunc(found, model.ByCost)
	}
	found = slices.CompactFunc(found, func(a, b model.Guess) bool { return a.Cost == b.Cost })
	least := found[0].Cost
	for i := range found {
		if i < startsFollowed && found[i].Cost < least+max(hopeless, least/3) {
			s.TurnTo(found[i].Machine)
			found[i] = s.regrown(found[i])
			least = min(least, found[i].Cost)
		}
		progress(0.5 + float64(i+1)/float64(2*len(found)))
	}
	slices.SortStableFunc(found, model.ByCost)
	s.TurnTo(found[0].Machine)
	return found
}

// likeliestStarts keeps the starts with the commonest default, and with that of the best guess.
func (s *Search) likeliestStarts(starts []model.Guess, best model.Guess) []model.Guess {
	commonest := slices.MinFunc(starts, func(a, b model.Guess) int { return model.ByCost(s.Priced(a), s.Priced(b)) })
	return slices.DeleteFunc(slices.Clone(starts), func(g model.Guess) bool {
		return g.Otherwise != commonest.Otherwise && g.Otherwise.Lead() != best.Otherwise.Lead()
	})
}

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
		for _, cut := range cuts {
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
		best = model.Cheaper(model.Cheaper(best, s.triggers.withNewTrigger(g)), model.Cheaper(s.Routines.withNewRoutine(g), s.Routines.withDefaultRound(g)))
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
			g = s.Tuned(s.Routines.withoutStep(s.growth.rephrased(g, i), i), i, fit.Fully)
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

// LikeliestReaction also sets out afresh from a slow reaction, since the guess may have made up for one with further teeth.
func (s *Search) LikeliestReaction(g model.Guess, bare model.Guess, shownAfter func(scene.Time) *stretches.Shown) (scene.Time, model.Guess) {
	reaction, fitted := s.ReactionOf(g, stretches.UsualReaction, shownAfter)
	own := s.Shown
	defer func() { s.Shown = own }()
	s.Shown = shownAfter(fit.SlowReaction)
	s.forget()
	defer s.forget()
	if slow, other := s.ReactionOf(s.grownPlainly(s.Priced(bare)), fit.SlowReaction,
		shownAfter); other.Cost+fit.Oddness(slow) < fitted.Cost+fit.Oddness(reaction) {
		return slow, other
	}
	return reaction, fitted
}

// TurnTo is Use, unless the machine is in use already.
func (s *Search) TurnTo(m *model.Machine) {
	if m != s.InUse {
		s.Use(m)
	}
}

// Use lets clauses speak of a machine's phases, or with nil of none.
func (s *Search) Use(m *model.Machine) {
	s.InUse, s.Catalogue, s.triggers.ready = m, s.plain, s.triggers.found
	s.forget()
	if m == nil {
		return
	}
	s.Catalogue = new(*s.plain)
	s.Entries = slices.Clip(s.Entries)
	for phase, name := range m.Names {
		clause := fragment.Clause{Owner: fragment.Self, Phase: name}
		s.Entries = append(s.Entries, clauses.NewEntry(clause, s.SizeOf(&clause).Total(), m.Phases[phase][measure.AsIs]))
	}
	s.triggers.ready = slices.Concat(s.triggers.found, s.triggers.triggersFrom(s.triggers.triggersByPhase()))
}
