package search

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

const triggersPriced = 6

// triggers keeps whole teeth ready, which no small change to a guess would lead to.
type triggers struct {
	*tools
	releases *releases
	routines *routines

	found []trigger // with no learned phases
	ready []trigger // those, and some for the machine in use
}

// findTriggers lists teeth whose stimulus begins when an action does, whatever happens
// after, each with several ways of holding on. Judged by whole stretches they would lose to looser teeth.
func (s *triggers) findTriggers() (triggers []*model.Tooth) {
	for action := range s.Doing {
		for _, clause := range s.find.triggersOf(action, 1, triggersPriced) {
			for _, r := range s.releases.holdsFor(model.Rule{When: clause}, action) {
				triggers = append(triggers, s.NewTooth(r, model.Just(action)))
			}
			if errand := s.routines.errandFrom(action); errand.Steps != nil {
				triggers = append(triggers, s.NewTooth(model.Rule{When: clause, Release: combs.WhenDone}, errand))
			}
		}
		// A stimulus may often begin to no effect, if the designer lets it pass for a while or for a body that has had its turn.
		for _, clause := range s.find.triggersOf(action, lenience, triggersPriced/2) {
			rules := s.releases.holdsFor(model.Rule{When: clause}, action)
			for _, r := range rules[:min(2, len(rules))] {
				for _, restrained := range append(s.releases.restraintsFor(r, action), r) {
					triggers = append(triggers, s.NewTooth(restrained, model.Just(action)))
				}
			}
		}
	}
	return append(triggers, s.findDelayed()...)
}

// findDelayed lists teeth whose stimulus ends when an action does, and began some time before it.
func (s *triggers) findDelayed() (teeth []*model.Tooth) {
	for action, doing := range s.Doing {
		list, doing, ends := shortlist[*clauses.Entry]{size: triggersPriced / 2}, doing.And(s.Sharp), s.Blank()
		for _, to := range s.Doing[action].Runs {
			ends.Fill(to-1, to)
		}
		ends = ends.Widened(measure.BlurReach + 1)
		for i := range s.Entries {
			if e := &s.Entries[i]; 10*e.Holds.Common(doing) >= 9*doing.Count() && e.Clause.Event == "" && !e.Clause.IsPhase() {
				score := -e.Size
				for _, to := range e.Holds.Runs {
					score -= 0.5
					if ends.Has(to - 1) {
						score += 2.5
					}
				}
				list.offer(e, score)
			}
		}
		for _, e := range list.items {
			var waits []int
			for from, to := range e.Holds.Runs {
				if start := s.Doing[action].Next(from, true); start < to {
					waits = append(waits, start-from)
				}
			}
			if delay := float64(measure.Median(waits)) / measure.SamplesPerSecond; delay >= model.ShortestDelay {
				teeth = append(teeth, s.NewTooth(model.Rule{When: e.Clause, Delay: measure.OnLadder(delay)}, model.Just(action)))
			}
		}
	}
	return teeth
}

// timedAfter returns the tooth that, from each onset of a clause, does for a time what the comb gets wrong there.
func (s *triggers) timedAfter(clause fragment.Clause, wrong bitset.Bits) *model.Tooth {
	stretches, onsets := s.Blank(), s.Holds(clause)[measure.AsIs].Onsets(s.Valid, s.Blank())
	for from, to := range wrong.Runs {
		if start := onsets.Next(max(0, from-measure.OnsetReach), true); start <= from+measure.OnsetReach && start < to {
			stretches.Fill(start, to)
		}
	}
	steps := s.routines.commonSteps(stretches)
	if len(steps) < 2 || len(steps) > mostSteps {
		return nil
	}
	seconds := measure.OnLadder(float64(measure.Median(stretches.Lengths())) / measure.SamplesPerSecond)
	return s.NewTooth(model.Rule{When: clause, Release: combs.After, Seconds: seconds}, model.Routine{Form: combs.Sequence, Steps: steps})
}

