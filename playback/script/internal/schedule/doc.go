// Package schedule reasons about the starts and ends of scenarios.
//
// Each relation comes down to rules of one form: this instant is at least so many steps after that one. A negative
// number makes it a deadline. The greatest sum along any chain of rules is kept for every pair of instants, so all that
// the rules imply is known before the scene is played. They can be met unless a chain leads back to its start with a sum above zero.
//
// Start at [New].
package schedule
