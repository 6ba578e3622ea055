// Package shelf is what the Build page offers: scenes and kinds beside the viewport, and tools under it.
//
// Start at [Panel].
package shelf
