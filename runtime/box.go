package runtime

// Touch is the distance in metres within which rounding must not part two things that meet.
const Touch = 0.000000001

// Metres that keep rounding in a quick test from dropping a body that the exact test would keep.
const slack = 0.001

// A Box is the space that a body fills. Its own axes are forward, left and up.
type Box struct {
	Centre  Point
	Half    Point // its length, width and height
	Forward Direction
}

// How much of a way in the world leads forward.
func (b *Box) ahead(x float64, y float64) float64 {
	return float64(x*b.Forward.X) + float64(y*b.Forward.Y)
}

func (b *Box) leftward(x float64, y float64) float64 {
	return float64(y*b.Forward.X) - float64(x*b.Forward.Y)
}

// Becomes the other box as it lies in the axes of the first.
func (b *Box) relate(axes *Box, other *Box) {
	x := other.Centre.X - axes.Centre.X
	y := other.Centre.Y - axes.Centre.Y
	b.Centre = Point{X: axes.ahead(x, y), Y: axes.leftward(x, y), Z: other.Centre.Z - axes.Centre.Z}
	b.Half = other.Half
	b.Forward = Direction{X: axes.ahead(other.Forward.X, other.Forward.Y), Y: axes.leftward(other.Forward.X, other.Forward.Y)}
}

// How far it reaches from its centre along X.
func (b *Box) extentX() float64 {
	return float64(b.Half.X*abs(b.Forward.X)) + float64(b.Half.Y*abs(b.Forward.Y))
}

func (b *Box) extentY() float64 {
	return float64(b.Half.X*abs(b.Forward.Y)) + float64(b.Half.Y*abs(b.Forward.X))
}

// Tells whether neither of its level axes parts it from a box given in those axes.
func (b *Box) overlaps(related *Box) bool {
	return abs(related.Centre.X) <= b.Half.X+related.extentX() && abs(related.Centre.Y) <= b.Half.Y+related.extentY()
}

// Finds the way to the nearest corner of a box given in its axes, seen from above.
func (b *Box) toNearestCorner(related *Box, way *Point) {
	least := infinity()
	nearestX := 0.0
	nearestY := 0.0
	for corner := range 4 {
		x := related.Half.X
		y := related.Half.Y
		if corner > 1 {
			x = -x
		}
		if corner%2 == 1 {
			y = -y
		}
		outX := excess(float64(x*related.Forward.X)-float64(y*related.Forward.Y)+related.Centre.X, b.Half.X)
		outY := excess(float64(x*related.Forward.Y)+float64(y*related.Forward.X)+related.Centre.Y, b.Half.Y)
		square := float64(outX*outX) + float64(outY*outY)
		if square < least {
			least = square
			nearestX = outX
			nearestY = outY
		}
	}
	way.X = float64(nearestX*b.Forward.X) - float64(nearestY*b.Forward.Y)
	way.Y = float64(nearestX*b.Forward.Y) + float64(nearestY*b.Forward.X)
}

// How far x lies beyond a limit on either side, with its sign.
func excess(x float64, limit float64) float64 {
	if x > limit {
		return x - limit
	}
	if x < -limit {
		return x + limit
	}
	return 0
}

// Room to compare two boxes in.
type calipers struct {
	there    Box
	here     Box
	shortest Point
	back     Point
}

// Tells whether two boxes meet, seen from above.
func (c *calipers) shadowsMeet(one *Box, other *Box) bool {
	c.there.relate(one, other)
	c.here.relate(other, one)
	return one.overlaps(&c.there) && other.overlaps(&c.here)
}

// The shortest way from one box to another. It has no length if they touch.
func (c *calipers) separation(one *Box, other *Box) *Point {
	way := &c.shortest
	way.X = 0
	way.Y = 0
	if !c.shadowsMeet(one, other) {
		// Between two rectangles that are apart, a corner of one is always among the nearest points.
		one.toNearestCorner(&c.there, way)
		other.toNearestCorner(&c.here, &c.back)
		if float64(c.back.X*c.back.X)+float64(c.back.Y*c.back.Y) < float64(way.X*way.X)+float64(way.Y*way.Y) {
			way.X = -c.back.X
			way.Y = -c.back.Y
		}
	}
	way.Z = excess(c.there.Centre.Z, one.Half.Z+other.Half.Z)
	return way
}

func (c *calipers) gap(one *Box, other *Box) float64 { return length(c.separation(one, other)) }

// A number on the same side of a limit as the gap, which is quicker to find. If the limit is not a number, it is the gap.
func (c *calipers) gapAgainst(one *Box, other *Box, limit float64) float64 {
	betweenX := other.Centre.X - one.Centre.X
	betweenY := other.Centre.Y - one.Centre.Y
	cosine := one.ahead(other.Forward.X, other.Forward.Y)
	sine := one.leftward(other.Forward.X, other.Forward.Y)
	x := excess(one.ahead(betweenX, betweenY), one.Half.X)
	y := excess(one.leftward(betweenX, betweenY), one.Half.Y)
	z := excess(other.Centre.Z-one.Centre.Z, one.Half.Z+other.Half.Z)

	// The gap is no more than that from one point of the first box to the second.
	mostX := excess(float64(x*cosine)+float64(y*sine), other.Half.X)
	mostY := excess(float64(y*cosine)-float64(x*sine), other.Half.Y)
	inner := limit - slack
	if inner > 0 && float64(mostX*mostX)+float64(mostY*mostY)+float64(z*z) < inner*inner {
		return 0
	}

	// It is no less than that to a box around the second that lies along the first's axes.
	leastX := excess(x, float64(other.Half.X*abs(cosine))+float64(other.Half.Y*abs(sine)))
	leastY := excess(y, float64(other.Half.X*abs(sine))+float64(other.Half.Y*abs(cosine)))
	outer := limit + slack
	if float64(leastX*leastX)+float64(leastY*leastY)+float64(z*z) > outer*outer {
		return infinity()
	}
	return c.gap(one, other)
}
