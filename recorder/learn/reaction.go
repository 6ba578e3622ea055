package learn

import (
	"understudy/scene"
)

const (
	reactionStep    = 100 * scene.Millisecond
	longestReaction = 1200 * scene.Millisecond
	slowReaction    = 700 * scene.Millisecond
	reactionCost    = 0.45 // for each step away from the usual time
)

// reactionOf finds the delay by which the presses must be moved for the guess, with its numbers fitted again, to cost least.
// Distances can make up for a wrong delay where an action begins, but not also where it ends.
func (s *search) reactionOf(g guess, from scene.Time, shownAfter func(scene.Time) *shown) (scene.Time, guess) {
	own := s.shown
	defer func() { s.shown = own }()
	best, least := from, g
	for _, way := range []scene.Time{-reactionStep, reactionStep} {
		fitted, misses := g, 0
		for delay := from + way; delay >= 0 && delay <= longestReaction && misses < 2; delay += way {
			s.shown = shownAfter(delay)
			fitted = s.priced(fitted)
			for _, i := range fitted.learned() {
				fitted = s.tuned(fitted, i)
			}
			misses++
			if fitted.cost+oddness(delay) < least.cost+oddness(best) {
				best, least, misses = delay, fitted, 0
			}
		}
	}
	return best, least
}

// likeliestReaction also sets out afresh from a slow reaction, since the guess may have made up for one with further teeth.
func (s *search) likeliestReaction(g guess, bare guess, shownAfter func(scene.Time) *shown) (scene.Time, guess) {
	reaction, fitted := s.reactionOf(g, usualReaction, shownAfter)
	own := s.shown
	defer func() { s.shown = own }()
	s.shown = shownAfter(slowReaction)
	if slow, other := s.reactionOf(s.grownPlainly(s.priced(bare)), slowReaction,
		shownAfter); other.cost+oddness(slow) < fitted.cost+oddness(reaction) {
		return slow, other
	}
	return reaction, fitted
}

func oddness(delay scene.Time) float64 {
	steps := float64(delay-usualReaction) / float64(reactionStep)
	if steps < 0 { // nobody is that quick, and with no delay an echo of the action would pass for its cause
		return reactionCost * steps * steps
	}
	return reactionCost * steps
}
