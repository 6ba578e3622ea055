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

func (gr *growth) withNewTooth(g model.Guess) model.Guess {
	trials, agreed, free, kin := gr.newContest(trialsTuned), gr.Agreement(g), gr.Valid, gr.find.kin(g)
	for at := range len(g.Teeth) + 1 {
		for action, doing := range gr.Doing {
			wanted := free.And(doing).Without(agreed)
			// Moving below a tooth with the same action, or one that is not on this channel, changes nothing.
			repeats := at > 0 && (g.Teeth[at-1].IsPlain() && g.Teeth[at-1].Steps[0].Action == action || g.Teeth[at-1].IsSilent())
			if repeats || !gr.WorthATooth(wanted) {
				continue
			}
			for _, clause := range gr.find.fitting(wanted, free.And(agreed).Without(doing), kin, model.AbsenceCost) {
				trials.try(g.Inserting(at, gr.NewTooth(model.Rule{When: clause}, model.Just(action))), at)
			}
		}
		if at < len(g.Teeth) && !g.Teeth[at].IsSilent() {
			free = free.Without(g.Teeth[at].Engaged[measure.AsIs])
		}
	}
	return trials.winner(g)
}

// withNewPair adds a tooth with two clauses, of which the first alone would do more harm than good.
func (gr *growth) withNewPair(g model.Guess) model.Guess {
	const firsts = 2
	agreed, best := gr.Agreement(g), g
	for action, doing := range gr.Doing {
		wanted, unwanted := doing.And(gr.Counted).Without(agreed), agreed.And(gr.Counted).Without(doing)
		if model.WrongCost*float64(wanted.Count()) < 2*model.ToothCost+model.JoinCost {
			continue
		}
		for _, e := range gr.find.covering(wanted, unwanted, firsts) {
			first := gr.NewTooth(model.Rule{When: e.Clause}, model.Just(action))
			best = model.Cheaper(best, gr.withSecondClause(gr.Priced(g.Inserting(0, first)), 0))
		}
	}
	return best
}

// withException puts a narrower copy of a tooth above it, with another action.
func (gr *growth) withException(g model.Guess, i int) model.Guess {
	acting, agreed, trials := g.ActingOf(i), gr.Agreement(g), gr.newContest(trialsTuned/2)
	r := model.Rule{When: g.Teeth[i].When, Joined: true}
	for action, doing := range gr.Doing {
		if wanted := acting.And(doing).Without(agreed); gr.WorthATooth(wanted) {
			for _, r.Also = range gr.find.fitting(wanted, acting.And(agreed).Without(doing), nil, 0) {
				trials.try(g.Inserting(i, gr.NewTooth(r, model.Just(action))), i)
			}
		}
	}
	return trials.winner(g)
}

// withSecondClause narrows a tooth's stimulus by the presence or the absence of something else.
func (gr *growth) withSecondClause(g model.Guess, i int) model.Guess {
	t := g.Teeth[i]
	r := t.Rule
	r.Joined, r.Also = false, fragment.Clause{}
	with, without := gr.Agreement(g.Replacing(i, gr.NewTooth(r, t.Routine))), gr.Agreement(g.Removing(i))
	spoilt, trials := without.Without(with), gr.newContest(trialsTuned/2)
	isHasty := gr.TapLengths[t.Lead()] > 0 && t.Engaged[measure.AsIs].Common(gr.Valid.Onsets(gr.Valid, gr.Blank())) > 0
	if !gr.WorthATooth(spoilt) && !isHasty {
		return g
	}
	gained := with.Without(without)
	likely := gr.find.fitting(gained, spoilt, nil, 0)
	if r.Release != combs.WhenItEnds { // a trigger need hold only at the start, so that must stand for the whole stretch
		good, bad := gr.Blank(), gr.Blank()
		for from, to := range gr.NewTooth(r, t.Routine).Engaged[measure.AsIs].Runs {
			stretch, verdict := gr.Blank(), bad
			stretch.Fill(from, to)
			if stretch.Common(gained) > stretch.Common(spoilt) {
				verdict = good
			}
			verdict.Fill(from, min(to, from+measure.OnsetReach))
		}
		likely = append(likely, gr.find.fitting(good, bad, nil, 0)...)
	}
	r.Joined = true
	for _, r.Also = range likely {
		trials.try(g.Replacing(i, gr.NewTooth(r, t.Routine)), i)
	}
	return trials.winner(g)
}

// rephrased tries each clause of a tooth with one phrase added, dropped or exchanged, and the tooth with a part less.
func (gr *growth) rephrased(g model.Guess, i int) model.Guess {
	t, trials := g.Teeth[i], gr.newContest(trialsTuned)
	try := func(r model.Rule) { trials.try(g.Replacing(i, gr.NewTooth(r, t.Routine)), i) }
	// A further test costs more than a tooth that is hardly ever wrong could gain by it.
	wrong := g.ActingOf(i).And(gr.Sharp).Without(gr.Agreement(g)).Count()
	flawed := gr.Weight*model.WrongCost*float64(wrong) > clauses.PhraseCost || gr.Pool != nil
	r := t.Rule
	for _, c := range r.Clauses() {
		original := *c
		for _, *c = range gr.Casts[measure.SubjectOf(c)].Neighbours(original) {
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
					trials.try(others.Inserting(len(others.Teeth), gr.NewTooth(r, t.Routine)), len(others.Teeth))
				}
			}
		}
	}
	return trials.winner(g)
}
