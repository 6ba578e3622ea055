// Package netview has the panels that show a behaviour's net and a procedure's, with their tokens as the scene plays.
//
// Start at [Panel] for a behaviour, and [ProcedurePanel] for a procedure.
package netview
