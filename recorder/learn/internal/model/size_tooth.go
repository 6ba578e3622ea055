package model

import (
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

func (r *Rule) size() float64 {
	total := ToothCost + holdCosts[r.Release]
	if r.Joined && !r.When.IsPhase() && !r.Also.IsPhase() {
		total += JoinCost
	}
	// Mostly a roundabout way of describing one body.
	if r.Joined && r.When.Owner == fragment.Other && r.Also.Owner == fragment.Other && scene.BareKind(r.When.Kind) == scene.BareKind(r.Also.Kind) {
		total += 2 * JoinCost
	}
	if r.Delay > 0 {
		total += delayCost
	}
	if r.Rest > 0 {
		total += restCost
	}
	if r.Once {
		total += onceCost
	}
	if r.Resumes {
		total += resumeCost
	}
	return total
}

// Size is that of its form and its steps, but for how they end.
func (r *Routine) Size() float64 {
	switch r.Form {
	case combs.Loop:
		return loopCost + StepCost*float64(len(r.Steps)-1)
	case combs.Choice:
		return choiceCost + clauses.PhraseCost*float64(len(r.Steps)-1)
	}
	return StepCost * float64(len(r.Steps)-1)
}

// sizeOfTooth is all but that of its clauses.
func (j *Maker) sizeOfTooth(t *Tooth) float64 {
	if j.isUnsayable(t) {
		return CrampedCost
	}
	total := t.size() + t.Routine.Size() + misaimCost*float64(j.Aims.misaimed(t)) + j.sizeOfStimulus(t)
	for i := range t.Steps {
		total += j.sizeOfEnding(t, i)
		if j.Aims.PlaceOf(t, i) != "" {
			total += namingCost
		}
	}
	// Any one encounter fits some timetable or some phrases, and any one round some loop.
	encounters := max(1, t.Engaged[measure.AsIs].Onsets(j.Counted, j.spare).Count())
	timed := encounters
	if last := &t.Steps[len(t.Steps)-1]; t.Form == combs.Sequence { // its times count only where it gets to its end
		timed = max(1, min(timed, j.Doing[last.Action].Onsets(t.Engaged[measure.AsIs], j.spare).Count()))
	}
	total += TimetableCost * j.timers(t) / float64(timed*timed)
	fitted := t.when.size.Phrases
	if t.Joined {
		fitted += t.also.size.Phrases
	}
	total += fitted/float64(encounters*encounters) + clauses.LimitFluke(&t.When, encounters)
	if t.Release != combs.WhenItEnds && t.When.Gauge != fragment.NoGauge && !j.beginsWithin(t.when) { // it only stands for the start of a take
		total += constantCost
	}
	if t.Form == combs.Loop {
		rounds := max(1, j.Doing[t.Steps[len(t.Steps)-1].Action].Onsets(t.Engaged[measure.AsIs], j.spare).Count())
		total += roundCost * float64(len(t.Steps)) / float64(rounds*rounds)
	}
	switch {
	case t.When.IsPhase() && !t.Joined:
		if t.Release != combs.WhenItEnds { // it answers what has turned the phase, and had better name that
			total += entranceCost
		}
		if t.Release != combs.WhenItEnds && t.When.Phase == combs.FirstLearnedPhase { // it would also act as each scene begins
			total += constantCost
		}
	case t.When != clauses.Always:
		total += busyCost * float64(t.Engaged[measure.AsIs].Count()) / float64(j.Valid.Count())
	default:
		total += habitCost + timedHabitCost*(1-float64(len(t.Endings()))/float64(len(t.Steps)))
	}
	return total
}

// sizeOfStimulus is what the takes make of a tooth's rule: whether its parts are put to the test, and how much it says.
func (j *Maker) sizeOfStimulus(t *Tooth) (total float64) {
	when := t.when.holds[measure.AsIs]
	on := when
	if t.Joined {
		also := t.also.holds[measure.AsIs]
		on = when.And(also)
		total += t.also.fluke.lasting + j.sizeOfConstant(t.also, when) + j.sizeOfAbsence(t.also, t.when, on)
		switch {
		case t.When.IsPhase():
			total += j.flukeOf(when, on).lasting
		case t.Also.IsPhase():
			total += j.flukeOf(also, on).lasting
		default:
			total += max(j.flukeOf(when, on).of(t), j.flukeOf(also, on).lasting)
		}
		if t.When.IsPhase() {
			total += j.sizeOfConstant(t.when, also)
		}
	}
	if !t.Joined || !t.When.IsPhase() {
		total += j.sizeOfConstant(t.when, nil)
	}
	if j.isLocal(t) {
		total += constantCost
	}
	if t.Rest > 0 || t.Once {
		free := *t
		free.Rest, free.Once = 0, false
		unrestrained := j.engaged(&free, measure.AsIs)
		total += j.flukeOf(unrestrained, unrestrained.And(t.Engaged[measure.AsIs].Widened(measure.OnsetReach))).lasting
	}
	return total + t.when.fluke.of(t) + j.sizeOfAbsence(t.when, t.also, on)
}

// sizeOfConstant prices a clause that only tells one take from another, by itself or wherever another clause holds.
func (j *Maker) sizeOfConstant(s *stimulus, other bitset.Bits) float64 {
	isLearned := j.InUse.stimulusOf(&s.clause) != nil
	switch {
	case s.clause.Owner != fragment.Other && !isLearned:
		return 0
	case !s.constant && (other == nil || !j.PartsTakes(other, s.holds[measure.AsIs])):
		return 0
	case isLearned && j.InUse.Turns[0].When.Event+j.InUse.Turns[0].When.State == "": // some number is reached in one take only
		return CrampedCost
	case !isLearned && s.clause.Gauge != fragment.NoGauge: // any two scenes differ in some distance
		return 3 * constantCost
	}
	return constantCost
}

// isLocal reports whether a tooth speaks of scenery that is far off or beside its real subject, and is right in only one of
// several takes. Then that only tells where the agent happened to be.
func (j *Maker) isLocal(t *Tooth) bool {
	isLandmark := func(s *stimulus) bool {
		return s != nil && s.size.IsScenery && (t.Joined || s.clause.Limit > clauses.FarOff*j.Unit) && !j.Aims.isAimedAt(t.Lead(), &s.clause)
	}
	if len(j.Performances) < 2 || !isLandmark(t.when) && !isLandmark(t.also) {
		return false
	}
	right := t.Engaged[measure.AsIs].And(j.Doing[t.Lead()])
	return right.Next(j.Valid.Next(right.Next(0, true), false), true) >= len(j.Samples)
}

// sizeOfAbsence prices a tooth that acts when nothing is about. A second clause spares it that only as far as it narrows it.
func (j *Maker) sizeOfAbsence(s, other *stimulus, on bitset.Bits) float64 {
	switch {
	case !s.clause.Absent:
		return 0
	case other == nil || other.clause.IsPhase():
		return AbsenceCost
	case other.clause.Absent:
		return AbsenceCost / 2
	}
	share := float64(on.Count()) / float64(max(1, s.holds[measure.AsIs].Count()))
	return AbsenceCost * max(0, 2*share-1)
}

func (j *Maker) sizesOfClauses(t *Tooth) (sizes []clauses.Size) {
	for _, s := range [...]*stimulus{t.when, t.also, t.keep} {
		if s != nil && s.clause != clauses.Always {
			sizes = append(sizes, s.size)
		}
	}
	for i := range t.Steps {
		if s := &t.Steps[i]; s.Caused {
			sizes = append(sizes, s.ending.size)
			if j.Aims.IsArrival(s.Action, &s.Until) {
				sizes[len(sizes)-1].Kind = 0
			}
		}
	}
	return sizes
}

// isUnsayable reports whether a tooth could never begin, or says in a roundabout way what another says plainly.
func (j *Maker) isUnsayable(t *Tooth) bool {
	for _, c := range append(t.Clauses(), t.Endings()...) {
		if c.Gauge == fragment.GapAbove && (c.Absent || c != &t.When || !j.Aims.isAimedAt(t.Lead(), c)) {
			return true
		}
	}
	if t.Joined && (t.When.IsPhase() && t.Also.IsPhase() || t.When == clauses.Always || t.When == t.Also) {
		return true
	}
	if t.Joined && t.When.Absent != t.Also.Absent && t.When.Pattern() == t.Also.Pattern() && t.Engaged[measure.Tight].Count() == 0 {
		return true // it would only excuse, by a hair's breadth, what other teeth get wrong
	}
	// One whose end holds as it begins would be held back. A toggle is for phases.
	heldBack := t.IsPlain() && t.Steps[0].Caused && t.Steps[0].ending.holds[measure.AsIs].Common(t.Engaged[measure.AsIs].Onsets(j.Valid, j.spare)) > 0
	return heldBack || j.waitsForItself(t)
}

// sizeOfEnding is what the way in which a step ends adds to the usual size of a step or a hold, or takes from it.
func (j *Maker) sizeOfEnding(t *Tooth, i int) (total float64) {
	own, isLast := &t.Steps[i], i == len(t.Steps)-1
	isTap, isTimed := j.TapLengths[own.Action] > 0, j.IsTimed(t.Rule, &t.Routine, i)
	if isTimed || t.IsPlain() && t.Release == combs.After {
		total += j.Aims.ClockCostOf(own.Action)
	}
	if !isLast && t.Form != combs.Choice && (own.Caused || isTap) {
		total += CausedStepCost - StepCost
	}
	if own.Caused {
		total += own.ending.fluke.onset
	}
	if own.Caused && !j.Aims.IsArrival(own.Action, &own.Until) {
		total += clauses.LimitFluke(&own.Until, len(j.Hints[own.Action]))
	}
	if j.missesArrival(t, i) {
		total += coincidenceCost
	}
	switch {
	case t.IsPlain() && own.Caused:
		total += untilCost
	case t.IsPlain() && isTap:
		total -= holdCosts[combs.WhenDone]
	case t.IsPlain() && isTimed: // it comes to the same as a hold for a time
		total += holdCosts[combs.After] - holdCosts[combs.WhenDone]
	case own.Caused && !isLast && j.endsWithItsCause(t, own):
		total += coincidenceCost
	case own.Caused && !j.Aims.IsArrival(own.Action, &own.Until) && (!j.Aims.bringsAbout(own.Action, &own.Until) || t.narrows(&own.Until)):
		total += lurkingCost
		if t.When == clauses.Always { // it would stand in for a whole tooth
			total += ToothCost
		}
	case isLast && isTimed && t.Form == combs.Sequence:
		total += StepCost - CausedStepCost
	}
	return total
}

// endsWithItsCause reports whether the designer always left a step just as the state that set the tooth off was gone.
// An agent that waited for anything else there would go on for ever in a game where only that state goes.
func (j *Maker) endsWithItsCause(t *Tooth, own *Step) bool {
	if t.When.State == "" || t.When.Absent || j.Aims.byAction[own.Action].isTrip || own.Until.Absent && own.Until.State == t.When.State {
		return false
	}
	cause, showings := j.Holds(fragment.Clause{Owner: t.When.Owner, Kind: t.When.Kind, State: t.When.State})[measure.AsIs], 0
	for from, to := range j.Doing[own.Action].And(t.Engaged[measure.AsIs]).Runs {
		if gone := cause.Next(cause.Next(from, true), false); max(gone-to, to-gone) > measure.OnsetReach {
			return false
		}
		showings++
	}
	return showings > 0
}

// missesArrival reports whether a step that the designer always kept up until a place was reached ends on something else,
// such as another body being left behind.
func (j *Maker) missesArrival(t *Tooth, step int) bool {
	own := &t.Steps[step]
	if !j.Aims.byAction[own.Action].isTrip {
		return false
	}
	if own.Caused {
		return !j.Aims.IsArrival(own.Action, &own.Until)
	}
	return step == len(t.Steps)-1 && t.When.Gauge == fragment.ByGap && j.Aims.PlaceOf(t, step) != ""
}

// narrows reports whether an ending says only that a lasting stimulus has grown stronger, which a second tooth says better.
func (t *Tooth) narrows(ending *fragment.Clause) bool {
	return t.Release != combs.WhenDone && measure.SubjectOf(ending) == measure.SubjectOf(&t.When) &&
		(ending.Gauge == t.When.Gauge || ending.Gauge == fragment.ByGap)
}

// IsTimed reports whether a step ends after a time that is fitted.
func (j *Maker) IsTimed(r Rule, does *Routine, i int) bool {
	s := &does.Steps[i]
	ends := i < len(does.Steps)-1 || does.Form == combs.Loop || r.Release == combs.WhenDone
	return ends && does.Form != combs.Choice && !s.Awaited && !s.Caused && j.TapLengths[s.Action] == 0
}

// timers counts the times that a tooth has. One of many seconds counts for more, as few people would wait it out.
func (j *Maker) timers(t *Tooth) (count float64) {
	const patience, perSecond = 6, 2
	times := []float64{t.Seconds, t.Delay, min(t.Rest, patience)}
	for i, s := range t.Steps {
		if t.Form == combs.Sequence && j.IsTimed(t.Rule, &t.Routine, i) {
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
