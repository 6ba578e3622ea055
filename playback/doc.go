// Package playback simulates a scene in fixed steps, alike on every machine.
//
// Describe each [Kind] and its basic actions, cast them in a [Scene], and call [New].
// [World.Step] advances the world and [World.Frame] shows it. Agents are run by their
// kind's behaviour until [World.Control] takes over, and the supporting cast follows
// its patterns. [World.Decision] says why an agent acts, and [World.Collisions] what it hit.
package playback
