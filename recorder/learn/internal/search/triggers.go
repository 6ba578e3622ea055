package search

import (
	"math"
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
		for _, clause := range append(s.find.triggersOf(action, 1, triggersPriced), s.find.eventsBefore(action)...) {
			for _, r := range s.releases.holdsFor(model.Rule{When: clause}, action) {
				triggers = append(triggers, s.NewTooth(r, model.Just(action)))
			}
			if errand := s.routines.errandFrom(action); errand.Steps != nil {
				triggers = append(triggers, s.NewTooth(model.Rule{When: clause, Release: combs.WhenDone}, errand))
			}
		}
		lenient := slices.Concat(s.find.triggersOf(action, lenience, triggersPriced/2), s.find.eventsBefore(action),
			s.releases.restingTriggers(model.Just(action)))
		// A stimulus may often begin to no effect, if the designer lets it pass for a while or for a body that has had its turn.
		for _, clause := range lenient {
			rules := s.releases.holdsFor(model.Rule{When: clause}, action)
			for _, r := range rules[:min(2, len(rules))] {
				for _, restrained := range append(s.releases.restraintsFor(r, model.Just(action)), r) {
					triggers = append(triggers, s.NewTooth(restrained, model.Just(action)))
				}
			}
		}
	}
	return slices.Concat(triggers, s.findDelayed(), s.findAnswers())
}

// findAnswers lists a tooth for each event and each action that mostly follows it. They need not begin together,
// since a more urgent tooth may come between.
func (s *triggers) findAnswers() (teeth []*model.Tooth) {
	for _, event := range s.find.events() {
		heard := s.Holds(event)[measure.AsIs]
		for action, doing := range s.Doing {
			longest := int(2 * s.UsualLength(action) * measure.SamplesPerSecond)
			var lengths []int
			for from := range heard.Runs {
				if begun := doing.Next(from+1, true); begun <= from+longest {
					lengths = append(lengths, doing.Next(begun, false)-from)
				}
			}
			if 2*len(lengths) > heard.Count() && s.TapLengths[action] == 0 {
				seconds := measure.OnLadder(float64(measure.Median(lengths)) / measure.SamplesPerSecond)
				teeth = append(teeth, s.NewTooth(model.Rule{When: event, Release: combs.After, Seconds: seconds}, model.Just(action)))
			}
		}
	}
	return teeth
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

// A trigger is a tooth that is ready to be tried, with how it would do by itself.
type trigger struct {
	*model.Tooth
	right, wrong bitset.Bits // the samples at which it does as the designer did, and otherwise
	taps         []tap       // the designer's that it makes
	burden       float64     // its size, and the price of the taps that it adds
}

// A tap is the sample at which one begins, and what it is worth.
type tap struct {
	start int
	worth float64
}

// triggersFrom keeps one of the teeth that would do alike and are as large.
func (s *triggers) triggersFrom(teeth []*model.Tooth) (triggers []trigger) {
	otherwise, seen := s.NewDefault(0), map[[4]float64]bool{}
	otherwise.Engaged[measure.AsIs], otherwise.Size = s.Blank(), 0
	for _, t := range teeth {
		g := model.Guess{Teeth: []*model.Tooth{t}, Otherwise: otherwise}
		found := trigger{Tooth: t, right: s.Agreement(g).And(s.Counted), burden: g.Size()}
		found.wrong = t.Engaged[measure.AsIs].And(s.Counted).Without(found.right)
		key := [4]float64{found.burden, float64(found.right.Count()), float64(found.wrong.Count()), float64(t.Lead())}
		if found.burden >= model.CrampedCost || seen[key] {
			continue
		}
		seen[key] = true
		for action, does := range s.Does {
			if s.TapLengths[action] == 0 {
				continue
			}
			onsets, worth := does.Onsets(s.Inner, s.Acting), s.Weight*s.OnsetCostOf(action)
			for _, start := range s.Starts[action] {
				if stretches.Matched(onsets, []int{start}) > 0 {
					found.taps = append(found.taps, tap{start, worth})
				}
			}
			found.burden += worth * float64(onsets.Count()-stretches.Matched(onsets, s.Starts[action]))
		}
		triggers = append(triggers, found)
	}
	return triggers
}

// A placing is a tooth, and where among a guess's it would stand.
type placing struct {
	*model.Tooth
	at int
}

// likeliest lists the few of some triggers that would mend most of a guess, each at its best place.
func (s *triggers) likeliest(g model.Guess, stock []trigger, count int) []placing {
	agreed := s.Agreement(g).And(s.Counted)
	missedTaps, list := s.MissedTaps(), shortlist[placing]{size: count}
	mendable, spoilable := []bitset.Bits{s.Counted.Without(agreed)}, []bitset.Bits{agreed} // by place
	for at, t := range g.Teeth {
		taken := t.Engaged[measure.AsIs]
		if t.IsSilent() {
			taken = s.Blank()
		}
		mendable, spoilable = append(mendable, mendable[at].Without(taken)), append(spoilable, spoilable[at].Without(taken))
	}
	for i := range stock {
		t := &stock[i]
		gain, perSample := -t.burden, s.Weight*model.WrongCost
		for _, own := range t.taps {
			if missedTaps.Has(own.start) {
				gain += own.worth
			}
		}
		most := t.right.Common(mendable[0])
		if !list.wants(gain+perSample*float64(most)) || most == 0 || t.When == clauses.Always && g.Otherwise.Kept != nil {
			continue
		}
		best, mended := 0, math.MinInt
		for at := range mendable {
			if net := t.right.Common(mendable[at]) - t.wrong.Common(spoilable[at]); net > mended {
				best, mended = at, net
			}
		}
		list.offer(placing{t.Tooth, best}, gain+perSample*float64(mended))
	}
	return list.items
}

// withNewTrigger prices only the triggers that would mend most.
func (s *triggers) withNewTrigger(g model.Guess) model.Guess {
	const priced = 14
	trials, wrong := s.newContest(trialsTuned), s.Counted.Without(s.Agreement(g))
	if !s.WorthATooth(wrong) {
		return g
	}
	bridged := wrong.Bridged(measure.BlurReach)
	for _, p := range s.likeliest(g, s.ready, priced) {
		teeth := []*model.Tooth{p.Tooth}
		if p.Release == combs.After && p.Rule == (model.Rule{When: p.When, Release: p.Release, Seconds: p.Seconds}) {
			teeth = append(teeth, s.timedAfter(p.When, bridged))
		}
		for _, t := range teeth {
			for at := 0; t != nil && at <= len(g.Teeth); at++ {
				trials.try(g.Inserting(at, t), at)
			}
		}
	}
	return trials.winner(g)
}
