// Package viewport is the panel that shows the scene and takes the designer's keys.
//
// Start at [Panel]. A [Tool] takes over the pointer.
package viewport
