package search

import (
	"slices"

	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

const longestSequence = 60 * int(measure.SamplesPerSecond)

// commonSteps lines up the stretches at their starts, and finds the sequence
// that agrees with them most, after paying for each step.
func (ro *routines) commonSteps(stretches bitset.Bits) []model.Step {
	var votes [][]float64 // by time since the start, and by action
	for from, to := range stretches.Runs {
		for at := from; at < min(to, from+longestSequence); at++ {
			if at-from == len(votes) {
				votes = append(votes, make([]float64, len(ro.Actions)))
			}
			for action, doing := range ro.Doing {
				if doing.Has(at) && ro.Counted.Has(at) {
					votes[at-from][action] += model.WrongCost
				}
			}
		}
	}
	// Going backwards, worth[a] is the most that can be gained from here on, if action a is in hand.
	worth, choices := make([]float64, len(ro.Actions)), make([][]int, len(votes))
	for at := len(votes) - 1; at >= 0; at-- {
		for action := range worth {
			worth[action] += votes[at][action]
		}
		best := slices.Index(worth, slices.Max(worth))
		choices[at] = make([]int, len(worth))
		for action := range worth {
			choices[at][action] = action
			if at == 0 || worth[best]-model.StepCost > worth[action] {
				choices[at][action], worth[action] = best, max(worth[action], worth[best]-model.StepCost)
			}
		}
	}
	var steps []model.Step
	action, began := 0, 0
	for at, choice := range choices {
		if at == 0 || choice[action] != action {
			if at > 0 {
				steps[len(steps)-1].Seconds = measure.OnLadder(float64(at-began) / measure.SamplesPerSecond)
			}
			action, began = choice[action], at
			steps = append(steps, model.Step{Action: action})
		}
	}
	return steps
}
