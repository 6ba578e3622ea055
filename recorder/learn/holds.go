package learn

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// holdsFor lists the rule with each way of being released.
func (s *search) holdsFor(r rule, action int) []rule {
	r.release, r.keep, r.seconds = combs.WhenItEnds, fragment.Clause{}, 0
	rules, usual := []rule{r}, s.usualLength(action)
	if s.tapLengths[action] > 0 {
		return rules
	}
	timed := r
	timed.release, timed.seconds = combs.After, onLadder(usual)
	rules = append(rules, timed)
	for _, share := range []float64{0.25, 0.5, 1} {
		timed.release, timed.seconds = combs.Longer, onLadder(share*usual)
		rules = append(rules, timed)
	}
	r.release = combs.While
	switch {
	case r.when.Absent:
	case r.when.Gauge.IsVariable(): // hide at low health until it is high again
		rungs := s.casts[subjectOf(&r.when)].numbers[r.when.Variable]
		for _, limit := range strided(rungs) {
			r.keep = r.when
			if (fragment.Test{Gauge: r.when.Gauge, Limit: limit}).Bound() > r.when.Bound() {
				r.keep.Limit = limit
				rules = append(rules, r)
			}
		}
	case r.when.Owner == fragment.Other:
		reach := r.when.Limit
		if r.when.Gauge != fragment.ByGap {
			reach = 10 * s.unit
		}
		for _, factor := range []float64{1, 1.4, 2, 3} {
			for _, sides := range slices.Compact([]fragment.Traits{0, r.when.Traits & fragment.Ahead}) {
				r.keep = fragment.Clause{Kind: r.when.Kind, Traits: sides, Test: fragment.Test{Gauge: fragment.ByGap, Limit: s.round(factor * reach)}}
				rules = append(rules, r)
			}
		}
	}
	return rules
}

func (s *search) withHold(g guess, i int) guess {
	t, trials := g.teeth[i], s.newFinalists(trialsTuned/2)
	for _, r := range s.holdsFor(t.rule, t.steps[0].action) {
		trials.try(g.replacing(i, s.newTooth(r, t.routine)), i)
	}
	// What was taken for the stimulus may be only what keeps the tooth engaged.
	if r := t.rule; r.release == combs.WhenItEnds && r.when.Gauge == fragment.ByGap && !r.when.Absent {
		r.release, r.keep = combs.While, r.when
		for _, share := range []float64{0.35, 0.5, 0.7} {
			r.when.Limit = s.round(share * r.keep.Limit)
			trials.try(g.replacing(i, s.newTooth(r, t.routine)), i)
		}
	}
	return trials.winner(g)
}

// restraintsFor lists a rule that acts once for each body, and that rests for about the least time that the designer did.
func (s *search) restraintsFor(r rule, action int) (rules []rule) {
	if once := r; r.when.Owner == fragment.Other && !r.when.Absent && !r.once {
		once.once = true
		rules = append(rules, once)
	}
	var pauses []int
	last := 0
	for from, to := range s.doing[action].and(s.counted).runs {
		if s.tapLengths[action] > 0 {
			to = from + samplesIn(s.tapLengths[action], asIs)
		}
		if last > 0 && s.valid.next(last, false) > from {
			pauses = append(pauses, from-last)
		}
		last = to
	}
	slices.Sort(pauses)
	for _, share := range []float64{0.5, 0.7, 0.8, 0.9, 1} {
		if pauses != nil {
			r.rest = onLadder(share * float64(pauses[len(pauses)/4]) / samplesPerSecond)
			rules = append(rules, r)
		}
	}
	return rules
}

func (s *search) withRestraint(g guess, i int) guess {
	t, trials := g.teeth[i], s.newFinalists(trialsTuned/2)
	if !s.overacts(g, i) {
		return g
	}
	for _, r := range s.restraintsFor(t.rule, t.lead()) {
		trials.try(g.replacing(i, s.newTooth(r, t.routine)), i)
	}
	return trials.winner(g)
}

// overacts reports whether a tooth ever begins for nothing, or has a second clause that may only keep it from that.
func (s *search) overacts(g guess, i int) bool {
	t := g.teeth[i]
	idle := g.actingOf(i).onsets(s.counted, s.blank()).without(s.doing[t.lead()].widened(onsetReach))
	return idle.count() > 0 || t.joined || t.release == combs.After || s.tapLengths[t.lead()] > 0
}
