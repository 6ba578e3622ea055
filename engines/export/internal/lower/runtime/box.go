package runtime

const touch = 0.000000001 // metres within which rounding must not part two things that meet

// A point, or the way from one to another.
type point struct {
	x float64
	y float64
	z float64
}

func (p *point) put(x float64, y float64, z float64) {
	p.x = x
	p.y = y
	p.z = z
}

func (p *point) take(other *point) { p.put(other.x, other.y, other.z) }

func (p *point) length() float64 { return sqrt(p.x*p.x + p.y*p.y + p.z*p.z) }

// Its length, seen from above.
func (p *point) level() float64 { return sqrt(p.x*p.x + p.y*p.y) }

// The space that a body fills. Its own axes are forward, left and up.
type box struct {
	centre  point
	half    point // its length, width and height
	forward point
}

// How much of a way in the world leads forward.
func (b *box) ahead(x float64, y float64) float64 { return x*b.forward.x + y*b.forward.y }

func (b *box) leftward(x float64, y float64) float64 { return y*b.forward.x - x*b.forward.y }

// Becomes the other box as it lies in the axes of the first.
func (b *box) relate(axes *box, other *box) {
	x := other.centre.x - axes.centre.x
	y := other.centre.y - axes.centre.y
	b.centre.put(axes.ahead(x, y), axes.leftward(x, y), other.centre.z-axes.centre.z)
	b.half.take(&other.half)
	b.forward.put(axes.ahead(other.forward.x, other.forward.y), axes.leftward(other.forward.x, other.forward.y), 0)
}

// How far it reaches from its centre along X.
func (b *box) extentX() float64 { return b.half.x*abs(b.forward.x) + b.half.y*abs(b.forward.y) }

func (b *box) extentY() float64 { return b.half.x*abs(b.forward.y) + b.half.y*abs(b.forward.x) }

// Tells whether neither of its level axes parts it from a box given in those axes.
func (b *box) overlaps(related *box) bool {
	return abs(related.centre.x) <= b.half.x+related.extentX() && abs(related.centre.y) <= b.half.y+related.extentY()
}

// Finds the way to the nearest corner of a box given in its axes, seen from above.
func (b *box) toNearestCorner(related *box, way *point) {
	least := infinity()
	for corner := range 4 {
		x := related.half.x
		y := related.half.y
		if corner > 1 {
			x = -x
		}
		if corner%2 == 1 {
			y = -y
		}
		outX := excess(x*related.forward.x-y*related.forward.y+related.centre.x, b.half.x)
		outY := excess(x*related.forward.y+y*related.forward.x+related.centre.y, b.half.y)
		if outX*outX+outY*outY < least {
			least = outX*outX + outY*outY
			way.put(outX*b.forward.x-outY*b.forward.y, outX*b.forward.y+outY*b.forward.x, 0)
		}
	}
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

// Room to measure two boxes in.
type ruler struct {
	there    box
	here     box
	shortest point
	back     point
}

// The shortest way from one box to another. It has no length if they touch.
func (r *ruler) separation(one *box, other *box) *point {
	r.there.relate(one, other)
	r.here.relate(other, one)
	way := &r.shortest
	way.put(0, 0, 0)
	if !one.overlaps(&r.there) || !other.overlaps(&r.here) {
		// Between two rectangles that are apart, a corner of one is always among the nearest points.
		one.toNearestCorner(&r.there, way)
		other.toNearestCorner(&r.here, &r.back)
		if r.back.x*r.back.x+r.back.y*r.back.y < way.x*way.x+way.y*way.y {
			way.put(-r.back.x, -r.back.y, 0)
		}
	}
	way.z = excess(r.there.centre.z, one.half.z+other.half.z)
	return way
}
