// Package runtime is the part of an export that is the same for every comb: perception and the automaton.
// It decides as scene, xstl and condnet do, to the last digit.
//
// It is written once, in the plain Go that package code reads, and printed in each target's language.
// Its comments are printed too. An export keeps only what its comb reaches.
// Exported names are the API of generated code, and so are promises.
//
// A mind is a filter before perception. In each step the agent fills its scene's groups with the bodies as it knows them,
// so the stimuli need nothing new. Those bodies are the scene's, and are used again for the next agent: each keeps only its impressions.
// A conclusion goes into an impression at once, and is perceived only when the bodies are next brought up to date.
//
// Two files are not printed. Each target has its own form of host.go, and package lower writes behaviour.go anew for each comb.
package runtime
