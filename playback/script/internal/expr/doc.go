// Package expr compiles the values and conditions of a script into functions of a frame of variables.
//
// Start at [Scope], which parses an [Expr]. A [Frame] holds the variables.
package expr
