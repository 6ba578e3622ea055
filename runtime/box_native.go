package runtime

import "github.com/golang/geo/r1"

// Along expresses a direction or a velocity of the world in the box's axes.
func (b *Box) Along(v Point) Point {
	return Point{X: b.ahead(v.X, v.Y), Y: b.leftward(v.X, v.Y), Z: v.Z}
}

// Local expresses a point of the world in the box's axes, from its centre.
func (b *Box) Local(point Point) Point { return b.Along(point.Sub(b.Centre)) }

// World undoes Local.
func (b *Box) World(local Point) Point {
	back := Box{Forward: Direction{X: b.Forward.X, Y: -b.Forward.Y}}
	return back.Along(local).Add(b.Centre)
}

// Relative returns other as it lies in b's axes.
func (b *Box) Relative(other *Box) (related Box) {
	related.relate(b, other)
	return related
}

// Extent is half the size of the smallest box around b that lies along the world's axes.
func (b *Box) Extent() Point { return Point{X: b.extentX(), Y: b.extentY(), Z: b.Half.Z} }

// Gap is the distance between the surfaces of two boxes, or 0 if they touch.
func (b *Box) Gap(other *Box) float64 { return new(calipers).gap(b, other) }

// Separation is the shortest vector from b to other, in the world's axes. It is zero if they touch.
func (b *Box) Separation(other *Box) Point { return *new(calipers).separation(b, other) }

// Touches reports whether two boxes meet or overlap.
func (b *Box) Touches(other *Box) bool {
	return abs(other.Centre.Z-b.Centre.Z) <= b.Half.Z+other.Half.Z && new(calipers).shadowsMeet(b, other)
}

// Meets reports whether b touches the region that spans the given intervals of X, Y and Z. The intervals may be endless.
func (b *Box) Meets(intervals [3]r1.Interval) bool {
	var r region
	for axis, interval := range intervals {
		r.low[axis], r.high[axis] = interval.Lo, interval.Hi
	}
	return r.meets(b)
}

// Crosses reports whether the line between two points passes through the box.
func (b *Box) Crosses(from, to Point) bool {
	start, end := b.Local(from), b.Local(to)
	enters, leaves := 0.0, 1.0
	for _, axis := range [3][3]float64{{start.X, end.X, b.Half.X}, {start.Y, end.Y, b.Half.Y}, {start.Z, end.Z, b.Half.Z}} {
		at, way, half := axis[0], axis[1]-axis[0], axis[2]
		if way == 0 {
			if at < -half || at > half {
				return false
			}
			continue
		}
		one, other := (-half-at)/way, (half-at)/way
		enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
	}
	return enters <= leaves
}
