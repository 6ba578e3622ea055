// Package learning gives a project's takes to the learner, and decides which of a behaviour's teeth a lesson may change.
//
// Start at [Teach], or at [Readings] for takes from anywhere. correct.go finds the smallest changes that mend a mistake, and
// change.go makes a change with additions or deletions last. Both may overrule stretches of earlier takes, as overrule.go tells.
package learning
