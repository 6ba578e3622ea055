// Package movements draws in the scene what the watched agent's movements mean, and turns a drag of that drawing into an edit.
//
// Start at [New].
package movements
