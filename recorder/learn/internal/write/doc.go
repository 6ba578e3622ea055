// Package write turns the guesses that won into a comb, with names for its teeth and its numbers.
//
// Start at [Writer].
package write
