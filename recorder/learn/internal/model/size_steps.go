package model

import (
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
)

// sizeOfEnding is what the way in which a step ends adds to the usual size of a step or a hold, or takes from it.
func (mk *Maker) sizeOfEnding(t *Tooth, i int) (total float64) {
	own, isLast := &t.Steps[i], i == len(t.Steps)-1
	isTap, isTimed := mk.TapLengths[own.Action] > 0, mk.IsTimed(t.Rule, &t.Routine, i)
	if isTimed || isLast && mk.isHeldByTheClock(t) {
		total += mk.Aims.ClockCostOf(own.Action)
	}
	if !isLast && t.Form != combs.Choice && (own.Caused || isTap) {
		total += CausedStepCost - StepCost
	}
	if own.Caused {
		total += own.ending.fluke.onset
	}
	if own.Caused && !mk.Aims.IsArrival(own.Action, &own.Until) {
		total += clauses.LimitFluke(&own.Until, len(mk.Hints[own.Action]))
	}
	if mk.missesArrival(t, i) || mk.missesNeed(t, i) {
		total += coincidenceCost
	}
	switch {
	case t.IsPlain() && own.Caused:
		total += untilCost
	case t.IsPlain() && isTap:
		total -= holdCosts[combs.WhenDone]
	case t.IsPlain() && isTimed: // it comes to the same as a hold for a time
		total += holdCosts[combs.After] - holdCosts[combs.WhenDone]
	case own.Caused && !isLast && mk.endsWithItsCause(t, own):
		total += coincidenceCost
	case own.Caused && !mk.Aims.IsArrival(own.Action, &own.Until) && (!mk.Aims.bringsAbout(own.Action, &own.Until) || t.narrows(&own.Until)):
		total += lurkingCost
		if t.When == clauses.Always { // it would stand in for a whole tooth
			total += ToothCost
		}
	case isLast && isTimed && t.Form == combs.Sequence:
		total += StepCost - CausedStepCost
	}
	return total
}

// isHeldByTheClock reports whether a tooth's hold gives its last step a time, where an arrival or a value might have ended it.
func (mk *Maker) isHeldByTheClock(t *Tooth) bool {
	if t.Release == combs.Longer {
		return mk.Aims.IsTrip(t.Steps[len(t.Steps)-1].Action) || t.When.Owner == fragment.Self && t.When.Variable != ""
	}
	return t.IsPlain() && t.Release == combs.After
}

// endsWithItsCause reports whether the designer always left a step just as the state that set the tooth off was gone.
// An agent that waited for anything else there would go on for ever in a game where only that state goes.
func (mk *Maker) endsWithItsCause(t *Tooth, own *Step) bool {
	if t.When.State == "" || t.When.Absent || mk.Aims.IsTrip(own.Action) || own.Until.Absent && own.Until.State == t.When.State {
		return false
	}
	if mk.Moves != nil && own.Until.Kind != t.When.Kind && mk.Aims.IsArrival(own.Action, &own.Until) { // a movement does get there
		return false
	}
	cause, showings := mk.Holds(fragment.Clause{Owner: t.When.Owner, Kind: t.When.Kind, State: t.When.State})[measure.AsIs], 0
	for from, to := range mk.Doing[own.Action].And(t.Engaged[measure.AsIs]).Runs {
		if gone := cause.Next(cause.Next(from, true), false); max(gone-to, to-gone) > measure.OnsetReach {
			return false
		}
		showings++
	}
	return showings > 0
}

// missesArrival reports whether a step that the designer always kept up until a place was reached ends on something else,
// such as another body being left behind.
func (mk *Maker) missesArrival(t *Tooth, step int) bool {
	own := &t.Steps[step]
	if !mk.Aims.IsTrip(own.Action) {
		return false
	}
	if own.Caused {
		return !mk.Aims.IsArrival(own.Action, &own.Until)
	}
	fromPlace := t.when.size.IsScenery && !mk.Aims.isAimedAt(own.Action, &t.When)
	return step == len(t.Steps)-1 && t.When.Gauge == fragment.ByGap && (fromPlace || mk.Aims.PlaceOf(t, step) != "")
}

// missesNeed reports whether an errand that goes somewhere to refill a value of the agent's is set off by where some other body is,
// and not by that value's running low.
func (mk *Maker) missesNeed(t *Tooth, step int) bool {
	own := &t.Steps[step]
	if step == 0 || !own.Caused || own.Until.Owner != fragment.Self || own.Until.Gauge != fragment.ValueAbove {
		return false
	}
	isNeeded := t.Joined && t.Also.Variable == own.Until.Variable
	isPlace := t.When.Owner == fragment.Other && t.When.Event+t.When.State+t.When.Variable == ""
	return isPlace && !isNeeded && mk.Aims.IsTrip(t.Lead()) && !mk.Aims.isAimedAt(t.Lead(), &t.When)
}

// narrows reports whether an ending says only that a lasting stimulus has grown stronger, which a second tooth says better.
func (t *Tooth) narrows(ending *fragment.Clause) bool {
	return t.Release != combs.WhenDone && measure.SubjectOf(ending) == measure.SubjectOf(&t.When) &&
		(ending.Gauge == t.When.Gauge || ending.Gauge == fragment.ByGap)
}

// IsTimed reports whether a step ends after a time that is fitted.
func (mk *Maker) IsTimed(r Rule, does *Routine, i int) bool {
	s := &does.Steps[i]
	ends := i < len(does.Steps)-1 || does.Form == combs.Loop || r.Release == combs.WhenDone
	return ends && does.Form != combs.Choice && !s.Awaited && !s.Caused && mk.TapLengths[s.Action] == 0
}

// timers counts the times that a tooth has. One of many seconds counts for more, as few people would wait it out.
func (mk *Maker) timers(t *Tooth) (count float64) {
	const patience, perSecond = 6, 2
	times := []float64{t.Seconds, t.Delay, min(t.Rest, patience)}
	for i, s := range t.Steps {
		if t.Form == combs.Sequence && mk.IsTimed(t.Rule, &t.Routine, i) {
			times = append(times, s.Seconds)
		}
	}
	for i := 0; t.Form == combs.Loop && i < len(t.Steps); i++ {
		count += perSecond * max(0, t.Steps[i].Seconds-patience)
	}
	for _, seconds := range times {
		if seconds > 0 {
			count += 1 + perSecond*max(0, seconds-patience)
		}
	}
	return count
}
