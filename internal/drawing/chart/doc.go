// Package chart draws a procedure's net for the studio, and writes it for other tools. docs/formats.md describes the files.
//
// [Of] lays out one level of it, and [Files] writes the whole.
package chart
