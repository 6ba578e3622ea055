package model

// A step ends on what it is for: a place that it gets to, or a value that it fills or drains. What comes by itself is more often
// another tooth's part. The takes tell the two apart, by whether a number moves steadily during an action and not otherwise.

import (
	"math"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
)

// An effect is a number that an action may move.
type effect struct {
	action int
	number fragment.Clause // with no more than it takes to read that
}

// bringsAbout reports whether a clause may be what an action is for.
func (j *purposes) bringsAbout(action int, c *fragment.Clause) bool {
	switch {
	case j.IsArrival(action, c):
		return true
	case c.Owner == fragment.Other && j.isAimedAt(action, nil) && (!j.isAimedAt(action, c) || c.State == "" && c.Variable == ""):
		return false
	case c.Gauge == fragment.NoGauge:
		return c.Owner == fragment.Self || c.State != "" && j.Actions[action] != ""
	}
	return j.mayMove(action, c)
}

func (j *purposes) mayMove(action int, c *fragment.Clause) bool {
	key := effect{action, fragment.Clause{Owner: c.Owner, Kind: c.Kind, Absent: c.Absent, Variable: c.Variable, Mine: c.Mine,
		Company: c.Company, Test: fragment.Test{Gauge: c.Gauge}}}
	brought, known := j.effects[key]
	if !known {
		brought = j.moves(key)
		j.effects[key] = brought
	}
	return brought
}

// moves reports whether a number mostly goes the way of its clause during an action, and at least twice as fast as it does otherwise.
func (j *purposes) moves(e effect) bool {
	const steadily = 0.7
	least := make([]float64, len(j.Samples))
	for i := range least {
		least[i] = math.Inf(1)
	}
	for _, s := range j.RankingFor(&e.number) {
		if e.number.Gauge != fragment.ByGap || s.Sighting.MySpeed > j.Still { // the agent brings about no gap while it stands
			least[s.Sample] = min(least[s.Sample], float64(s.Reading))
		}
	}
	var gain, motion, count [2]float64 // during it, and otherwise
	for from, to := range j.Sharp.Runs {
		for at := from + 1; at < to; at++ {
			side, change := 1, least[at-1]-least[at]
			if j.Doing[e.action].Has(at) {
				side = 0
			}
			if e.number.Absent {
				change = -change
			}
			if !math.IsNaN(change) && !math.IsInf(change, 0) {
				gain[side], motion[side], count[side] = gain[side]+change, motion[side]+math.Abs(change), count[side]+1
			}
		}
	}
	return gain[0] > steadily*motion[0] && gain[0]*count[1] >= 2*gain[1]*count[0]
}

// EndingSaving is what a clause saves by being a likely ending of an action. That is less than nothing if it is an unlikely one.
func (j *purposes) EndingSaving(action int, c *fragment.Clause) float64 {
	switch {
	case j.IsArrival(action, c):
		return j.SizeOf(c).Kind
	case j.bringsAbout(action, c):
		return 0
	}
	return -lurkingCost
}

// ClockCostOf is what it costs more to end an action after a time. One that goes to its target takes as long as the way is,
// and one that fills or drains a value of the agent's as long as that needs.
func (j *purposes) ClockCostOf(action int) float64 {
	a := &j.byAction[action]
	if a.clockCost == nil {
		a.clockCost = new(j.findClockCost(action))
	}
	return *a.clockCost
}

func (j *purposes) findClockCost(action int) float64 {
	if j.TapLengths[action] > 0 {
		return 0
	}
	kinds := j.byAction[action].kinds
	if kinds != nil && kinds[0] != "" && j.mayMove(action, &fragment.Clause{Kind: kinds[0], Test: fragment.Test{Gauge: fragment.ByGap}}) {
		return journeyCost
	}
	for name := range j.Casts[measure.TheAgent].Numbers {
		for _, gauge := range []fragment.Gauge{fragment.ValueBelow, fragment.ValueAbove} {
			// In one press, any value may move by chance.
			if len(j.Hints[action]) > 1 && j.mayMove(action, &fragment.Clause{Owner: fragment.Self, Variable: name, Test: fragment.Test{Gauge: gauge}}) {
				return journeyCost / 2
			}
		}
	}
	return 0
}
