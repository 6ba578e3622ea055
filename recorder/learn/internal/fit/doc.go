// Package fit is the stage that fits a guess's numbers and the designer's reaction time.
//
// Start at [Tuner].
package fit
