// Package chip is a small button that fits in a sentence, and may open a menu.
//
// Start at [Chip].
package chip
