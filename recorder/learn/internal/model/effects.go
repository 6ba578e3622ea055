package model

// A step ends on what it is for: a place that it gets to, or a value that it fills or drains. What comes by itself is more often
// another tooth's part. The takes tell the two apart, by whether a number moves steadily during an action and not otherwise.

import (
	"math"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// An effect is a number that an action may move.
type effect struct {
	action int
	number fragment.Clause // with no more than it takes to read that
}

// bringsAbout reports whether a clause may be what an action is for.
func (pu *purposes) bringsAbout(action int, c *fragment.Clause) bool {
	switch {
	case pu.IsArrival(action, c):
		return true
	case c.Owner == fragment.Other && pu.isAimedAt(action, nil) && (!pu.isAimedAt(action, c) || c.State == "" && c.Variable == ""):
		return false
	case c.Gauge == fragment.NoGauge:
		return c.Owner == fragment.Self || c.State != "" && pu.Actions[action] != ""
	}
	return pu.mayMove(action, c)
}

func (pu *purposes) mayMove(action int, c *fragment.Clause) bool {
	if c.Gauge == fragment.ValueBelow && pu.Moves != nil && len(scene.Split(pu.Actions[action])) == 1 {
		if _, isMovement := pu.Moves.GoalOf(pu.Actions[action]); isMovement { // what is lost while it moves, others take
			return false
		}
	}
	key := effect{action, fragment.Clause{Owner: c.Owner, Kind: c.Kind, Absent: c.Absent, Variable: c.Variable, Mine: c.Mine,
		Company: c.Company, Test: fragment.Test{Gauge: c.Gauge}}}
	brought, known := pu.effects[key]
	if !known {
		brought = pu.moves(key)
		pu.effects[key] = brought
	}
	return brought
}

// moves reports whether a number mostly goes the way of its clause during an action, and at least twice as fast as it does otherwise.
func (pu *purposes) moves(e effect) bool {
	const steadily = 0.7
	least := make([]float64, len(pu.Samples))
	for i := range least {
		least[i] = math.Inf(1)
	}
	for _, s := range pu.RankingFor(&e.number) {
		if e.number.Gauge != fragment.ByGap || s.Sighting.MySpeed > pu.Still { // the agent brings about no gap while it stands
			least[s.Sample] = min(least[s.Sample], float64(s.Reading))
		}
	}
	var gain, motion, count [2]float64 // during it, and otherwise
	for from, to := range pu.Sharp.Runs {
		for at := from + 1; at < to; at++ {
			side, change := 1, least[at-1]-least[at]
			if pu.Doing[e.action].Has(at) {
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
func (pu *purposes) EndingSaving(action int, c *fragment.Clause) float64 {
	switch {
	case pu.IsArrival(action, c):
		return pu.SizeOf(c).Kind
	case pu.bringsAbout(action, c):
		return 0
	}
	return -lurkingCost
}

// ClockCostOf is what it costs more to end an action after a time. One that goes to its target, or to a place by a body, takes
// as long as the way is, and one that fills or drains a value of the agent's as long as that needs.
func (pu *purposes) ClockCostOf(action int) float64 {
	a := &pu.byAction[action]
	if a.clockCost == nil {
		a.clockCost = new(pu.findClockCost(action))
	}
	return *a.clockCost
}

func (pu *purposes) findClockCost(action int) float64 {
	if pu.TapLengths[action] > 0 {
		return 0
	}
	if pu.Moves != nil {
		if kind, _ := pu.Moves.GoalOf(pu.Actions[action]); kind != "" && !pu.Moves.Circles(pu.Actions[action]) {
			return journeyCost
		}
	} else if kinds := pu.byAction[action].kinds; kinds != nil && kinds[0] != "" && pu.mayMove(action, new(fragment.Within(kinds[0], 0))) {
		return journeyCost
	}
	for name := range pu.Casts[measure.TheAgent].Numbers {
		for _, gauge := range []fragment.Gauge{fragment.ValueBelow, fragment.ValueAbove} {
			value := fragment.Clause{Owner: fragment.Self, Variable: name, Test: fragment.Test{Gauge: gauge}}
			if len(pu.Hints[action]) > 1 && pu.mayMove(action, &value) { // in one press, any value may move by chance
				return journeyCost / 2
			}
		}
	}
	return 0
}
