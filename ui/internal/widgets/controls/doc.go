// Package controls is the panel with the agent's keys, the sliders and signals, and Record, Stop and Play.
//
// Start at [Panel].
package controls
