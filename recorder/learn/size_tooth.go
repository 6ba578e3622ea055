package learn

import (
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

func (r *rule) size() float64 {
	total := toothCost + holdCosts[r.release]
	if r.joined && !isPhase(&r.when) && !isPhase(&r.also) {
		total += joinCost
	}
	// Mostly a roundabout way of describing one body.
	if r.joined && subjectOf(&r.when) == subjectOf(&r.also) && r.when.Owner == fragment.Other {
		total += 2 * joinCost
	}
	saysNothing := func(c *fragment.Clause) bool { return c.Absent || isPhase(c) }
	if (r.when.Absent || r.also.Absent) && saysNothing(&r.when) && (!r.joined || saysNothing(&r.also)) {
		total += absenceCost
	}
	if r.delay > 0 {
		total += delayCost
	}
	if r.rest > 0 {
		total += restCost
	}
	if r.once {
		total += onceCost
	}
	if r.resumes {
		total += resumeCost
	}
	return total
}

func (r *routine) size() float64 {
	switch r.form {
	case combs.Loop:
		return loopCost + stepCost*float64(len(r.steps)-1)
	case combs.Choice:
		return choiceCost + phraseCost*float64(len(r.steps)-1)
	}
	return stepCost * float64(len(r.steps)-1)
}

// sizeOfTooth is all but that of its clauses.
func (j *judge) sizeOfTooth(t *tooth) float64 {
	if j.isUnsayable(t) {
		return crampedCost
	}
	total := t.rule.size() + t.routine.size() + misaimCost*float64(j.misaimed(t))
	for i := range t.steps {
		total += j.sizeOfEnding(t, i)
		if j.placeOf(t, i) != "" {
			total += namingCost
		}
	}
	// Any one encounter fits some timetable, and any one round some loop.
	encounters := max(1, t.engaged[asIs].onsets(j.counted, j.acting).count())
	total += timetableCost * j.timers(t) / float64(encounters*encounters)
	if t.form == combs.Loop {
		rounds := max(1, j.doing[t.steps[len(t.steps)-1].action].onsets(t.engaged[asIs], j.acting).count())
		total += 2 * timetableCost * float64(len(t.steps)) / float64(rounds*rounds)
	}
	switch {
	case isPhase(&t.when) && !t.joined:
	case t.when != always:
		total += busyCost * float64(t.engaged[asIs].count()) / float64(j.valid.count())
	case t.endings() == nil:
		total += habitCost - toothCost
	}
	return total
}

// isUnsayable reports whether a tooth could never begin, or says in a roundabout way what another says plainly.
func (j *judge) isUnsayable(t *tooth) bool {
	for _, c := range append(t.clauses(), t.endings()...) {
		if c.Gauge == fragment.GapAbove && (c.Absent || c != &t.when || !j.isAimedAt(t.lead(), c)) {
			return true
		}
	}
	if t.joined && t.when.Absent != t.also.Absent && patternOf(t.when) == patternOf(t.also) && t.engaged[tight].count() == 0 {
		return true // it would only excuse, by a hair's breadth, what other teeth get wrong
	}
	// One whose end holds as it begins would be held back. A toggle is for phases.
	heldBack := t.isPlain() && t.steps[0].caused && t.steps[0].ended[asIs].common(t.engaged[asIs].onsets(j.valid, j.acting)) > 0
	return heldBack || j.waitsForItself(t)
}

// sizeOfEnding is what the way in which a step ends adds to the usual size of a step or a hold, or takes from it.
func (j *judge) sizeOfEnding(t *tooth, i int) (total float64) {
	own, isLast := &t.steps[i], i == len(t.steps)-1
	isTap, isTimed := j.tapLengths[own.action] > 0, j.isTimed(t.rule, &t.routine, i)
	if isTimed || t.isPlain() && t.release == combs.After {
		total += j.clockCostOf(own.action)
	}
	if !isLast && t.form != combs.Choice && (own.caused || isTap) {
		total += causedStepCost - stepCost
	}
	switch {
	case t.isPlain() && own.caused:
		total += untilCost
	case t.isPlain() && j.outrunsItsCause(t):
		total += coincidenceCost
	case t.isPlain() && isTap:
		total -= holdCosts[combs.WhenDone]
	case t.isPlain() && isTimed: // it comes to the same as a hold for a time
		total += holdCosts[combs.After] - holdCosts[combs.WhenDone]
	case own.caused && !isLast && j.endsWithItsCause(t, own):
		total += coincidenceCost
	case own.caused && !j.isArrival(own.action, &own.until) && (!j.bringsAbout(own.action, &own.until) || t.narrows(&own.until)):
		total += lurkingCost
	case isLast && isTimed && t.form == combs.Sequence:
		total += stepCost - causedStepCost
	}
	return total
}

// endsWithItsCause reports whether the designer always left a step just as the state that set the tooth off was gone.
// An agent that waited for anything else there would go on for ever in a game where only that state goes.
func (j *judge) endsWithItsCause(t *tooth, own *step) bool {
	if t.when.State == "" || t.when.Absent || own.until.Absent && own.until.State == t.when.State {
		return false
	}
	cause, showings := j.holds(fragment.Clause{Owner: t.when.Owner, Kind: t.when.Kind, State: t.when.State})[asIs], 0
	for from, to := range j.doing[own.action].and(t.engaged[asIs]).runs {
		if gone := cause.next(cause.next(from, true), false); max(gone-to, to-gone) > onsetReach {
			return false
		}
		showings++
	}
	return showings > 0
}

// outrunsItsCause reports whether a tooth ends a trip to a place by having left another body behind, though the designer arrived.
func (j *judge) outrunsItsCause(t *tooth) bool {
	trip := j.destinationOf(t.lead())
	return t.when.Gauge == fragment.ByGap && j.placeOf(t, 0) != "" && trip != nil && trip.isTrip()
}

// narrows reports whether an ending says only that a lasting stimulus has grown stronger, which a second tooth says better.
func (t *tooth) narrows(ending *fragment.Clause) bool {
	return t.release != combs.WhenDone && subjectOf(ending) == subjectOf(&t.when) &&
		(ending.Gauge == t.when.Gauge || ending.Gauge == fragment.ByGap)
}

// isTimed reports whether a step ends after a time that is fitted.
func (j *judge) isTimed(r rule, does *routine, i int) bool {
	s := &does.steps[i]
	ends := i < len(does.steps)-1 || does.form == combs.Loop || r.release == combs.WhenDone
	return ends && does.form != combs.Choice && !s.awaited && !s.caused && j.tapLengths[s.action] == 0
}

// timers counts the times that a tooth has. One of many seconds counts for more, as few people would wait it out.
func (j *judge) timers(t *tooth) (count float64) {
	const patience, perSecond = 6, 2
	times := []float64{t.seconds, t.delay, min(t.rest, patience)}
	for i, s := range t.steps {
		if t.form == combs.Sequence && j.isTimed(t.rule, &t.routine, i) {
			times = append(times, s.seconds)
		}
	}
	for _, seconds := range times {
		if seconds > 0 {
			count += 1 + perSecond*max(0, seconds-patience)
		}
	}
	return count
}
