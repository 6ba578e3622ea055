// Package runtime runs behaviours. It is the only code that does: Go runs it as it stands, and the transpiler prints it
// for C, C#, GDScript, JavaScript and Lua. It imports none of the authoring tools.
//
//   - [Program] is a compiled comb, as data. [NewProgram] reads one from text, and [Program.Prepare] checks it.
//   - [Scene] holds the bodies of a frame, for any number of agents and programs.
//   - [Agent] runs a program for one body. In each [Agent.Step] it senses, thinks, perceives, fires its net and acts.
//   - [Agent.Due] and [Agent.Reach] tell an engine which agents it may leave unstepped, and which bodies unlisted.
//   - [Steering] turns the [Law] of a movement into a wanted velocity.
//   - [Saved] is the state of an agent or a scene.
//   - [Box], [Pose], [Trail] and [Measure] are the geometry, which the rest of Understudy measures with too.
//
// # Plain Go
//
// All but the files named *_native.go are written in the part of Go that the transpiler reads, and their comments are printed too.
// host_plain.go stands in for host_native.go there. The package engines/internal/code says what that part is.
// Godot frees an object by counting references to it, so no records may point at each other in a circle between two steps.
//
// # The same decisions everywhere
//
// Time is whole microseconds, held in doubles. Numbers meet only + - * / and the square root. Each product that meets a sum is
// written float64(a*b), as Go would otherwise fuse the two on some processors. Nothing depends on the order of bodies:
// ties go to the smallest id.
package runtime
