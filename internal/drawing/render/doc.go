// Package render draws scenes and nets into images. It is fed plain snapshots, and knows
// nothing of windows, worlds or projects. Units are metres and degrees, Z is up, and the
// ground is at Z = 0.
//
//   - To draw a scene, fill a [Snapshot] and call [Renderer.Draw], or [Still] for one smooth picture.
//   - To choose the view, use [TopDown], [Fit], [Chase], [Driver], [Orbit] or [Side]; a [Follower] steadies it,
//     and [Snapshot.Unblocked] keeps it from behind walls.
//   - To turn a click into a place, use [Camera.Ground]; [Camera.Project] goes the other way.
//     [Snapshot.Pick] finds the body, and [Marks] show what is being edited.
//   - To show what an agent senses and does, give the [Overlay] a [Mind] and a [Balloon] for each agent.
//   - To show what a movement means, give it each [Guide]. A [Cursor] tells which is under the pointer.
//   - To draw a chart, use a [Pad].
//   - To draw a comb's net, use [NewNetPicture]. [NetImage] draws any net that is laid out.
//   - To save pictures, use [WritePNG] and [NewGIF].
package render
