package learn

import (
	"cmp"
	"slices"
)

// ordered settles the urgency of teeth that never met in the takes. If stopping beat slowing
// wherever they did meet, it does so everywhere. Between other actions, the rarer wins.
func (s *search) ordered(g guess) guess {
	beats := make([][]int, len(s.actions))
	for i, upper := range g.teeth {
		for _, lower := range g.teeth[i+1:] {
			if upper.engaged[asIs].common(lower.engaged[asIs]) > 0 {
				beats[upper.steps[0].action] = append(beats[upper.steps[0].action], lower.steps[0].action)
			}
		}
	}
	precedence := func(a, b int) int {
		if over, under := slices.Contains(beats[a], b), slices.Contains(beats[b], a); over && !under {
			return -1
		} else if under && !over {
			return +1
		}
		return cmp.Compare(s.doing[a].count(), s.doing[b].count())
	}
	for range g.teeth {
		for i := 1; i < len(g.teeth); i++ {
			if precedence(g.teeth[i].steps[0].action, g.teeth[i-1].steps[0].action) >= 0 {
				continue
			}
			if swapped := s.priced(g.removing(i).inserting(i-1, g.teeth[i])); swapped.cost <= g.cost+sharingCost {
				g = swapped
			}
		}
	}
	return g
}
