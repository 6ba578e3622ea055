// Package drive lets an outside simulator run a behaviour, with one JSON object a line in each direction.
//
// Start at [Serve].
package drive
