// Package hint is the line that tells a newcomer what to do next.
//
// Start at [Panel].
package hint
