// Package source cuts a script into lines and tokens, and places faults in it.
//
// Start at [Lines].
package source
