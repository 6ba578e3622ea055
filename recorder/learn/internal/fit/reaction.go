package fit

import (
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
	"understudy/scene"
)

// The reaction times that are tried.
const (
	ReactionStep    = 100 * scene.Millisecond
	LongestReaction = 1200 * scene.Millisecond
	SlowReaction    = 700 * scene.Millisecond
	reactionCost    = 0.45 // for each step away from the usual time
)

// ReactionOf finds the delay by which the presses must be moved for the guess, with its numbers fitted again, to cost least.
// Distances can make up for a wrong delay where an action begins, but not also where it ends.
func (tu *Tuner) ReactionOf(g model.Guess, from scene.Time, shownAfter func(scene.Time) *stretches.Shown) (scene.Time, model.Guess) {
	own := tu.Shown
	defer func() { tu.Shown = own }()
	best, least := from, g
	for _, way := range []scene.Time{-ReactionStep, ReactionStep} {
		fitted, misses := g, 0
		for delay := from + way; tu.Allows(delay) && misses < 2; delay += way {
			tu.Shown = shownAfter(delay)
			fitted = tu.Priced(fitted)
			for _, i := range fitted.Learned() {
				fitted = tu.Tuned(fitted, i, Fully)
			}
			misses++
			if fitted.Cost+Oddness(delay) < least.Cost+Oddness(best) {
				best, least, misses = delay, fitted, 0
			}
		}
	}
	return best, least
}

// Allows reports whether a reaction time is worth trying. Movements turn the gaps that call for them, so a to and fro fits any.
func (tu *Tuner) Allows(delay scene.Time) bool {
	if tu.Moves != nil {
		return delay >= stretches.UsualReaction && delay <= stretches.UsualReaction+ReactionStep
	}
	return delay >= 0 && delay <= LongestReaction
}

// Oddness is the price of supposing a reaction time.
func Oddness(delay scene.Time) float64 {
	steps := float64(delay-stretches.UsualReaction) / float64(ReactionStep)
	if steps < 0 { // nobody is that quick, and with no delay an echo of the action would pass for its cause
		return reactionCost * steps * steps
	}
	return reactionCost * steps
}
