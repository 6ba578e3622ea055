// Package search is the stage that finds guards and steps. It changes a guess for as long as its cost falls.
//
// Start at [Search]. Each sort of change has a file: grow.go, holds.go, errands.go, rounds.go,
// routines.go, triggers.go, mergers.go and memory.go.
package search
