// Package moves learns how a trainee moves from its positions alone. It parts takes into stretches, each with one movement,
// and fits the numbers of those. The learner then takes the movements for keys, and finds the teeth.
//
// Start at [Part]. [Stretches], [Readings] and [Relabel] are for showing one take, and for the designer's own labels.
//
// The work goes through these files:
//
//	footage.go   samples the trainee's velocity, a little later than what it saw
//	forms.go     lists each verb with each body, and what such a movement costs
//	fit.go       fits the numbers of one movement to some samples, by the runtime's own laws
//	miss.go      tells what a movement costs at a sample, and sense.go whether it did what its words say
//	choose.go    finds the few movements that are worth their price, and gives each sample one
//	riders.go    adds avoiding, facing and the rest
//	buttons.go   joins a button to the movement that it comes and goes with
//	labels.go    writes the movements into the takes as actions
//	lowering.go  does so for a comb, and turns a learned one back
package moves
