package render

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// Reach is the pixels within which a press takes hold of a line or a handle.
const Reach = 8

// A Cursor is a pixel of a picture. The zero value is in no picture.
type Cursor struct {
	Camera Camera
	Pixel  r2.Point
	Size   image.Point
}

// Level finds the place that the cursor shows at a height. It reports false if it looks away from that.
func (c Cursor) Level(height float64) (place r2.Point, ok bool) {
	l := c.Camera.lens(c.Size)
	origin, direction := l.ray(c.Pixel)
	depth := (height - origin.Z) / direction.Z
	hit := origin.Add(direction.Mul(depth))
	return r2.Point{X: hit.X, Y: hit.Y}, depth > 0 && finite(hit)
}

// Height finds the height that the cursor shows on the upright line through a place. It reports false if it looks along that.
func (c Cursor) Height(place r2.Point) (height float64, ok bool) {
	const steepest = 6 // metres down for each along; beyond that, a pixel is too much height
	l := c.Camera.lens(c.Size)
	origin, direction := l.ray(c.Pixel)
	toward := lift(place, origin.Z).Sub(origin).Normalize()
	along := direction.Dot(toward)
	if l.plan || along*steepest <= math.Abs(direction.Z) {
		return 0, false
	}
	return origin.Z + direction.Z*lift(place, 0).Sub(origin).Dot(toward)/along, true
}

// Miss tells by how many pixels the cursor misses a line through some points of the world, or a single point.
func (c Cursor) Miss(points ...r3.Vector) float64 {
	l, least := c.Camera.lens(c.Size), math.Inf(1)
	for i := 0; i < len(points) && c.Size.X > 0; i++ {
		if a, b, ok := l.segment(points[max(0, i-1)], points[i]); ok {
			way := b.Sub(a).Normalize()
			along := max(0, min(b.Sub(a).Norm(), c.Pixel.Sub(a).Dot(way)))
			least = min(least, a.Add(way.Mul(along)).Sub(c.Pixel).Norm())
		}
	}
	return least
}
