package learn

import "slices"

// A tap is an action whose key is only ever pressed briefly. It is an event with a weight of its own, however short it is.
const (
	usualTap, longestTap = 0.45, 0.85 // seconds

	// One that only the comb or only the designer makes is worth a step. Two are worth a tooth, unless they may be strays among many.
	rareTapCost, tapCost = 2.2, 1.4
	deedCost             = 7.0 // one that changed the trainee's state was meant, and is worth a tooth by itself
	fewTaps              = 4
)

// pressLengths lists the seconds for which the designer held each action.
func pressLengths(takes [][]press) map[string][]float64 {
	lengths := map[string][]float64{}
	for _, p := range slices.Concat(takes...) {
		if p.action != "" && p.standing <= former {
			lengths[p.action] = append(lengths[p.action], (p.to - p.from).Seconds())
		}
	}
	return lengths
}

func tapsIn(takes [][]press) (taps []string) {
	for action, lengths := range pressLengths(takes) {
		if median(lengths) < usualTap && slices.Max(lengths) < longestTap {
			taps = append(taps, action)
		}
	}
	return taps
}

// onsetCostOf is the price of an action's beginning that only one of comb and designer has.
func (s *shown) onsetCostOf(action int) float64 {
	switch {
	case s.tapLengths[action] == 0:
		return onsetCost
	case len(s.starts[action]) <= fewTaps && s.changesState[action]:
		return deedCost / float64(max(1, len(s.starts[action])-1))
	case len(s.starts[action]) <= fewTaps:
		return rareTapCost
	}
	return tapCost
}

// missedTaps marks the designer's taps that the last play lacks.
func (j *judge) missedTaps() bits {
	missing := j.blank()
	for action, does := range j.does {
		for _, start := range j.starts[action] {
			if j.tapLengths[action] > 0 && does.next(start-onsetReach, true) > start+onsetReach {
				missing.fill(start, j.doing[action].next(start, false))
			}
		}
	}
	return missing.and(j.counted)
}
