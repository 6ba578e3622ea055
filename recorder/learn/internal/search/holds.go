package search

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// releases changes when teeth let go, and when they may act again.
type releases struct{ *tools }

// holdsFor lists the rule with each way of being released.
func (re *releases) holdsFor(r model.Rule, action int) []model.Rule {
	r.Release, r.Keep, r.Seconds = combs.WhenItEnds, fragment.Clause{}, 0
	rules, usual := []model.Rule{r}, re.UsualLength(action)
	if re.TapLengths[action] > 0 {
		return rules
	}
	timed := r
	timed.Release, timed.Seconds = combs.After, measure.OnLadder(usual)
	rules = append(rules, timed)
	for _, share := range []float64{0.25, 0.5, 1} {
		timed.Release, timed.Seconds = combs.Longer, measure.OnLadder(share*usual)
		rules = append(rules, timed)
	}
	r.Release = combs.While
	switch {
	case r.When.Absent:
	case r.When.Gauge.IsVariable(), r.When.Owner == fragment.Self && r.When.Gauge.Unit() != "": // hide at low health until it is high again
		rungs := re.Casts[measure.SubjectOf(&r.When)].Numbers[r.When.Variable]
		if !r.When.Gauge.IsVariable() {
			rungs = re.Rungs[measure.RungOf(re.Rungs, re.Still) : measure.RungOf(re.Rungs, 3*max(re.Still, r.When.Limit))+1]
		}
		for _, limit := range measure.Strided(rungs) {
			r.Keep = r.When
			if (fragment.Test{Gauge: r.When.Gauge, Limit: limit}).Bound() > r.When.Bound() {
				r.Keep.Limit = limit
				rules = append(rules, r)
			}
		}
	case r.When.Owner == fragment.Other:
		reach := r.When.Limit
		if r.When.Gauge != fragment.ByGap {
			reach = 10 * re.Unit
		}
		for _, factor := range []float64{1, 1.4, 2, 3} {
			for _, sides := range slices.Compact([]fragment.Traits{0, r.When.Traits & fragment.Ahead}) {
				r.Keep = fragment.Clause{Kind: r.When.Kind, Traits: sides, Test: fragment.Test{Gauge: fragment.ByGap, Limit: re.Round(factor * reach)}}
				rules = append(rules, r)
			}
		}
	}
	return rules
}

func (re *releases) withHold(g model.Guess, i int) model.Guess {
	t, trials := g.Teeth[i], re.newContest(trialsTuned/2)
	for _, r := range re.holdsFor(t.Rule, t.Steps[0].Action) {
		trials.try(g.Replacing(i, re.NewTooth(r, t.Routine)), i)
	}
	// What was taken for the stimulus may be only what keeps the tooth engaged.
	if r := t.Rule; r.Release == combs.WhenItEnds && r.When.Gauge == fragment.ByGap && !r.When.Absent {
		r.Release, r.Keep = combs.While, r.When
		for _, share := range []float64{0.35, 0.5, 0.7} {
			r.When.Limit = re.Round(share * r.Keep.Limit)
			trials.try(g.Replacing(i, re.NewTooth(r, t.Routine)), i)
		}
	}
	return trials.winner(g)
}

// restraintsFor lists a rule that acts once for each body, and that rests for about the least time that the designer did.
func (re *releases) restraintsFor(r model.Rule, does model.Routine) (rules []model.Rule) {
	if once := r; r.When.Owner == fragment.Other && !r.When.Absent && !r.Once {
		once.Once = true
		rules = append(rules, once)
	}
	_, pause := re.pausesOf(does)
	for _, share := range []float64{0.5, 0.7, 0.8, 0.9, 1} {
		if pause > 0 {
			r.Rest = measure.OnLadder(share * float64(pause) / measure.SamplesPerSecond)
			rules = append(rules, r)
		}
	}
	return rules
}

// pausesOf gives the samples in which the designer was busy with a routine's actions, and one of the shorter pauses between those.
func (re *releases) pausesOf(does model.Routine) (busy bitset.Bits, pause int) {
	busy = re.Blank()
	for i, own := range does.Steps {
		switch seconds := re.TapLengths[own.Action]; {
		case seconds > 0:
			busy.Include(re.Doing[own.Action].Onsets(re.Counted, re.Blank()).Lasting(model.SamplesIn(seconds, measure.AsIs)))
		case i == 0 || re.Actions[own.Action] != "":
			busy.Include(re.Doing[own.Action].And(re.Counted))
		}
	}
	var pauses []int
	last := 0
	for from, to := range busy.Bridged(min(measure.BlurReach, len(does.Steps)-1)).Runs {
		if last > 0 && re.Valid.Next(last, false) > from {
			pauses = append(pauses, from-last)
		}
		last = to
	}
	if pauses == nil {
		return busy, 0
	}
	slices.Sort(pauses)
	return busy, pauses[len(pauses)/4]
}

// restingTriggers lists the clauses that hold whenever a routine begins, and otherwise only while it is done or would be resting.
func (re *releases) restingTriggers(does model.Routine) []fragment.Clause {
	const count = 2
	busy, pause := re.pausesOf(does)
	begun := re.Doing[does.Steps[0].Action].Onsets(re.Counted, re.Blank()).Lasting(measure.OnsetReach)
	likely := re.find.fitting(begun, re.Valid.Without(busy.Lasting(pause+1).Widened(measure.BlurReach)), nil, model.AbsenceCost)
	return likely[:min(count, len(likely))]
}

func (re *releases) withRestraint(g model.Guess, i int) model.Guess {
	t, trials := g.Teeth[i], re.newContest(trialsTuned/2)
	if !re.overacts(g, i) {
		return g
	}
	for _, r := range re.restraintsFor(t.Rule, t.Routine) {
		trials.try(g.Replacing(i, re.NewTooth(r, t.Routine)), i)
	}
	return trials.winner(g)
}

// overacts reports whether a tooth ever begins for nothing, or has a second clause that may only keep it from that.
func (re *releases) overacts(g model.Guess, i int) bool {
	t := g.Teeth[i]
	idle := g.ActingOf(i).Onsets(re.Counted, re.Blank()).Without(re.Doing[t.Lead()].Widened(measure.OnsetReach))
	return idle.Count() > 0 || t.Joined || t.Release == combs.After || re.TapLengths[t.Lead()] > 0
}
