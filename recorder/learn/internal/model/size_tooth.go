package model

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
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
	if r.Joined && r.When.Owner == fragment.Other && r.Also.Owner == fragment.Other &&
		scene.BareKind(r.When.Kind) == scene.BareKind(r.Also.Kind) {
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
func (mk *Maker) sizeOfTooth(t *Tooth) float64 {
	if mk.isUnsayable(t) {
		return CrampedCost
	}
	total := t.size() + t.Routine.Size() + misaimCost*float64(mk.Aims.misaimed(t)) + mk.sizeOfStimulus(t)
	for i := range t.Steps {
		total += mk.sizeOfEnding(t, i)
		if mk.Aims.PlaceOf(t, i) != "" {
			total += namingCost
		}
	}
	if mk.Moves != nil {
		total += mk.sizeAmongMovements(t)
	}
	// Any one encounter fits some timetable or some phrases, and any one round some loop.
	encounters := max(1, t.Engaged[measure.AsIs].Onsets(mk.Counted, mk.spare).Count())
	timed := encounters
	if last := &t.Steps[len(t.Steps)-1]; t.Form == combs.Sequence { // its times count only where it gets to its end
		timed = max(1, min(timed, mk.Doing[last.Action].Onsets(t.Engaged[measure.AsIs], mk.spare).Count()))
	}
	total += TimetableCost * mk.timers(t) / float64(timed*timed)
	if t.Form == combs.Sequence && t.Release == combs.WhenItEnds && mk.IsTimed(t.Rule, &t.Routine, 0) {
		total += escalationCost / float64(timed)
	}
	fitted := t.when.size.Phrases
	if t.Joined {
		fitted += t.also.size.Phrases
	}
	if !mk.isBrief {
		total += fitted/float64(encounters*encounters) + clauses.LimitFluke(&t.When, encounters)
	}
	// A limit that is passed only as a take begins stands for nothing but that.
	if t.Release != combs.WhenItEnds && t.When.Gauge != fragment.NoGauge && !mk.beginsWithin(t.when) {
		total += constantCost
	}
	if t.Form == combs.Loop {
		last := t.Steps[len(t.Steps)-1].Action
		inEach := len(slices.DeleteFunc(slices.Clone(t.Steps[t.Again:]), func(s Step) bool { return s.Action != last }))
		rounds := max(1, mk.Doing[last].Onsets(t.Engaged[measure.AsIs], mk.spare).Count()/inEach)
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
		total += busyCost * float64(t.Engaged[measure.AsIs].Count()) / float64(mk.Valid.Count())
	default:
		total += habitCost + timedHabitCost*(1-float64(len(t.Endings()))/float64(len(t.Steps)))
		if mk.Moves != nil && mk.Moves.IsReaction(mk.Actions[t.Lead()]) {
			total += restlessCost
		}
	}
	return total
}

func (mk *Maker) sizesOfClauses(t *Tooth) (sizes []clauses.Size) {
	for _, s := range [...]*stimulus{t.when, t.also, t.keep} {
		if s != nil && s.clause != clauses.Always {
			sizes = append(sizes, s.size)
		}
	}
	for i := range t.Steps {
		if s := &t.Steps[i]; s.Caused {
			sizes = append(sizes, s.ending.size)
			if mk.Aims.IsArrival(s.Action, &s.Until) {
				sizes[len(sizes)-1].Kind = 0
			}
		}
	}
	return sizes
}

// isUnsayable reports whether a tooth could never begin, or says in a roundabout way what another says plainly.
func (mk *Maker) isUnsayable(t *Tooth) bool {
	for _, c := range append(t.Clauses(), t.Endings()...) {
		if c.Gauge == fragment.GapAbove && (c.Absent || c != &t.When || !mk.Aims.isAimedAt(t.Lead(), c)) {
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
	heldBack := t.IsPlain() && t.Steps[0].Caused &&
		t.Steps[0].ending.holds[measure.AsIs].Common(t.Engaged[measure.AsIs].Onsets(mk.Valid, mk.spare)) > 0
	return heldBack || mk.waitsForItself(t)
}

// sizeAmongMovements is what a tooth costs more or less for a trainee that is moved freely. People who move by a body
// nearly always let go at a greater gap than set them off, and a sequence that comes back to a step is mostly two teeth by turns.
func (mk *Maker) sizeAmongMovements(t *Tooth) (total float64) {
	if t.When == clauses.Always && t.Form == combs.Loop && !mk.Aims.IsRound(&t.Routine) { // a state would have told it better
		total += StepCost
	}
	if t.Release == combs.While && t.Keep.Traits&fragment.Closing != 0 { // its own movement would end that, and it would flicker
		total += StepCost
	}
	if t.IsBand() {
		total -= holdCosts[combs.While] + clauses.LimitCost/2
	}
	if t.Release == combs.Longer && t.When.Gauge == fragment.ByGap {
		total += StepCost
	}
	for i, own := range t.Steps {
		if t.Form == combs.Sequence && slices.ContainsFunc(t.Steps[:i], func(s Step) bool { return s.Action == own.Action }) {
			total += StepCost
		}
		// A value that runs low is a need, which calls whatever the agent is doing.
		if own.Caused && own.Until.Owner == fragment.Self && own.Until.Gauge == fragment.ValueBelow && t.stepAfter(i) != i {
			total += lurkingCost
		}
	}
	return total
}
