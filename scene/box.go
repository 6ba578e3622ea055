package scene

import "understudy/runtime"

// A Box is the space that a body fills, and the body's own axes: forward, left and up.
type Box = runtime.Box

// Touch is the distance in metres within which rounding must not part two things that meet.
const Touch = runtime.Touch

// Box returns the space that b fills.
func (b *Body) Box() (box Box) {
	box.Centre, box.Half = b.Position, b.Size.Mul(0.5)
	runtime.Turn(&box.Forward, b.Heading)
	return box
}
