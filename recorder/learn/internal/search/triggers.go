package search

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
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
func (tr *triggers) findTriggers() (triggers []*model.Tooth) {
	for action := range tr.Doing {
		for _, clause := range append(tr.find.triggersOf(action, 1, triggersPriced), tr.find.eventsBefore(action)...) {
			for _, r := range tr.releases.holdsFor(model.Rule{When: clause}, action) {
				triggers = append(triggers, tr.NewTooth(r, model.Just(action)))
			}
			if errand := tr.routines.errandFrom(action); errand.Steps != nil {
				triggers = append(triggers, tr.NewTooth(model.Rule{When: clause, Release: combs.WhenDone}, errand))
			}
		}
		lenient := slices.Concat(tr.find.triggersOf(action, lenience, triggersPriced/2), tr.find.eventsBefore(action),
			tr.releases.restingTriggers(model.Just(action)))
		// A stimulus may often begin to no effect, if the designer lets it pass for a while or for a body that has had its turn.
		for _, clause := range lenient {
			rules := tr.releases.holdsFor(model.Rule{When: clause}, action)
			for _, r := range rules[:min(2, len(rules))] {
				for _, restrained := range append(tr.releases.restraintsFor(r, model.Just(action)), r) {
					triggers = append(triggers, tr.NewTooth(restrained, model.Just(action)))
				}
			}
		}
	}
	return slices.Concat(triggers, tr.findDelayed(), tr.findAnswers())
}

// findAnswers lists a tooth for each event and each action that mostly follows it. They need not begin together,
// since a more urgent tooth may come between.
func (tr *triggers) findAnswers() (teeth []*model.Tooth) {
	for _, event := range tr.find.events() {
		heard := tr.Holds(event)[measure.AsIs]
		for action, doing := range tr.Doing {
			longest := int(2 * tr.UsualLength(action) * measure.SamplesPerSecond)
			var lengths []int
			for from := range heard.Runs {
				if begun := doing.Next(from+1, true); begun <= from+longest {
					lengths = append(lengths, doing.Next(begun, false)-from)
				}
			}
			if 2*len(lengths) > heard.Count() && tr.TapLengths[action] == 0 {
				seconds := measure.OnLadder(float64(stats.Median(lengths)) / measure.SamplesPerSecond)
				teeth = append(teeth, tr.NewTooth(model.Rule{When: event, Release: combs.After, Seconds: seconds}, model.Just(action)))
			}
		}
	}
	return teeth
}

// findDelayed lists teeth whose stimulus ends when an action does, and began some time before it.
func (tr *triggers) findDelayed() (teeth []*model.Tooth) {
	for action, doing := range tr.Doing {
		list, doing, ends := shortlist[*clauses.Entry]{size: triggersPriced / 2}, doing.And(tr.Sharp), tr.Blank()
		for _, to := range tr.Doing[action].Runs {
			ends.Fill(to-1, to)
		}
		ends = ends.Widened(measure.BlurReach + 1)
		for i := range tr.Entries {
			if e := &tr.Entries[i]; 10*e.Holds.Common(doing) >= 9*doing.Count() && e.Clause.Event == "" && !e.Clause.IsPhase() {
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
				if start := tr.Doing[action].Next(from, true); start < to {
					waits = append(waits, start-from)
				}
			}
			if delay := float64(stats.Median(waits)) / measure.SamplesPerSecond; delay >= model.ShortestDelay {
				teeth = append(teeth, tr.NewTooth(model.Rule{When: e.Clause, Delay: measure.OnLadder(delay)}, model.Just(action)))
			}
		}
	}
	return teeth
}

// timedAfter returns the tooth that, from each onset of a clause, does for a time what the comb gets wrong there.
func (tr *triggers) timedAfter(clause fragment.Clause, wrong bitset.Bits) *model.Tooth {
	stretches, onsets := tr.Blank(), tr.Holds(clause)[measure.AsIs].Onsets(tr.Valid, tr.Blank())
	for from, to := range wrong.Runs {
		if start := onsets.Next(max(0, from-measure.OnsetReach), true); start <= from+measure.OnsetReach && start < to {
			stretches.Fill(start, to)
		}
	}
	steps := tr.routines.commonSteps(stretches)
	if len(steps) < 2 || len(steps) > mostSteps {
		return nil
	}
	seconds := measure.OnLadder(float64(stats.Median(stretches.Lengths())) / measure.SamplesPerSecond)
	return tr.NewTooth(model.Rule{When: clause, Release: combs.After, Seconds: seconds}, model.Routine{Form: combs.Sequence, Steps: steps})
}

// triggersByPhase keeps each trigger that is often wrong to the phase in which it is mostly right.
func (tr *triggers) triggersByPhase() (teeth []*model.Tooth) {
	for _, t := range tr.found {
		right := t.Engaged[measure.AsIs].And(tr.Doing[t.Lead()].Widened(measure.BlurReach))
		if t.Joined || t.When == clauses.Always || 4*right.Count() > 3*t.Engaged[measure.AsIs].Count() {
			continue
		}
		for phase, name := range tr.InUse.Names {
			if 4*right.Common(tr.InUse.Phases[phase][measure.AsIs]) > 3*right.Count() {
				r := t.Rule
				r.Joined, r.Also = true, fragment.Clause{Owner: fragment.Self, Phase: name}
				teeth = append(teeth, tr.NewTooth(r, t.Routine))
			}
		}
	}
	return teeth
}
