// Package lesson is the panel that tells what a take would change in a behaviour, and asks whether to keep it.
//
// Start at [Panel].
package lesson
