package render

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

// A Camera is a view of a scene. Its horizon is always level.
type Camera struct {
	Eye         r3.Vector
	Heading     float64 // degrees, counter-clockwise from +X
	Pitch       float64 // degrees below the horizon
	FieldOfView float64 // degrees from top to bottom; zero for a plan, which has no perspective
	Span        float64 // the height that a plan shows, in metres
	Inside      string  // the id of the body that it looks out of, which is not drawn
}

const (
	nearPlane    = 0.1  // metres before the eye
	planAltitude = 1000 // a plan shows this many metres above and below its centre
)

// TopDown is a plan with +Y up the picture, whose height covers the given metres.
// To follow a body, give its position.
func TopDown(centre r3.Vector, metres float64) Camera {
	return Camera{Eye: centre.Add(r3.Vector{Z: planAltitude}), Heading: 90, Pitch: 90, Span: metres}
}

// Orbit looks at a target from a distance, along a heading and a pitch.
func Orbit(target r3.Vector, heading, pitch, distance float64) Camera {
	camera := Camera{Heading: heading, Pitch: pitch, FieldOfView: 45}
	_, _, forward := camera.axes()
	camera.Eye = target.Sub(forward.Mul(distance))
	return camera
}

// Chase looks ahead from behind and above a body, at a distance that suits its size.
func Chase(body *scene.Body) Camera { return ChaseFrom(body, 0, 0, 1) }

// ChaseFrom is Chase, swung round and raised by some degrees, and nearer by a factor.
func ChaseFrom(body *scene.Body, swing, raise, zoom float64) Camera {
	// In the air it stands back and a little aside, or heights ahead could not be told apart.
	aloft := max(0, min(1, (body.Position.Z-body.Size.Z/2)/6))
	reach := (2 + 2*aloft + 0.7*body.Size.Norm()) / zoom
	swing, raise = swing+14*aloft, raise-3*aloft
	if body.Size.Z == 0 { // a flat scene is made to be seen from above, and its walls would hide the rest of it
		reach, raise = 1.7*reach, raise+20
	}
	sin, cos := exact.SinCos(body.Heading + swing)
	target := body.Position.Add(r3.Vector{X: 0.9 * reach * cos, Y: 0.9 * reach * sin, Z: body.Size.Z / 2})
	return Orbit(target, body.Heading+swing, min(89, 15+raise), 3.4*reach)
}

// Driver looks ahead from near the top of a body.
func Driver(body *scene.Body) Camera {
	const leastHeight = 0.5 // a body of a flat scene has none
	eye := body.Position.Add(r3.Vector{Z: 0.4 * body.Size.Z})
	eye.Z = max(eye.Z, leastHeight)
	return Camera{Eye: eye, Heading: body.Heading, Pitch: 4, FieldOfView: 55, Inside: body.ID}
}

// MetresPerPixel is the scale of a picture at a point of the world.
func (c Camera) MetresPerPixel(point r3.Vector, size image.Point) float64 {
	l := c.lens(size)
	return 1 / l.scaleAt(l.view(point).Z)
}

// Project finds where a point of the world lies in a picture of the given size.
// It reports false for a point behind the camera.
func (c Camera) Project(point r3.Vector, size image.Point) (pixel r2.Point, ok bool) {
	l := c.lens(size)
	return l.pixel(point)
}

// Ground finds the place on the ground that a pixel shows. It reports false for the sky.
func (c Camera) Ground(pixel r2.Point, size image.Point) (place r2.Point, ok bool) {
	return Cursor{c, pixel, size}.Level(0)
}

func (c Camera) axes() (right, up, forward r3.Vector) {
	sin, cos := exact.SinCos(c.Heading)
	down, level := exact.SinCos(c.Pitch)
	forward, right = r3.Vector{X: cos * level, Y: sin * level, Z: -down}, r3.Vector{X: sin, Y: -cos}
	return right, right.Cross(forward), forward
}

func (c Camera) lens(size image.Point) lens {
	l := lens{eye: c.Eye, plan: c.FieldOfView <= 0, half: r2.Point{X: float64(size.X) / 2, Y: float64(size.Y) / 2}}
	l.right, l.up, l.forward = c.axes()
	if l.plan {
		const leastSpan = 0.1
		l.focal = 2 * l.half.Y / max(c.Span, leastSpan)
	} else {
		l.focal = l.half.Y / math.Tan(min(c.FieldOfView, 170)*math.Pi/360)
	}
	return l
}

// finite also refuses numbers whose products would overflow.
func finite(v r3.Vector) bool { return math.Abs(v.X)+math.Abs(v.Y)+math.Abs(v.Z) < 1e15 }
