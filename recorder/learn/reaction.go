package learn

import (
	"understudy/scene"
)

const (
	reactionStep    = 100 * scene.Millisecond
	longestReaction = 1200 * scene.Millisecond
	reactionCost    = 0.2 // for each step away from the usual time
)

// reactionOf finds the delay by which the presses must be moved for the guess, with its numbers fitted again, to cost least.
// Distances can make up for a wrong delay where an action begins, but not also where it ends.
func (s *search) reactionOf(g guess, shownAfter func(scene.Time) *shown) (scene.Time, guess) {
	own := s.shown
	defer func() { s.shown = own }()
	best, least := usualReaction, g
	for _, way := range []scene.Time{-reactionStep, reactionStep} {
		fitted, misses := g, 0
		for delay := usualReaction + way; delay >= 0 && delay <= longestReaction && misses < 2; delay += way {
			s.shown = shownAfter(delay)
			fitted = s.priced(fitted)
			for _, i := range fitted.learned() {
				fitted = s.tuned(fitted, i)
			}
			if misses++; fitted.cost+oddness(delay) < least.cost+oddness(best) {
				best, least, misses = delay, fitted, 0
			}
		}
	}
	return best, least
}

func oddness(delay scene.Time) float64 {
	steps := float64(delay-usualReaction) / float64(reactionStep)
	if steps < 0 { // nobody is that quick, and with no delay an echo of the action would pass for its cause
		return reactionCost * steps * steps
	}
	return reactionCost * steps
}
