// Package formats writes a comb's net for other tools. docs/formats.md describes each format.
//
// [OfComb] gives a [Net], which has a method and a file for each format.
// [SVG], [Dot] and [JSON] are the writers under those, and serve the net of a procedure too. Package pnml has that of PNML.
package formats
