// Package learning gives a project's takes to the learner, and decides which of a behaviour's teeth a lesson may change.
//
// Start at [Teach]. overrule.go lets a short correction prevail over long earlier takes.
package learning
