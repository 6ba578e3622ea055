// Package rehearse plays a comb by itself, and asks whether it brings about what the designer did in a take.
//
// Start at [NewLesson] and [Lesson.Rehearse]. A take is read as presses (press.go) with effects (effect.go), and those give
// the goals (goal.go). The comb plays in the take's own world if there is one (world.go). Otherwise it plays among the
// recorded others (recorded.go), and moves as the take shows that its actions do (motion.go, momentum.go).
//
// A take that was moved freely has goals in its track too (track.go, journey.go, distance.go, chance.go), and its buttons have places
// (place.go). The comb's own movements then move the agent (steering.go), and what came of arriving somewhere waits
// for its own arrival (touch.go, toucher.go).
//
// A comb that meets the goals is then checked for actions that it adds (addition.go).
package rehearse
