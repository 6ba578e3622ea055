// Package directeditor is the Direct page without its widgets: which part of it is open, what is selected in a procedure's net,
// and the edit that each choice on its forms makes.
//
// The window shows [Board.Form] at the side, [Board.Net] as a chart, and [Board.Hint] above them.
package directeditor
