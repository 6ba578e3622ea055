// Package texteditor is the panel in which a behaviour or a script is edited as text. The text applies as soon as it is valid.
//
// Start at [Panel].
package texteditor
