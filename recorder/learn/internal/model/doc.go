// Package model is the form of comb that the learner works on, and what it costs: its disagreement with the takes, plus its size.
//
// A [Guess] is a comb for one channel. A [Maker] makes its teeth, and a [Judge] prices it.
package model
