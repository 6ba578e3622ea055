// Package scene describes what an agent can perceive: bodies, frames and takes.
//
// Space is right-handed with Z up, in metres. To feed an agent, list the bodies
// in a [Frame] and pass it to an [Observer], which adds their velocities and
// returns a [View]. A [Box] measures the gap between two bodies.
// Package tracks reads and writes a [Take].
package scene
