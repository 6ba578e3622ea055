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
	bands := s.releases.findBands()
	s.triggers.found = s.triggers.triggersFrom(slices.Concat(s.triggers.findTriggers(), s.errands.findErrands(), bands))
	s.triggers.ready = s.triggers.found
	var found []model.Guess
	for i, start := range starts {
		// Plain teeth come first, as one with steps would gain more at a stroke than either of the two that were meant.
		s.TurnTo(start.Machine)
		found = append(found, s.grownPlainly(s.Priced(start)))
		for _, band := range bands {
			if band.Lead() != start.Otherwise.Lead() {
				found[i] = model.Cheaper(found[i], s.grownPlainly(s.Priced(start.Inserting(len(start.Teeth), band))))
			}
		}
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

// LikeliestReaction also sets out afresh from a slow reaction, since the guess may have made up for one with further teeth.
func (s *Search) LikeliestReaction(g, bare model.Guess, shownAfter func(scene.Time) *stretches.Shown) (scene.Time, model.Guess) {
	reaction, fitted := s.ReactionOf(g, stretches.UsualReaction, shownAfter)
	if !s.Allows(fit.SlowReaction) {
		return reaction, fitted
	}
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
