package learn

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// A recipe is all that a tooth with one step follows from.
type recipe struct {
	rule
	step
	machine *machine
}

// newTooth works out when a rule would be engaged, as the automaton would find it. The search asks for most again and again.
func (j *judge) newTooth(r rule, does routine) *tooth {
	if !does.isPlain() || does.steps[0].awaited {
		return j.makeTooth(r, does)
	}
	key := recipe{r, does.steps[0], j.inUse}
	key.ended = nil
	if j.made[key] == nil {
		if (2000+24*len(j.valid))*len(j.made) > cacheBytes {
			clear(j.made)
		}
		j.made[key] = j.makeTooth(r, does)
	}
	return j.made[key]
}

func (j *judge) makeTooth(r rule, does routine) *tooth {
	const jitter = 2 // samples for which a tracker's error may hide a stimulus, and the comb's margin bridges it
	t := j.tidyTooth(r, does)
	var when, also, keep [slants]bits
	inPhase := [slants]bits{j.valid, j.valid, j.valid}
	for i, c := range t.clauses() {
		holding := *j.holds(*c)
		constant := j.neverChanges(holding[asIs]) || c == &t.also && j.partsTakes(when[asIs], holding[asIs]) ||
			t.joined && c == &t.when && isPhase(c) && j.partsTakes(j.holds(t.also)[asIs], holding[asIs])
		if (c.Owner == fragment.Other || j.inUse.holds(c) != nil) && c != &t.keep && constant {
			t.size += constantCost
		}
		if *c != always {
			t.sizes = append(t.sizes, j.sizeOf(c))
		}
		if isPhase(c) {
			inPhase = holding
		}
		switch {
		case i == 0:
			when = holding
		case c == &t.also:
			also = holding
		default:
			keep = holding
		}
	}
	j.addEndings(t)
	for lean := range slants {
		on := when[lean]
		if t.once {
			on = j.firstVisits(lean.on(t.when))
		}
		if t.delay > 0 {
			on = on.late(samplesIn(t.delay*(2-lean.factor()), asIs))
		}
		if t.joined {
			on = on.and(also[lean])
		}
		if j.noisy {
			on = on.bridged(jitter)
		}
		t.engaged[lean] = j.engagement(t, on, keep[lean], inPhase[lean], lean)
		t.echoes[lean] = j.echoesOf(t, lean)
	}
	t.size += j.sizeOfTooth(t)
	return t
}

// tidyTooth drops the parts that would do nothing, and gives a tap its length.
func (j *judge) tidyTooth(r rule, does routine) *tooth {
	t := &tooth{rule: r, routine: does}
	t.steps = slices.Clone(t.steps)
	last := &t.steps[len(t.steps)-1]
	t.once = t.once && t.when.Owner == fragment.Other && !t.when.Absent
	t.resumes = t.resumes && !t.isPlain()
	switch {
	case t.isPlain() && j.tapLengths[last.action] > 0:
		t.release, t.keep, t.seconds = combs.WhenDone, fragment.Clause{}, 0
		*last = step{action: last.action, seconds: j.tapLengths[last.action]}
	case t.release != combs.WhenDone && t.form != combs.Loop:
		last.seconds, last.until, last.caused = 0, fragment.Clause{}, false
	}
	return t
}

func (j *judge) addEndings(t *tooth) {
	for i := range t.steps {
		if s := &t.steps[i]; s.caused {
			s.ended = j.holds(s.until)
			own := j.sizeOf(&s.until)
			if j.isArrival(s.action, &s.until) {
				own.kind = 0
			}
			t.sizes = append(t.sizes, own)
		}
	}
}

// neverChanges reports whether something holds all through each take, or not at all.
func (t *timeline) neverChanges(holds bits) bool {
	for from, to := range holds.runs {
		if from > 0 && t.valid.has(from-1) || t.valid.has(to) {
			return false
		}
	}
	return true
}

// partsTakes reports whether, over several encounters in each take, a second clause goes with all of a take's or with none.
func (t *timeline) partsTakes(first, second bits) bool {
	for from, to := range t.valid.runs {
		with, encounters := 0, 0
		for at := first.next(from, true); at < to; encounters++ {
			end := first.next(at, false)
			if second.has((at + end) / 2) {
				with++
			}
			at = first.next(end, true)
		}
		if encounters == 1 || with > 0 && with < encounters {
			return false
		}
	}
	return len(t.performances) > 1
}

func (j *judge) newDefault(action int) *tooth {
	t := &tooth{routine: just(action), engaged: [slants]bits{j.valid, j.valid, j.valid}}
	if stops, _ := j.tourOf(action); j.isAimedAt(action, nil) && stops == nil { // it is done for the sake of a body
		t.size = misaimCost
	}
	return t
}

// engagement takes the samples at which the stimulus holds, those at which the hold does, and those of the tooth's phase.
func (j *judge) engagement(t *tooth, on, keep, inPhase bits, lean slant) bits {
	if t.release == combs.WhenItEnds && t.rest == 0 {
		return on
	}
	engaged, span, lasting := j.blank(), samplesIn(t.seconds, lean), on
	if t.release == combs.While {
		lasting = on.or(keep)
	}
	for from := on.next(0, true); from < len(j.samples); {
		to, end := lasting.next(from, false), max(from+1, inPhase.next(from, false))
		resume := to
		switch t.release {
		case combs.After:
			to = min(from+span, end)
			resume = on.next(to, false)
		case combs.WhenDone:
			to = from
			for i := range t.steps {
				to = min(end, j.endOfStep(&t.steps[i], to, lean))
			}
			resume = on.next(to, false)
		case combs.Longer:
			to = min(to+span, end)
		default:
			to = min(to, end)
			resume = to
		}
		if t.rest > 0 {
			resume = min(to+samplesIn(t.rest, lean), j.valid.next(from, false))
		}
		engaged.fill(from, to)
		from = on.next(resume, true)
	}
	return engaged
}

// firstVisits gives the samples at which a body satisfies a clause for the first time in its take, for as long as it then does.
func (s *stimuli) firstVisits(c fragment.Clause) bits {
	if known := s.visits[c]; known != nil {
		return known
	}
	type visitor struct {
		take int
		id   string
	}
	var visits []ranked
	s.rankingFor(&c).each(&c, func(r *ranked) { visits = append(visits, *r) })
	slices.SortFunc(visits, func(a, b ranked) int { return int(a.sample - b.sample) })
	first, last := s.blank(), map[visitor]int32{}
	for _, visit := range visits {
		who := visitor{s.samples[visit.sample].take, visit.sighting.Body.ID}
		if before, met := last[who]; !met || before == visit.sample-1 {
			last[who] = visit.sample
			first.set(int(visit.sample))
		}
	}
	s.visits[c] = first
	return first
}
