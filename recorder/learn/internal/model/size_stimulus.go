package model

import (
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
)

// sizeOfStimulus is what the takes make of a tooth's rule: whether its parts are put to the test, and how much it says.
func (mk *Maker) sizeOfStimulus(t *Tooth) (total float64) {
	when := t.when.holds[measure.AsIs]
	on := when
	if t.Joined {
		also := t.also.holds[measure.AsIs]
		on = when.And(also)
		if _, isNarrowed := widened(&t.Also); !isNarrowed {
			total += mk.sizeOfWatershed(&t.Also)
		}
		total += t.also.fluke.lasting + mk.sizeOfConstant(t.also, when) + mk.sizeOfAbsence(t.also, t.when, on)
		switch {
		case t.When.IsPhase():
			total += mk.flukeOf(when, on).lasting + mk.sizeOfConstant(t.when, also)
		case t.Also.IsPhase():
			total += mk.flukeOf(also, on).lasting
		default:
			total += max(mk.flukeOf(when, on).of(t), mk.flukeOf(also, on).lasting)
		}
	}
	if !t.Joined || !t.When.IsPhase() {
		total += mk.sizeOfConstant(t.when, nil)
	}
	if mk.isLocal(t) {
		total += constantCost
	}
	if mk.Moves != nil && t.When.Absent && t.when.size.IsScenery && t.Engaged[measure.AsIs].Onsets(mk.Counted, mk.spare).Count() < 2 {
		total += 2 * constantCost // wherever a body once got stuck, some landmark was far off
	}
	if t.Rest > 0 || t.Once {
		free := *t
		free.Rest, free.Once = 0, false
		unrestrained := mk.engaged(&free, measure.AsIs)
		total += mk.flukeOf(unrestrained, unrestrained.And(t.Engaged[measure.AsIs].Widened(measure.OnsetReach))).lasting
	}
	return total + t.when.fluke.of(t) + mk.sizeOfAbsence(t.when, t.also, on)
}

// sizeOfWatershed prices a proviso on a variable that seldom passes its limit. Like a latch that is set once, it only tells
// before from after, and so excuses whatever came last.
func (mk *Maker) sizeOfWatershed(c *fragment.Clause) float64 {
	test := c.Second
	if !test.Gauge.IsVariable() {
		test = c.Test
	}
	if !test.Gauge.IsVariable() || mk.isBrief {
		return 0
	}
	whose := fragment.Clause{Owner: c.Owner, Kind: c.Kind}
	there := mk.Holds(whose)[measure.AsIs]
	whose.Variable, whose.Test = c.Variable, test
	passes := 0
	for from, to := range mk.Holds(whose)[measure.AsIs].Runs {
		for _, beside := range [...]int{from - 1, to} {
			if there.Has(beside) {
				passes++
			}
		}
	}
	return latchCost / float64(max(1, passes*passes))
}

// sizeOfConstant prices a clause that only tells one take from another, by itself or wherever another clause holds.
func (mk *Maker) sizeOfConstant(s *stimulus, other bitset.Bits) float64 {
	isLearned := mk.InUse.stimulusOf(&s.clause) != nil
	switch {
	case s.clause.Owner != fragment.Other && !isLearned:
		return 0
	case !s.constant && (other == nil || !mk.PartsTakes(other, s.holds[measure.AsIs])):
		return 0
	case isLearned && mk.InUse.Turns[0].When.Event+mk.InUse.Turns[0].When.State == "": // some number is reached in one take only
		return CrampedCost
	case !isLearned && s.clause.Gauge != fragment.NoGauge: // any two scenes differ in some distance
		return 3 * constantCost
	}
	return constantCost
}

// isLocal reports whether a tooth speaks of scenery that is far off or beside its real subject, and is right in only one of
// several takes. Then that only tells where the agent happened to be.
func (mk *Maker) isLocal(t *Tooth) bool {
	isLandmark := func(s *stimulus) bool {
		return s != nil && s.size.IsScenery && (t.Joined || s.clause.Limit > clauses.FarOff*mk.Unit) && !mk.Aims.isAimedAt(t.Lead(), &s.clause)
	}
	if len(mk.Performances) < 2 || !isLandmark(t.when) && !isLandmark(t.also) {
		return false
	}
	right := t.Engaged[measure.AsIs].And(mk.Doing[t.Lead()])
	return right.Next(mk.Valid.Next(right.Next(0, true), false), true) >= len(mk.Samples)
}

// sizeOfAbsence prices a tooth that acts when nothing is about. A second clause spares it that only as far as it narrows it.
func (mk *Maker) sizeOfAbsence(s, other *stimulus, on bitset.Bits) float64 {
	switch {
	case !s.clause.Absent:
		return 0
	case other == nil || other.clause.IsPhase():
		return AbsenceCost
	case other.clause.Absent, s.size.IsScenery: // to be away from scenery is to be nearly anywhere
		return AbsenceCost * 2 / 3
	}
	share := float64(on.Count()) / float64(max(1, s.holds[measure.AsIs].Count()))
	return max(negationCost, AbsenceCost*(2*share-1))
}
