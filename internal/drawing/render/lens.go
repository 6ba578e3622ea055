package render

import (
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// A lens is a camera set to a size of picture. It maps the world to the view (X right,
// Y up, Z the depth before the eye) and the view to the screen (X right, Y down, Z the
// nearness, which is positive and varies linearly across a flat face).
type lens struct {
	eye, right, up, forward r3.Vector

	plan  bool
	focal float64  // pixels for a metre, at a depth of one metre
	half  r2.Point // of the picture's size
}

func (l *lens) turn(v r3.Vector) r3.Vector {
	return r3.Vector{X: v.Dot(l.right), Y: v.Dot(l.up), Z: v.Dot(l.forward)}
}

func (l *lens) view(world r3.Vector) r3.Vector { return l.turn(world.Sub(l.eye)) }

func (l *lens) screen(view r3.Vector) r3.Vector {
	scale, nearness := l.focal, 2*planAltitude-view.Z
	if !l.plan {
		nearness = 1 / view.Z
		scale *= nearness
	}
	return r3.Vector{X: l.half.X + view.X*scale, Y: l.half.Y - view.Y*scale, Z: nearness}
}

func (l *lens) pixel(world r3.Vector) (r2.Point, bool) {
	view := l.view(world)
	at := l.screen(view)
	return r2.Point{X: at.X, Y: at.Y}, view.Z >= nearPlane && finite(at)
}

// ray is the line of sight through a pixel. Its direction gains one metre of depth.
func (l *lens) ray(pixel r2.Point) (origin, direction r3.Vector) {
	aside := l.right.Mul((pixel.X - l.half.X) / l.focal).Add(l.up.Mul((l.half.Y - pixel.Y) / l.focal))
	if l.plan {
		return l.eye.Add(aside), l.forward
	}
	return l.eye, l.forward.Add(aside)
}

// scaleAt is the pixels for a metre at a depth.
func (l *lens) scaleAt(depth float64) float64 {
	if l.plan {
		return l.focal
	}
	return l.focal / max(depth, nearPlane)
}

// sees reports whether a ball, given in the view, may reach into the picture.
func (l *lens) sees(centre r3.Vector, radius float64) bool {
	farSide := centre.Z + radius
	scale := l.scaleAt(farSide)
	return farSide >= nearPlane &&
		(math.Abs(centre.X)-radius)*scale <= l.half.X && (math.Abs(centre.Y)-radius)*scale <= l.half.Y
}

// haze is how much of a colour the air hides at a depth. It thins as the eye climbs.
func (l *lens) haze(depth float64) share {
	if l.plan {
		return 0
	}
	halfHidden := 230 + 6*math.Abs(l.eye.Z)
	return shareOf(depth * depth / (depth*depth + halfHidden*halfHidden))
}

// surroundings is the square of ground in which fine detail is worth drawing.
func (l *lens) surroundings() (centre r2.Point, reach float64) {
	if l.plan {
		origin := l.eye.Add(l.forward.Mul(planAltitude))
		return r2.Point{X: origin.X, Y: origin.Y}, l.half.Norm() / l.focal
	}
	return r2.Point{X: l.eye.X, Y: l.eye.Y}, 200 + 4*math.Abs(l.eye.Z)
}

// outline appends to screen the part of a convex polygon that lies beyond the near plane.
func (l *lens) outline(screen, view []r3.Vector) []r3.Vector {
	previous := view[len(view)-1]
	for _, corner := range view {
		if (previous.Z >= nearPlane) != (corner.Z >= nearPlane) {
			screen = append(screen, l.screen(atNearPlane(previous, corner)))
		}
		if corner.Z >= nearPlane {
			screen = append(screen, l.screen(corner))
		}
		previous = corner
	}
	return screen
}

// segment puts on the screen the part of a line in the world that lies beyond the near plane.
func (l *lens) segment(from, to r3.Vector) (start, end r2.Point, ok bool) {
	a, b, ok := l.deepSegment(from, to)
	return r2.Point{X: a.X, Y: a.Y}, r2.Point{X: b.X, Y: b.Y}, ok
}

// deepSegment is segment with the nearness of each end.
func (l *lens) deepSegment(from, to r3.Vector) (start, end r3.Vector, ok bool) {
	a, b := l.view(from), l.view(to)
	switch {
	case a.Z < nearPlane && b.Z < nearPlane:
		return start, end, false
	case a.Z < nearPlane:
		a = atNearPlane(a, b)
	case b.Z < nearPlane:
		b = atNearPlane(a, b)
	}
	a, b = l.screen(a), l.screen(b)
	return a, b, finite(a) && finite(b)
}

func atNearPlane(a, b r3.Vector) r3.Vector {
	cut := a.Add(b.Sub(a).Mul((nearPlane - a.Z) / (b.Z - a.Z)))
	cut.Z = nearPlane
	return cut
}
