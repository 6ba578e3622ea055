// Package condnet runs behaviours as condition-event nets.
//
// To run a learned behaviour in a game, [Load] its [Comb], call [Comb.Compile],
// and make one [Automaton] for each agent with [Net.NewAutomaton]. In every
// frame, pass the view from a scene.Observer to [Automaton.Step], and carry out the [Decision].
// An automaton is an agent of package runtime, which runs the [Net.Program] that an export also holds.
//
// To build a net that is not a comb, start from [NewNet]. [Net.Nest] has a condition hold a subnet,
// and an [Instance] fires a net whose owner supplies the sensors and effectors.
// [Net.Structure] lists a net's conditions and events.
//
// docs/combs.md gives the file format and the firing rule.
package condnet
