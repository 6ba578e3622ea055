// Package online compiles stimuli into terms that the runtime decides frame by frame, in time and memory that do not grow with the run.
//
// Compiling takes three steps. A formula that looks forward is rewritten as one that looks
// back from the moment when it completes. A walk through space becomes a region that its target
// must meet. What remains of time is "since", and each since gets a cell of memory: one for
// the agent, or one for each body if the formula speaks of a quantified body.
//
// Start at [Program.Add]. [Program.Tabulate] puts the result in a runtime program.
package online
