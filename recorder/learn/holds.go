package learn

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

const triggersPriced = 6

// findTriggers lists teeth whose stimulus begins when an action does, whatever happens
// after, each with several ways of holding on. Judged by whole stretches they would lose to looser teeth.
func (s *search) findTriggers() (triggers []*tooth) {
	lists, elsewhere := make([]shortlist[fragment.Clause], len(s.doing)), make([]bits, len(s.doing))
	for action, doing := range s.doing {
		lists[action].size, elsewhere[action] = triggersPriced, s.counted.without(doing.widened(onsetReach))
	}
	onsets := s.blank()
	for i := range s.entries {
		e := &s.entries[i]
		e.holds.onsets(s.valid, onsets)
		for action := range s.doing {
			if onsets.common(s.nearby[action]) > 0 {
				lists[action].offer(e.clause, 2*float64(matched(onsets, s.hints[action]))-float64(onsets.common(elsewhere[action]))-e.size)
			}
		}
	}
	for action, list := range lists {
		for _, clause := range list.items {
			for _, r := range s.holdsFor(rule{when: clause}, action) {
				triggers = append(triggers, s.newTooth(r, just(action)))
			}
			if errand := s.errandFrom(action); errand.steps != nil {
				triggers = append(triggers, s.newTooth(rule{when: clause, release: combs.WhenDone}, errand))
			}
		}
	}
	return append(triggers, s.findDelayed()...)
}

// findDelayed lists teeth whose stimulus ends when an action does, and began some time before it.
func (s *search) findDelayed() (teeth []*tooth) {
	for action, doing := range s.doing {
		list, doing, ends := shortlist[*entry]{size: triggersPriced / 2}, doing.and(s.sharp), s.blank()
		for _, to := range s.doing[action].runs {
			ends.fill(to-1, to)
		}
		ends = ends.widened(blurReach + 1)
		for i := range s.entries {
			if e := &s.entries[i]; 10*e.holds.common(doing) >= 9*doing.count() && e.clause.Event == "" && !isPhase(&e.clause) {
				score := -e.size
				for _, to := range e.holds.runs {
					score -= 0.5
					if ends.has(to - 1) {
						score += 2.5
					}
				}
				list.offer(e, score)
			}
		}
		for _, e := range list.items {
			var waits []int
			for from, to := range e.holds.runs {
				if start := s.doing[action].next(from, true); start < to {
					waits = append(waits, start-from)
				}
			}
			if delay := float64(median(waits)) / samplesPerSecond; delay >= shortestDelay {
				teeth = append(teeth, s.newTooth(rule{when: e.clause, delay: onLadder(delay)}, just(action)))
			}
		}
	}
	return teeth
}

// timedAfter returns the tooth that, from each onset of a clause, does for a time what the comb gets wrong there.
func (s *search) timedAfter(clause fragment.Clause, wrong bits) *tooth {
	stretches, onsets := s.blank(), s.holds(clause)[asIs].onsets(s.valid, s.blank())
	for from, to := range wrong.runs {
		if start := onsets.next(max(0, from-onsetReach), true); start <= from+onsetReach && start < to {
			stretches.fill(start, to)
		}
	}
	steps := s.commonSteps(stretches)
	if len(steps) < 2 || len(steps) > mostSteps {
		return nil
	}
	seconds := onLadder(float64(median(stretches.lengths())) / samplesPerSecond)
	return s.newTooth(rule{when: clause, release: combs.After, seconds: seconds}, routine{form: combs.Sequence, steps: steps})
}

func (s *search) withNewTrigger(g guess) guess {
	trials, wrong := s.newFinalists(trialsTuned), s.counted.without(s.agreement(g))
	bridged := wrong.bridged(blurReach)
	for _, t := range s.triggers {
		if !s.worthATooth(wrong.and(t.engaged[asIs])) {
			continue
		}
		teeth := []*tooth{t}
		if t.release == combs.After {
			teeth = append(teeth, s.timedAfter(t.when, bridged))
		}
		for _, t := range teeth {
			for at := 0; t != nil && at <= len(g.teeth); at++ {
				trials.try(g.inserting(at, t), at)
			}
		}
	}
	return trials.winner(g)
}

// holdsFor lists the rule with each way of being released.
func (s *search) holdsFor(r rule, action int) []rule {
	r.release, r.keep, r.seconds = combs.WhenItEnds, fragment.Clause{}, 0
	rules, usual := []rule{r}, s.usualLength(action)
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
			reach = 10
		}
		for _, factor := range []float64{1, 1.4, 2, 3} {
			for _, sides := range slices.Compact([]fragment.Traits{0, r.when.Traits & fragment.Ahead}) {
				r.keep = fragment.Clause{Kind: r.when.Kind, Traits: sides, Test: fragment.Test{Gauge: fragment.ByGap, Limit: onLadder(factor * reach)}}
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
			r.when.Limit = onLadder(share * r.keep.Limit)
			trials.try(g.replacing(i, s.newTooth(r, t.routine)), i)
		}
	}
	return trials.winner(g)
}
