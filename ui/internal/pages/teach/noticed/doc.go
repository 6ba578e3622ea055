// Package noticed is the panel that shows what an agent perceives as it is recognised, and the countdown to a take.
//
// Start at [Panel].
package noticed
