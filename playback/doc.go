// Package playback simulates a scene in fixed steps, alike on every machine.
//
// Describe each [Kind] and its basic actions, cast them in a [Scene], and call [New].
// [World.Step] advances the world and [World.Frame] shows it. Agents are run by their
// kind's behaviour until [World.Control] takes over, and the supporting cast follows
// its patterns. [World.Decision] says why an agent acts, and [World.Collisions] what it hit.
//
// A comb's movement or [World.Steer] gives a body a wanted velocity, which takes it round walls and past others.
// [World.Reenact] plays a take's trainee again, whether that was driven by keys or steered. A role with a [Ghost] repeats a run.
//
// A scene that is [SideOn] has gravity, jumps, and bodies that mark its ledges and walls.
//
// Bodies and the world have [Variables], which an action or a [Move] alters by a [Change].
// An external [Action] is played by a stand-in effect, such as [GoTo]. Each [Route] is part of
// a graph, on which a body carries its path ahead and its next turn.
//
// A [Director], such as a script or a procedure, gives bodies an [Order], and may add and remove them.
package playback
