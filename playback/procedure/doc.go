// Package procedure runs what several actors carry out together, as the nested net of #SEVEN (Claude and others, 2014).
//
// [Procedure.Compile] gives a [Program]. Among a scene's directors, that has agents play the roles, and [In] finds its
// [Run]: what an actor may do next, and what went wrong. [Program.Check] finds deadlocks, [Program.Judge] follows
// a recorded take, and [Learn] makes a procedure from takes.
//
// docs/procedures.md is the manual.
package procedure
