// Package mind is the panel that shows what an agent believes now, and edits its senses, beliefs and rules.
//
// Start at [Panel].
package mind
