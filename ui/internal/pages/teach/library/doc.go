// Package library is the panel that lists scenes and takes.
//
// Start at [Panel].
package library
