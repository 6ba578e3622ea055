// Package guides works out the lines that show what a movement means: its orbit, slot, gap, berths and wanted velocity.
// A line that stands for a number can be pulled, which gives another movement.
//
// Start at [Acting] or [Supposed], and then call [Sketch.Guides].
package guides
