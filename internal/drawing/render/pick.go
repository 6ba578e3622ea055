package render

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

// Pick gives the id of the body that a pixel shows, or "". A small body can be hit from
// a few pixels away. Of flat bodies that lie on each other, the smallest is hit.
func (s *Snapshot) Pick(camera Camera, pixel r2.Point, size image.Point) (id string) {
	l := camera.lens(size)
	origin, direction := l.ray(pixel)
	nearest, smallest := math.Inf(1), math.Inf(1)
	for i := range s.Bodies {
		f := dress(&s.Bodies[i], s)
		least := (spotRadius + 1) / l.scaleAt(l.view(f.box.Centre).Z)
		f.box.Half = vec(max(f.box.Half.X, least), max(f.box.Half.Y, least), max(f.box.Half.Z, leastHalf))
		depth, leaves := pierce(&f.box, origin, direction, 3)
		hit := depth <= leaves
		switch area := f.box.Half.X * f.box.Half.Y; {
		case !hit || f.id == camera.Inside:
		case f.shape.fine != nil && depth < nearest:
			id, nearest, smallest = f.id, depth, 0
		case f.shape.fine == nil && area < smallest:
			id, smallest = f.id, area
		}
	}
	return id
}

// pierce finds how far along a ray it enters and leaves a box, on its first two axes or on all three. It misses if it leaves first.
func pierce(box *scene.Box, origin, direction r3.Vector, axes int) (enters, leaves float64) {
	from, along := box.Local(origin), box.Along(direction)
	slabs := [3][3]float64{{from.X, along.X, box.Half.X}, {from.Y, along.Y, box.Half.Y}, {from.Z, along.Z, box.Half.Z}}
	leaves = math.Inf(1)
	for _, slab := range slabs[:axes] {
		a, b := (-slab[2]-slab[0])/slab[1], (slab[2]-slab[0])/slab[1]
		enters, leaves = max(enters, min(a, b)), min(leaves, max(a, b))
	}
	return enters, leaves
}

// Bounds is the ground that the bodies, the roads and the background cover.
func (s *Snapshot) Bounds() r2.Rect {
	area := s.Background.Area()
	add := func(centre, half r3.Vector) {
		if finite(centre) && finite(half) {
			area = area.AddRect(r2.RectFromCenterSize(r2.Point{X: centre.X, Y: centre.Y}, r2.Point{X: half.X, Y: half.Y}.Mul(2)))
		}
	}
	for i := range s.Bodies {
		box := s.Bodies[i].Box()
		add(box.Centre, box.Extent())
	}
	for _, road := range s.Roads {
		for _, point := range road.Points {
			add(lift(point, 0), vec(road.Width/2, road.Width/2, 0))
		}
	}
	return area
}
