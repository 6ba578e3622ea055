// Package formats writes a comb's net for other tools. docs/formats.md describes each format.
//
// [OfComb] gives a [Net], which has a method and a file for each format.
package formats
