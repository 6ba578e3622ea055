// Package condnet runs behaviours as condition-event nets.
//
// To run a learned behaviour in a game, [Load] its [Comb], call [Comb.Compile],
// and make one [Automaton] for each agent with [Net.NewAutomaton]. In every
// frame, pass the view from a scene.Observer to [Automaton.Step], and carry out the [Decision].
// An automaton is an agent of package runtime, which runs the same program that an export holds.
//
// Tools read a comb with [Parse], edit it with package combs, and [Compile] it.
// Package compiler says how it becomes a net, and package petri has plain nets.
//
// docs/combs.md gives the file format and the firing rule.
package condnet
