// Package compiler turns a comb into a condition-event net, and into the tables of the runtime.Program that runs it.
//
// [Compile] does that. A [Builder] also makes a net that is no comb. The files follow the order of work:
// compile.go has the spines, tooth.go, phases.go and workframe.go a tooth's subnet, rules.go the rules,
// program.go and steps.go the tables that must wait for all stimuli, and saving.go the layout of saved state.
package compiler
