package stretches

import (
	"slices"

	"understudy/recorder/internal/stats"
)

// A tap is an action whose key is only ever pressed briefly. It is an event with a weight of its own, however short it is.
const (
	usualTap, longTap, longestTap = 0.45, 0.55, 0.85 // seconds

	onsetCost = 0.8 // a change of action that only one of comb and designer makes

	// One that only the comb or only the designer makes is worth a step. Two are worth a tooth, unless they may be strays among many.
	rareTapCost, tapCost = 2.2, 1.4
	deedCost             = 7.0 // one that changed the trainee's state was meant, and is worth a tooth by itself
	fewTaps              = 4
)

// pressLengths lists the seconds for which the designer held each action.
func pressLengths(takes [][]Press) map[string][]float64 {
	lengths := map[string][]float64{}
	for _, p := range slices.Concat(takes...) {
		if p.Action != "" && p.standing <= former {
			lengths[p.Action] = append(lengths[p.Action], (p.to - p.from).Seconds())
		}
	}
	return lengths
}

func tapsIn(takes [][]Press) (taps []string) {
	for action, lengths := range pressLengths(takes) {
		slices.Sort(lengths)
		fewLong := lengths[max(0, len(lengths)-1-max(1, len(lengths)/8))] < longTap
		if stats.Median(lengths) < usualTap && fewLong && slices.Max(lengths) < longestTap {
			taps = append(taps, action)
		}
	}
	return taps
}

// OnsetCostOf is the price of an action's beginning that only one of comb and designer has.
func (s *Shown) OnsetCostOf(action int) float64 {
	switch {
	case s.TapLengths[action] == 0:
		return onsetCost
	case len(s.Starts[action]) <= fewTaps && s.changesState[action]:
		return deedCost / float64(max(1, len(s.Starts[action])-1))
	case len(s.Starts[action]) <= fewTaps:
		return rareTapCost
	}
	return tapCost
}