// A trigger is a tooth that is ready to be tried, with the samples at which it would by itself do as the designer did.
type trigger struct {
	*model.Tooth
	right bitset.Bits
	taps  float64 // what the designer's taps that it makes are worth, less those that it adds
	whole float64 // its size
}

func (s *triggers) triggersFrom(teeth []*model.Tooth) (triggers []trigger) {
	otherwise := s.NewDefault(0)
	otherwise.Engaged[measure.AsIs], otherwise.Size = s.Blank(), 0
	for _, t := range teeth {
		g := model.Guess{Teeth: []*model.Tooth{t}, Otherwise: otherwise}
		found := trigger{Tooth: t, right: s.Agreement(g).And(s.Counted), whole: g.Size()}
		for action, does := range s.Does {
			if onsets := does.Onsets(s.Inner, s.Acting); s.TapLengths[action] > 0 {
				found.taps += s.OnsetCostOf(action) * float64(2*stretches.Matched(onsets, s.Starts[action])-onsets.Count())
			}
		}
		if found.whole < model.CrampedCost {
			triggers = append(triggers, found)
		}
	}
	return triggers
}

// withNewTrigger prices only the triggers that would mend most, above all the teeth or below them.
func (s *triggers) withNewTrigger(g model.Guess) model.Guess {
	const priced = 10
	trials, agreed, busy := s.newContest(trialsTuned), s.Agreement(g).And(s.Counted), s.Blank()
	wrong := s.Counted.Without(agreed)
	for _, t := range g.Teeth {
		if !t.IsSilent() {
			busy.Include(t.Engaged[measure.AsIs])
		}
	}
	spoilt := agreed.Without(busy)
	lists := [2]shortlist[*model.Tooth]{{size: priced}, {size: priced}}
	for _, t := range s.ready {
		if !s.WorthATooth(wrong.And(t.Engaged[measure.AsIs])) || t.When == clauses.Always && g.Otherwise.Kept != nil {
			continue
		}
		mended := t.right.Common(wrong)
		for i, right := range [2]bitset.Bits{agreed, spoilt} {
			gain := mended - t.Engaged[measure.AsIs].Common(right) + t.right.Common(right)
			lists[i].offer(t.Tooth, s.Weight*(model.WrongCost*float64(gain)+t.taps)-t.whole)
		}
	}
	bridged := wrong.Bridged(measure.BlurReach)
	for n, t := range slices.Concat(lists[0].items, lists[1].items) {
		if n >= len(lists[0].items) && slices.Contains(lists[0].items, t) {
			continue
		}
		teeth := []*model.Tooth{t}
		if t.Release == combs.After && t.Rule == (model.Rule{When: t.When, Release: t.Release, Seconds: t.Seconds}) {
			teeth = append(teeth, s.timedAfter(t.When, bridged))
		}
		for _, t := range teeth {
			for at := 0; t != nil && at <= len(g.Teeth); at++ {
				trials.try(g.Inserting(at, t), at)
			}
		}
	}
	return trials.winner(g)
}

// triggersByPhase keeps each trigger that is often wrong to the phase in which it is mostly right.
func (s *triggers) triggersByPhase() (teeth []*model.Tooth) {
	for _, t := range s.found {
		right := t.Engaged[measure.AsIs].And(s.Doing[t.Lead()].Widened(measure.BlurReach))
		if t.Joined || t.When == clauses.Always || 4*right.Count() > 3*t.Engaged[measure.AsIs].Count() {
			continue
		}
		for phase, name := range s.InUse.Names {
			if 4*right.Common(s.InUse.Phases[phase][measure.AsIs]) > 3*right.Count() {
				r := t.Rule
				r.Joined, r.Also = true, fragment.Clause{Owner: fragment.Self, Phase: name}
				teeth = append(teeth, s.NewTooth(r, t.Routine))
			}
		}
	}
	return teeth
}
