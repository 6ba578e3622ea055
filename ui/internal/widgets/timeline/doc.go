// Package timeline is the strip that shows an agent's actions and a direction's passages over time, winds the stage to any moment, and
// edits a take.
//
// Start at [Panel].
package timeline
