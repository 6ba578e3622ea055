// Package kept finds out what the teeth of an existing comb do in the takes, by playing them in the real runtime.
//
// Start at [SolosOf].
package kept
