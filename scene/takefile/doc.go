// Package takefile holds what those who make takes must know of the tracks file, and outside programs need not.
//
// A [Meter] tells whether a take is within the limits, so that nothing is recorded which could not be read again.
// [Guard] keeps a spreadsheet from running a name, and [Unguard] undoes it.
package takefile
