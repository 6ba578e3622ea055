package learn

import "slices"

const longestSequence = 60 * int(samplesPerSecond)

// commonSteps lines up the stretches at their starts, and finds the sequence
// that agrees with them most, after paying for each step.
func (s *shown) commonSteps(stretches bits) []step {
	var votes [][]float64 // by time since the start, and by action
	for from, to := range stretches.runs {
		for at := from; at < min(to, from+longestSequence); at++ {
			if at-from == len(votes) {
				votes = append(votes, make([]float64, len(s.actions)))
			}
			for action, doing := range s.doing {
				if doing.has(at) && s.counted.has(at) {
					votes[at-from][action] += wrongCost
				}
			}
		}
	}
	// Going backwards, worth[a] is the most that can be gained from here on, if action a is in hand.
	worth, choices := make([]float64, len(s.actions)), make([][]int, len(votes))
	for at := len(votes) - 1; at >= 0; at-- {
		for action := range worth {
			worth[action] += votes[at][action]
		}
		best := slices.Index(worth, slices.Max(worth))
		choices[at] = make([]int, len(worth))
		for action := range worth {
			choices[at][action] = action
			if at == 0 || worth[best]-stepCost > worth[action] {
				choices[at][action], worth[action] = best, max(worth[action], worth[best]-stepCost)
			}
		}
	}
	var steps []step
	action, began := 0, 0
	for at, choice := range choices {
		if at == 0 || choice[action] != action {
			if at > 0 {
				steps[len(steps)-1].seconds = onLadder(float64(at-began) / samplesPerSecond)
			}
			action, began = choice[action], at
			steps = append(steps, step{action: action})
		}
	}
	return steps
}
