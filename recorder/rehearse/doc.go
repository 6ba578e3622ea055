// Package rehearse plays a comb by itself, and asks whether it brings about what the designer did in a take.
//
// Start at [NewLesson] and [Lesson.Rehearse]. A take is read as presses (press.go) with effects (effect.go), and those give
// the goals (goal.go). The comb plays in the take's own world if there is one (world.go). Otherwise it plays among the
// recorded others (recorded.go), and moves as the take shows that its actions do (motion.go, momentum.go).
// A comb that meets the goals is then checked for actions that it adds (addition.go).
package rehearse
