package learn

import (
	"slices"

	"understudy/condnet"
	"understudy/recorder/internal/fragment"
)

// How many candidates get a closer look.
const (
	clausesPriced  = 8
	trialsTuned    = 4
	triggersPriced = 6
)

// fitting shortlists the catalogue's clauses that hold at the wanted samples and not at the unwanted.
// If absences are allowed, a clause may also be turned into its opposite.
func (s *search) fitting(wanted, unwanted bits, absences bool) []fragment.Clause {
	list := shortlist[fragment.Clause]{size: clausesPriced}
	whole := wrongCost * float64(wanted.count()-unwanted.count())
	for i := range s.entries {
		e := &s.entries[i]
		gain := wrongCost * float64(e.holds.common(wanted)-e.holds.common(unwanted))
		list.offer(e.clause, gain-e.size)
		if absences && e.clause.Owner == fragment.Other {
			opposite := e.clause
			opposite.Absent = true
			list.offer(opposite, whole-gain-e.size-phraseCost)
		}
	}
	return list.items
}

func (s *search) withNewTooth(g guess) guess {
	trials, agreed, free := s.newFinalists(trialsTuned), s.agreement(g), s.valid
	for at := range len(g.teeth) + 1 {
		for action, doing := range s.doing {
			wanted := free.and(doing).without(agreed)
			// Moving below a tooth with the same action changes nothing.
			repeats := at > 0 && len(g.teeth[at-1].steps) == 1 && g.teeth[at-1].steps[0].action == action
			if repeats || wrongCost*float64(wanted.count()) < toothCost/2 {
				continue
			}
			for _, clause := range s.fitting(wanted, free.and(agreed).without(doing), true) {
				trials.try(g.inserting(at, s.newTooth(rule{when: clause}, step{action: action})), at)
			}
		}
		if at < len(g.teeth) {
			free = free.without(g.teeth[at].engaged[asIs])
		}
	}
	return trials.winner(g)
}

// withSecondClause narrows a tooth's stimulus by the presence or the absence of something else.
func (s *search) withSecondClause(g guess, i int) guess {
	r := g.teeth[i].rule
	r.joined, r.also = false, fragment.Clause{}
	with := s.agreement(g.replacing(i, s.newTooth(r, g.teeth[i].steps...)))
	without := s.agreement(g.removing(i))
	spoilt, trials := without.without(with), s.newFinalists(trialsTuned/2)
	if wrongCost*float64(spoilt.count()) < joinCost {
		return g
	}
	for _, r.also = range s.fitting(with.without(without), spoilt, true) {
		r.joined = true
		trials.try(g.replacing(i, s.newTooth(r, g.teeth[i].steps...)), i)
	}
	return trials.winner(g)
}

// findTriggers lists teeth whose stimulus begins when an action does, whatever happens
// after, each with several ways of holding on. Judged by whole stretches they would lose to looser teeth.
func (s *search) findTriggers() []*tooth {
	var triggers []*tooth
	onsets := s.blank()
	for action, doing := range s.doing {
		list, elsewhere := shortlist[fragment.Clause]{size: triggersPriced}, s.valid.without(doing.widened(onsetReach))
		for i := range s.entries {
			e := &s.entries[i]
			e.holds.onsets(s.inner, onsets)
			if onsets.common(s.nearby[action]) > 0 {
				list.offer(e.clause, 2*float64(s.matched(onsets, action))-float64(onsets.common(elsewhere))-e.size)
			}
		}
		for _, clause := range list.items {
			for _, r := range s.holdsFor(rule{when: clause}, action) {
				triggers = append(triggers, s.newTooth(r, step{action: action}))
			}
		}
	}
	return triggers
}

func (s *search) withNewTrigger(g guess) guess {
	trials := s.newFinalists(trialsTuned)
	for _, t := range s.triggers {
		for at := range len(g.teeth) + 1 {
			trials.try(g.inserting(at, t), at)
		}
	}
	return trials.winner(g)
}

// holdsFor lists the rule with each way of being released.
func (s *search) holdsFor(r rule, action int) []rule {
	r.release, r.keep, r.seconds = condnet.WhenItEnds, fragment.Clause{}, 0
	rules, usual := []rule{r}, s.usualLength(action)
	timed := r
	timed.release, timed.seconds = condnet.After, onLadder(usual)
	rules = append(rules, timed)
	for _, share := range []float64{0.25, 0.5, 1} {
		timed.release, timed.seconds = condnet.Longer, onLadder(share*usual)
		rules = append(rules, timed)
	}
	if (r.when.Owner == fragment.Self) || r.when.Absent {
		return rules
	}
	reach := r.when.Limit
	if r.when.Gauge != fragment.ByGap {
		reach = 10
	}
	for _, factor := range []float64{1, 1.4, 2, 3} {
		for _, sides := range slices.Compact([]fragment.Traits{0, r.when.Traits & fragment.Ahead}) {
			r.release, r.keep = condnet.While, fragment.Clause{Kind: r.when.Kind, Traits: sides, Test: fragment.Test{Gauge: fragment.ByGap, Limit: onLadder(factor * reach)}}
			rules = append(rules, r)
		}
	}
	return rules
}

// usualLength is the median time for which the designer kept up an action.
func (s *shown) usualLength(action int) float64 {
	var lengths []int
	for from, to := range s.doing[action].runs {
		lengths = append(lengths, to-from)
	}
	slices.Sort(lengths)
	return float64(lengths[len(lengths)/2]) / samplesPerSecond
}

func (s *search) withHold(g guess, i int) guess {
	t, trials := g.teeth[i], s.newFinalists(trialsTuned/2)
	for _, r := range s.holdsFor(t.rule, t.steps[0].action) {
		trials.try(g.replacing(i, s.newTooth(r, t.steps...)), i)
	}
	return trials.winner(g)
}
