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
	for action := range s.doing {
		for _, clause := range s.triggersOf(action, 1, triggersPriced) {
			for _, r := range s.holdsFor(rule{when: clause}, action) {
				triggers = append(triggers, s.newTooth(r, just(action)))
			}
			if errand := s.errandFrom(action); errand.steps != nil {
				triggers = append(triggers, s.newTooth(rule{when: clause, release: combs.WhenDone}, errand))
			}
		}
		// A stimulus may often begin to no effect, if the designer lets it pass for a while or for a body that has had its turn.
		for _, clause := range s.triggersOf(action, lenience, triggersPriced/2) {
			rules := s.holdsFor(rule{when: clause}, action)
			for _, r := range rules[:min(2, len(rules))] {
				for _, restrained := range append(s.restraintsFor(r, action), r) {
					triggers = append(triggers, s.newTooth(restrained, just(action)))
				}
			}
		}
	}
	return append(triggers, s.findDelayed()...)
}

// lenience is what it counts against a clause that it also holds elsewhere, if something else is to explain that.
const lenience = 0.15

// triggersOf lists the clauses that best begin when an action does. Each time that one begins elsewhere counts so much against it.
func (s *search) triggersOf(action int, strictness float64, count int) []fragment.Clause {
	list, onsets := shortlist[fragment.Clause]{size: count}, s.blank()
	elsewhere := s.counted.without(s.doing[action].widened(onsetReach))
	for i := range s.entries {
		e := &s.entries[i]
		if e.holds.onsets(s.valid, onsets).common(s.nearby[action]) > 0 {
			score := 2*float64(matched(onsets, s.hints[action])) - strictness*float64(onsets.common(elsewhere)) - e.size
			if list.wants(score) && s.lateTurns(e.holds) == nil {
				list.offer(e.clause, score)
			}
		}
	}
	return list.items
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

// A trigger is a tooth that is ready to be tried, with the samples at which it would by itself do as the designer did.
type trigger struct {
	*tooth
	right bits
	taps  float64 // what the designer's taps that it makes are worth, less those that it adds
	whole float64 // its size
}

func (s *search) triggersFrom(teeth []*tooth) (triggers []trigger) {
	otherwise := s.newDefault(0)
	otherwise.engaged[asIs], otherwise.size = s.blank(), 0
	for _, t := range teeth {
		g := guess{teeth: []*tooth{t}, otherwise: otherwise}
		found := trigger{tooth: t, right: s.agreement(g).and(s.counted), whole: g.size()}
		for action, does := range s.does {
			if onsets := does.onsets(s.inner, s.acting); s.tapLengths[action] > 0 {
				found.taps += s.onsetCostOf(action) * float64(2*matched(onsets, s.starts[action])-onsets.count())
			}
		}
		if found.whole < crampedCost {
			triggers = append(triggers, found)
		}
	}
	return triggers
}

// withNewTrigger prices only the triggers that would mend most, above all the teeth or below them.
func (s *search) withNewTrigger(g guess) guess {
	const priced = 10
	trials, agreed, busy := s.newFinalists(trialsTuned), s.agreement(g).and(s.counted), s.blank()
	wrong := s.counted.without(agreed)
	for _, t := range g.teeth {
		if !t.isSilent() {
			busy.include(t.engaged[asIs])
		}
	}
	spoilt := agreed.without(busy)
	lists := [2]shortlist[*tooth]{{size: priced}, {size: priced}}
	for _, t := range s.triggers {
		if !s.worthATooth(wrong.and(t.engaged[asIs])) || t.when == always && g.otherwise.kept != nil {
			continue
		}
		mended := t.right.common(wrong)
		for i, right := range [2]bits{agreed, spoilt} {
			gain := mended - t.engaged[asIs].common(right) + t.right.common(right)
			lists[i].offer(t.tooth, s.weight*(wrongCost*float64(gain)+t.taps)-t.whole)
		}
	}
	bridged := wrong.bridged(blurReach)
	for n, t := range slices.Concat(lists[0].items, lists[1].items) {
		if n >= len(lists[0].items) && slices.Contains(lists[0].items, t) {
			continue
		}
		teeth := []*tooth{t}
		if t.release == combs.After && t.rule == (rule{when: t.when, release: t.release, seconds: t.seconds}) {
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
