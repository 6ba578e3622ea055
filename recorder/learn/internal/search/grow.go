package search

import (
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// How many candidates get a closer look.
const (
	clausesPriced = 16
	trialsTuned   = 8
)

// growth adds teeth that do one thing while a stimulus holds, and words their stimuli.
type growth struct{ *tools }

func (s *growth) withNewTooth(g model.Guess) model.Guess {
	trials, agreed, free, kin := s.newContest(trialsTuned), s.Agreement(g), s.Valid, s.find.kin(g)
	for at := range len(g.Teeth) + 1 {
		for action, doing := range s.Doing {
			wanted := free.And(doing).Without(agreed)
			// Moving below a tooth with the same action, or one that is not on this channel, changes nothing.
			repeats := at > 0 && (g.Teeth[at-1].IsPlain() && g.Teeth[at-1].Steps[0].Action == action || g.Teeth[at-1].IsSilent())
			if repeats || !s.WorthATooth(wanted) {
				continue
			}
			for _, clause := range s.find.fitting(wanted, free.And(agreed).Without(doing), kin, model.AbsenceCost) {
				trials.try(g.Inserting(at, s.NewTooth(model.Rule{When: clause}, model.Just(action))), at)
			}
		}
		if at < len(g.Teeth) && !g.Teeth[at].IsSilent() {
			free = free.Without(g.Teeth[at].Engaged[measure.AsIs])
		}
	}
	return trials.winner(g)
}

// withNewPair adds a tooth with two clauses, of which the first alone would do more harm than good.
func (s *growth) withNewPair(g model.Guess) model.Guess {
	const firsts = 2
	agreed, best := s.Agreement(g), g
	for action, doing := range s.Doing {
		wanted, unwanted := doing.And(s.Counted).Without(agreed), agreed.And(s.Counted).Without(doing)
		if model.WrongCost*float64(wanted.Count()) < 2*model.ToothCost+model.JoinCost {
			continue
		}
		for _, e := range s.find.covering(wanted, unwanted, firsts) {
			best = model.Cheaper(best, s.withSecondClause(s.Priced(g.Inserting(0, s.NewTooth(model.Rule{When: e.Clause}, model.Just(action)))), 0))
		}
	}
	return best
}

// withException puts a narrower copy of a tooth above it, with another action.
func (s *growth) withException(g model.Guess, i int) model.Guess {
	acting, agreed, trials := g.ActingOf(i), s.Agreement(g), s.newContest(trialsTuned/2)
	r := model.Rule{When: g.Teeth[i].When, Joined: true}
	for action, doing := range s.Doing {
		if wanted := acting.And(doing).Without(agreed); s.WorthATooth(wanted) {
			for _, r.Also = range s.find.fitting(wanted, acting.And(agreed).Without(doing), nil, 0) {
				trials.try(g.Inserting(i, s.NewTooth(r, model.Just(action))), i)
			}
		}
	}
	return trials.winner(g)
}

// withSecondClause narrows a tooth's stimulus by the presence or the absence of something else.
func (s *growth) withSecondClause(g model.Guess, i int) model.Guess {
	t := g.Teeth[i]
	r := t.Rule
	r.Joined, r.Also = false, fragment.Clause{}
	with, without := s.Agreement(g.Replacing(i, s.NewTooth(r, t.Routine))), s.Agreement(g.Removing(i))
	spoilt, trials := without.Without(with), s.newContest(trialsTuned/2)
	isHasty := s.TapLengths[t.Lead()] > 0 && t.Engaged[measure.AsIs].Common(s.Valid.Onsets(s.Valid, s.Blank())) > 0
	if !s.WorthATooth(spoilt) && !isHasty {
		return g
	}
	gained := with.Without(without)
	likely := s.find.fitting(gained, spoilt, nil, 0)
	if r.Release != combs.WhenItEnds { // a trigger need hold only at the start, so that must stand for the whole stretch
		good, bad := s.Blank(), s.Blank()
		for from, to := range s.NewTooth(r, t.Routine).Engaged[measure.AsIs].Runs {
			stretch, verdict := s.Blank(), bad
			stretch.Fill(from, to)
			if stretch.Common(gained) > stretch.Common(spoilt) {
				verdict = good
			}
			verdict.Fill(from, min(to, from+measure.OnsetReach))
		}
		likely = append(likely, s.find.fitting(good, bad, nil, 0)...)
	}
	r.Joined = true
	for _, r.Also = range likely {
		trials.try(g.Replacing(i, s.NewTooth(r, t.Routine)), i)
	}
	return trials.winner(g)
}

// rephrased tries each clause of a tooth with one phrase added, dropped or exchanged, and the tooth with a part less.
func (s *growth) rephrased(g model.Guess, i int) model.Guess {
	t, trials := g.Teeth[i], s.newContest(trialsTuned)
	try := func(r model.Rule) { trials.try(g.Replacing(i, s.NewTooth(r, t.Routine)), i) }
	// A further test costs more than a tooth that is hardly ever wrong could gain by it.
	flawed := s.Weight*model.WrongCost*float64(g.ActingOf(i).And(s.Sharp).Without(s.Agreement(g)).Count()) > clauses.PhraseCost || s.Pool != nil
	r := t.Rule
	for _, c := range r.Clauses() {
		original := *c
		for _, *c = range s.Casts[measure.SubjectOf(c)].Neighbours(original) {
			if flawed || c.Second == original.Second || c.Second.Gauge == fragment.NoGauge {
				try(r)
			}
		}
		*c = original
	}
	if r.Delay > 0 {
		r.Delay = 0
		try(r)
	}
	r = t.Rule
	if r.Once || r.Rest > 0 || r.Resumes {
		r.Once, r.Rest, r.Resumes = false, 0, false
		try(r)
	}
	r = t.Rule
	if r.Joined {
		for _, r.When = range []fragment.Clause{r.When, r.Also} {
			r.Joined, r.Also = false, (fragment.Clause{})
			if r.Release != combs.While ||
				measure.SubjectOf(&r.When) == measure.SubjectOf(&r.Keep) && !r.When.Absent {
				try(r)
				// With a wider stimulus it may belong below the teeth that it kept out of the way of.
				if others := g.Removing(i); r.When.IsPhase() && i < len(others.Teeth) && others.Teeth[len(others.Teeth)-1].Kept == nil {
					trials.try(others.Inserting(len(others.Teeth), s.NewTooth(r, t.Routine)), len(others.Teeth))
				}
			}
		}
	}
	return trials.winner(g)
}
