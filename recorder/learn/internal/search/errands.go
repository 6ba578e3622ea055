package search

// An errand is steps that each end on a condition: run until the shrine is reached, then pray until health is full. Their times
// differ from one showing to the next, so showings are lined up by the order of their presses. Each step then gets the ending that
// costs least: a cause, or else a time. Every beginning of that chain is offered as a tooth, and so is a round that it goes.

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

// A link is one step of a chain, with the presses that showed it.
type link struct {
	model.Step
	deeds   []stretches.Deed
	returns bool // the designer mostly goes back to it after the next
}

// errands finds the teeth whose steps end on conditions.
type errands struct{ *tools }

// findErrands lists teeth for the chains that begin with each change from one action to another.
func (s *errands) findErrands() (teeth []*model.Tooth) {
	const mostChains = 16
	deeds := s.Deeds()
	starts := map[[2]int][]int{}
	changes := shortlist[[2]int]{size: mostChains}
	for i, d := range deeds {
		if !d.First {
			change := [2]int{deeds[i-1].Action, d.Action}
			starts[change] = append(starts[change], i)
		}
	}
	for before := range s.Actions {
		for action := range s.Actions {
			if count := len(starts[[2]int{before, action}]); count > 0 {
				changes.offer([2]int{before, action}, float64(count))
			}
		}
	}
	for _, change := range changes.items {
		if s.Ctx.Err() != nil {
			break
		}
		chain := s.chainFrom(deeds, starts[change], false)
		teeth = slices.Concat(teeth, s.errandsOf(chain), s.roundsOf(chain))
		if !slices.ContainsFunc(chain, func(l link) bool { return l.returns }) {
			continue
		}
		chain = s.chainFrom(deeds, starts[change], true)
		teeth = slices.Concat(teeth, s.errandsOf(chain), s.roundsOf(chain))
	}
	return teeth
}

// chainFrom follows some presses on, for as long as most of them are followed by the same. A press after which the designer goes
// back to the last is taken for an interruption: always if it is so asked, and otherwise unless most showings have one there.
func (s *errands) chainFrom(deeds []stretches.Deed, places []int, interrupted bool) (chain []link) {
	for showings := len(places); len(chain) < mostSteps && len(places) > 0 && 3*len(places) >= showings; {
		own, votes, returning := link{Step: model.Step{Action: deeds[places[0]].Action}}, make([]int, len(s.Actions)), 0
		for _, at := range places {
			if isInterrupted(deeds, at) {
				returning++
			}
		}
		own.returns = !interrupted && 2*returning > len(places)
		ends := make([]int, len(places))
		for i, at := range places {
			whole := deeds[at]
			for !own.returns && isInterrupted(deeds, at) {
				at += 2
			}
			whole.To, whole.Last, ends[i] = deeds[at].To, deeds[at].Last, at
			own.deeds = append(own.deeds, whole)
			if !whole.Last {
				votes[deeds[at+1].Action]++
			}
		}
		places = nil
		for i, at := range ends {
			own.deeds[i].Last = own.deeds[i].Last || deeds[at+1].Action != slices.Index(votes, slices.Max(votes))
			if !own.deeds[i].Last && !slices.Contains(places, at+1) {
				places = append(places, at+1)
			}
		}
		s.end(&own)
		chain = append(chain, own)
	}
	return chain
}

func isInterrupted(deeds []stretches.Deed, at int) bool {
	return !deeds[at].Last && !deeds[at+1].Last && deeds[at+2].Action == deeds[at].Action
}

// endOf gives the cue on which a press ended.
func (s *errands) endOf(d stretches.Deed) cue {
	earliest := d.To - measure.BlurReach
	for earliest > d.From+1 && !s.Sharp.Has(earliest-1) {
		earliest--
	}
	return cue{d.From + 1, earliest, d.To + 1, d.Last}
}

// end gives a step its likeliest ending.
func (s *errands) end(l *link) {
	if l.Awaited = s.Awaited[l.Action]; l.Awaited {
		return
	}
	if l.Seconds = s.TapLengths[l.Action]; l.Seconds > 0 {
		return
	}
	var cues []cue
	var lengths []int
	for _, d := range l.deeds {
		cues = append(cues, s.endOf(d))
		if !d.Last {
			lengths = append(lengths, d.To-d.From)
		}
	}
	usual := measure.Median(lengths)
	l.Seconds = measure.OnLadder(float64(usual) / measure.SamplesPerSecond)
	if lengths == nil {
		return
	}
	byClock := model.StepCost + s.Aims.ClockCostOf(l.Action) + model.TimetableCost/float64(len(lengths)*len(lengths))
	for _, length := range lengths {
		byClock += model.WrongCost * max(0, float64(max(length-usual, usual-length)-measure.BlurReach)-measure.Imprecision*float64(usual)/2)
	}
	saving := func(c *fragment.Clause) float64 { return s.Aims.EndingSaving(l.Action, c) }
	if causes := s.find.causesOf(cues, 1, saving); len(causes) > 0 && model.CausedStepCost+causes[0].cost < byClock {
		l.Seconds, l.Until, l.Caused = 0, causes[0].clause, true
	}
}

