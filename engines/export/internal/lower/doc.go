// Package lower turns a comb into the intermediate form.
//
// It writes the comb's own part as plain Go: its thresholds, stimuli, net and modes, as methods of the runtime's Agent.
// Package code then reads that together with the runtime.
//
// Start at [Comb].
package lower
