package learn

// An errand is steps that each end on a condition: run until the shrine is reached, then pray until health is full. Their times
// differ from one showing to the next, so showings are lined up by the order of their presses. Each step then gets the ending that
// costs least: a cause, or else a time. Every beginning of that chain is offered as a tooth, and so is a round that it goes.

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// A deed is one press, in samples.
type deed struct {
	action, from, to int
	first, last      bool // of an unbroken showing, so it may have begun earlier, or gone on
}

// A link is one step of a chain, with the presses that showed it.
type link struct {
	step
	deeds   []deed
	returns bool // the designer mostly goes back to it after the next
}

func (s *shown) deeds() (deeds []deed) {
	for from, to := range s.counted.without(s.denied).runs {
		for at := from; at < to; {
			action := s.actionAt(at)
			end := min(to, s.doing[action].next(at, false))
			deeds = append(deeds, deed{action, at, end, at == from, end == to})
			at = end
		}
	}
	return deeds
}

// findErrands lists teeth for the chains that begin with each change from one action to another.
func (s *search) findErrands() (teeth []*tooth) {
	const mostChains = 16
	deeds := s.deeds()
	starts := map[[2]int][]int{}
	changes := shortlist[[2]int]{size: mostChains}
	for i, d := range deeds {
		if !d.first {
			change := [2]int{deeds[i-1].action, d.action}
			starts[change] = append(starts[change], i)
		}
	}
	for before := range s.actions {
		for action := range s.actions {
			if count := len(starts[[2]int{before, action}]); count > 0 {
				changes.offer([2]int{before, action}, float64(count))
			}
		}
	}
	for _, change := range changes.items {
		if s.ctx.Err() != nil {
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
func (s *search) chainFrom(deeds []deed, places []int, interrupted bool) (chain []link) {
	for showings := len(places); len(chain) < mostSteps && len(places) > 0 && 3*len(places) >= showings; {
		own, votes, returning := link{step: step{action: deeds[places[0]].action}}, make([]int, len(s.actions)), 0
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
			whole.to, whole.last, ends[i] = deeds[at].to, deeds[at].last, at
			own.deeds = append(own.deeds, whole)
			if !whole.last {
				votes[deeds[at+1].action]++
			}
		}
		places = nil
		for i, at := range ends {
			own.deeds[i].last = own.deeds[i].last || deeds[at+1].action != slices.Index(votes, slices.Max(votes))
			if !own.deeds[i].last && !slices.Contains(places, at+1) {
				places = append(places, at+1)
			}
		}
		s.end(&own)
		chain = append(chain, own)
	}
	return chain
}

func isInterrupted(deeds []deed, at int) bool {
	return !deeds[at].last && !deeds[at+1].last && deeds[at+2].action == deeds[at].action
}

// endOf gives the cue on which a press ended.
func (s *shown) endOf(d deed) cue {
	earliest := d.to - blurReach
	for earliest > d.from+1 && !s.sharp.has(earliest-1) {
		earliest--
	}
	return cue{d.from + 1, earliest, d.to + 1, d.last}
}

// end gives a step its likeliest ending.
func (s *search) end(l *link) {
	if l.awaited = slices.Contains(s.external, s.actions[l.action]); l.awaited {
		return
	}
	if l.seconds = s.tapLengths[l.action]; l.seconds > 0 {
		return
	}
	var cues []cue
	var lengths []int
	for _, d := range l.deeds {
		cues = append(cues, s.endOf(d))
		if !d.last {
			lengths = append(lengths, d.to-d.from)
		}
	}
	usual := median(lengths)
	l.seconds = onLadder(float64(usual) / samplesPerSecond)
	if lengths == nil {
		return
	}
	byClock := stepCost + s.clockCostOf(l.action) + timetableCost/float64(len(lengths)*len(lengths))
	for _, length := range lengths {
		byClock += wrongCost * max(0, float64(max(length-usual, usual-length)-blurReach)-imprecision*float64(usual)/2)
	}
	saving := func(c *fragment.Clause) float64 { return s.endingSaving(l.action, c) }
	if causes := s.causesOf(cues, 1, saving); len(causes) > 0 && causedStepCost+causes[0].cost < byClock {
		l.seconds, l.until, l.caused = 0, causes[0].clause, true
	}
}

func stepsOf(chain []link) (steps []step) {
	for _, l := range chain {
		steps = append(steps, l.step)
	}
	return steps
}

// spanOf gives the samples of a chain's presses.
func (s *search) spanOf(chain []link) bits {
	span := s.blank()
	for _, l := range chain {
		for _, d := range l.deeds {
			span.fill(d.from, d.to)
		}
	}
	return span
}

// errandsOf makes a tooth of each beginning of a chain that is more than a timetable, with each of its likeliest triggers.
func (s *search) errandsOf(chain []link) (teeth []*tooth) {
	const triggers = 2
	for count := 1; count <= len(chain); count++ {
		steps, span := stepsOf(chain[:count]), s.spanOf(chain[:count])
		if !slices.ContainsFunc(steps, func(own step) bool { return own.caused || count > 1 && s.tapLengths[own.action] > 0 }) {
			continue
		}
		var cues []cue
		for _, d := range chain[0].deeds {
			from := d.from - 1
			for s.counted.has(from-1) && !span.has(from-1) {
				from--
			}
			// What set off the last errand may last a little beyond it.
			cues = append(cues, cue{from: min(from+onsetReach, d.from-blurReach), earliest: d.from - blurReach, latest: d.from + 1})
		}
		for _, trigger := range s.causesOf(cues, triggers, noSaving) {
			does := routine{form: combs.Sequence, steps: steps}
			teeth = append(teeth, s.newTooth(rule{when: trigger.clause, release: combs.WhenDone}, does))
			if count > 1 && trigger.clause.Event == "" {
				teeth = append(teeth, s.newTooth(rule{when: trigger.clause}, does))
			}
		}
	}
	return teeth
}

// roundsOf makes teeth of the first round after which a chain begins again: one that is always engaged, and some with a stimulus.
func (s *search) roundsOf(chain []link) (teeth []*tooth) {
	round := 2
	for round+1 < len(chain) && (chain[round].action != chain[0].action || chain[round+1].action != chain[1].action) {
		round++
	}
	if round >= len(chain) || chain[round].action != chain[0].action {
		return nil
	}
	does, span := routine{form: combs.Loop, steps: stepsOf(chain[:round])}, s.spanOf(chain)
	clauses := s.fitting(span, s.valid.without(span), nil, absenceCost)
	for _, clause := range append(clauses[:min(2, len(clauses))], always) {
		teeth = append(teeth, s.newTooth(rule{when: clause}, does), s.newTooth(rule{when: clause, resumes: true}, does))
	}
	return teeth
}

// withEnding gives one step of a tooth another ending, which goes by where the tooth now begins it.
func (s *search) withEnding(g guess, i int) guess {
	const tried = 3
	t, trials := g.teeth[i], s.newFinalists(trialsTuned/2)
	acting, wrong := g.actingOf(i), s.sharp.without(s.agreement(g))
	if t.isPlain() && t.release == combs.WhenItEnds && 10*wrong.common(acting.or(s.doing[t.lead()])) < acting.count() {
		return g
	}
	deeds := s.deeds()
	for n, own := range t.steps {
		isLast := n == len(t.steps)-1 && t.form != combs.Loop
		if t.form == combs.Choice || own.awaited || s.tapLengths[own.action] > 0 {
			continue
		}
		var cues []cue
		for _, d := range deeds {
			if d.action == own.action && acting.next(d.from, true) < min(d.to, d.from+2*onsetReach) {
				cues = append(cues, s.endOf(d))
			}
		}
		if cues == nil {
			continue
		}
		for _, ending := range s.causesOf(cues, tried, func(c *fragment.Clause) float64 { return s.endingSaving(own.action, c) }) {
			d := t.draft()
			d.steps[n].seconds, d.steps[n].until, d.steps[n].caused = 0, ending.clause, true
			if isLast {
				d.form, d.release, d.keep, d.seconds = combs.Sequence, combs.WhenDone, fragment.Clause{}, 0
			}
			trials.try(g.replacing(i, s.newTooth(d.rule, d.routine)), i)
		}
	}
	return trials.winner(g)
}

// arriving widens each arrival at a target to the usual distance, if the takes allow that. Otherwise an agent whose way of going
// there stops a little short would never arrive.
func (s *search) arriving(g guess) guess {
	for _, i := range g.learned() {
		d := g.teeth[i].draft()
		for n := range d.steps {
			own := &d.steps[n]
			if limit := own.until.Limit; !own.until.Absent && limit < arrival*s.unit && s.isArrival(own.action, &own.until) {
				own.until.Limit = s.round(arrival * s.unit)
				if wider := s.with(g, i, d); wider.cost < g.cost+2*sharingCost {
					g = wider
				} else {
					own.until.Limit = limit
				}
			}
		}
	}
	return g
}