func stepsOf(chain []link) (steps []model.Step) {
	for _, l := range chain {
		steps = append(steps, l.Step)
	}
	return steps
}

// spanOf gives the samples of a chain's presses.
func (s *errands) spanOf(chain []link) bitset.Bits {
	span := s.Blank()
	for _, l := range chain {
		for _, d := range l.deeds {
			span.Fill(d.From, d.To)
		}
	}
	return span
}

// errandsOf makes a tooth of each beginning of a chain that is more than a timetable, with each of its likeliest triggers.
func (s *errands) errandsOf(chain []link) (teeth []*model.Tooth) {
	const triggers = 2
	for count := 1; count <= len(chain); count++ {
		steps, span := stepsOf(chain[:count]), s.spanOf(chain[:count])
		if !slices.ContainsFunc(steps, func(own model.Step) bool { return own.Caused || count > 1 && s.TapLengths[own.Action] > 0 }) {
			continue
		}
		var cues []cue
		for _, d := range chain[0].deeds {
			from := d.From - 1
			for s.Counted.Has(from-1) && !span.Has(from-1) {
				from--
			}
			// What set off the last errand may last a little beyond it.
			cues = append(cues, cue{from: min(from+measure.OnsetReach, d.From-measure.BlurReach), earliest: d.From - measure.BlurReach, latest: d.From + 1})
		}
		for _, trigger := range s.find.causesOf(cues, triggers, noSaving) {
			does := model.Routine{Form: combs.Sequence, Steps: steps}
			teeth = append(teeth, s.NewTooth(model.Rule{When: trigger.clause, Release: combs.WhenDone}, does))
			if count > 1 && trigger.clause.Event == "" {
				teeth = append(teeth, s.NewTooth(model.Rule{When: trigger.clause}, does))
			}
		}
	}
	return teeth
}

// roundsOf makes teeth of the first round after which a chain begins again: one that is always engaged, and some with a stimulus.
func (s *errands) roundsOf(chain []link) (teeth []*model.Tooth) {
	round := 2
	for round+1 < len(chain) && (chain[round].Action != chain[0].Action || chain[round+1].Action != chain[1].Action) {
		round++
	}
	if round >= len(chain) || chain[round].Action != chain[0].Action {
		return nil
	}
	does, span := model.Routine{Form: combs.Loop, Steps: stepsOf(chain[:round])}, s.spanOf(chain)
	likely := s.find.fitting(span, s.Valid.Without(span), nil, model.AbsenceCost)
	for _, clause := range append(likely[:min(2, len(likely))], clauses.Always) {
		teeth = append(teeth, s.NewTooth(model.Rule{When: clause}, does), s.NewTooth(model.Rule{When: clause, Resumes: true}, does))
	}
	return teeth
}

// withEnding gives one step of a tooth another ending, which goes by where the tooth now begins it.
func (s *errands) withEnding(g model.Guess, i int) model.Guess {
	const tried = 3
	t, trials := g.Teeth[i], s.newContest(trialsTuned/2)
	acting, wrong := g.ActingOf(i), s.Sharp.Without(s.Agreement(g))
	if t.IsPlain() && t.Release == combs.WhenItEnds && 10*wrong.Common(acting.Or(s.Doing[t.Lead()])) < acting.Count() {
		return g
	}
	deeds := s.Deeds()
	for n, own := range t.Steps {
		isLast := n == len(t.Steps)-1 && t.Form != combs.Loop
		if t.Form == combs.Choice || own.Awaited || s.TapLengths[own.Action] > 0 {
			continue
		}
		var cues []cue
		for _, d := range deeds {
			if d.Action == own.Action && acting.Next(d.From, true) < min(d.To, d.From+2*measure.OnsetReach) {
				cues = append(cues, s.endOf(d))
			}
		}
		if cues == nil {
			continue
		}
		for _, ending := range s.find.causesOf(cues, tried, func(c *fragment.Clause) float64 { return s.Aims.EndingSaving(own.Action, c) }) {
			d := t.Draft()
			d.Steps[n].Seconds, d.Steps[n].Until, d.Steps[n].Caused = 0, ending.clause, true
			if isLast {
				d.Form, d.Release, d.Keep, d.Seconds = combs.Sequence, combs.WhenDone, fragment.Clause{}, 0
			}
			trials.try(g.Replacing(i, s.NewTooth(d.Rule, d.Routine)), i)
		}
	}
	return trials.winner(g)
}
