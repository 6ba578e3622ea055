package runtime

const (
	straightOn    = 1000.0 // metres: the path of a body that has none
	leastCrossing = 0.3    // the sine of the angle below which two paths run together, and do not cross
)

// One straight part of a path, seen from above.
type leg struct {
	origin point
	box    box // as high as the body that follows it
	length float64
	before float64 // the length of the legs before it
}

// A path, laid out as legs.
type course struct {
	legs  []*leg `own:"mostWaypoints"`
	count int
	last  point
	low   point // the corners of a rectangle around it
	high  point
}

// Room to measure paths in.
type courses struct {
	crossed course
	owner   *Body // of that course
	frame   int   // in which it was laid
	mover   course
	along   float64 // how far along it the last body lies that was measured beside it
}

// Without a path the body goes straight on in the given direction.
func (c *course) lay(body *Body, x float64, y float64) {
	here := &body.box.centre
	c.count = 0
	c.last.take(here)
	c.low.take(here)
	c.high.take(here)
	if len(body.path) == 0 {
		c.extend(body, here.x+x*straightOn, here.y+y*straightOn, here.z, straightOn).box.forward.put(x, y, 0)
	}
	i := 0
	for i < len(body.path) {
		wayX := body.path[i] - c.last.x
		wayY := body.path[i+1] - c.last.y
		length := sqrt(wayX*wayX + wayY*wayY)
		if length > touch {
			c.extend(body, body.path[i], body.path[i+1], body.path[i+2], length).box.forward.put(wayX/length, wayY/length, 0)
		}
		i += 3
	}
}

func (c *course) extend(body *Body, x float64, y float64, z float64, length float64) *leg {
	if c.count == len(c.legs) {
		c.legs = append(c.legs, new(leg))
	}
	added := c.legs[c.count]
	added.before = 0
	if c.count > 0 {
		added.before = c.legs[c.count-1].before + c.legs[c.count-1].length
	}
	c.count++
	added.length = length
	added.origin.take(&c.last)
	added.box.centre.put((c.last.x+x)/2, (c.last.y+y)/2, (c.last.z+z)/2)
	added.box.half.put(length/2, 0, body.box.half.z+abs(z-c.last.z)*0.5)
	c.last.put(x, y, z)
	c.low.put(smaller(c.low.x, x), smaller(c.low.y, y), 0)
	c.high.put(larger(c.high.x, x), larger(c.high.y, y), 0)
	return added
}

func (s *Scene) courseOf(body *Body) *course {
	if s.courses.owner != body || s.courses.frame != s.frame {
		s.courses.owner = body
		s.courses.frame = s.frame
		s.courses.crossed.lay(body, body.box.forward.x, body.box.forward.y)
	}
	return &s.courses.crossed
}

// The first one's distance from the other's path.
func (s *Scene) aside(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	way := s.courseOf(other)
	least := infinity()
	s.courses.along = 0
	for i := range way.count {
		part := way.legs[i]
		distance := s.ruler.separation(&part.box, &one.box).length()
		if distance < least {
			least = distance
			s.courses.along = part.before + larger(0, smaller(part.length, part.box.ahead(one.box.centre.x-part.origin.x, one.box.centre.y-part.origin.y)))
		}
	}
	return least
}

// How far along the other's path the first one lies.
func (s *Scene) along(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	s.aside(one, other)
	return s.courses.along
}

// The seconds that the first one needs, at its present speed, to reach a place where their paths cross.
func (s *Scene) crossing(one *Body, other *Body) float64 {
	if one == nil || other == nil {
		return notANumber()
	}
	pace := one.velocity.level()
	if pace == 0 {
		return infinity()
	}
	crossed := s.courseOf(other)
	own := &s.courses.mover
	own.lay(one, one.velocity.x/pace, one.velocity.y/pace)
	distance := infinity()
	for i := range own.count {
		for j := range crossed.count {
			distance = smaller(distance, own.legs[i].meeting(crossed.legs[j]))
		}
		if isFinite(distance) {
			return distance / pace
		}
	}
	return distance
}

// How far along its path it crosses another leg. That is endless if it does not.
func (l *leg) meeting(other *leg) float64 {
	own := &l.box.forward
	theirs := &other.box.forward
	sine := own.x*theirs.y - own.y*theirs.x
	if abs(sine) < leastCrossing {
		return infinity()
	}
	x := other.origin.x - l.origin.x
	y := other.origin.y - l.origin.y
	onOwn := (x*theirs.y - y*theirs.x) / sine
	onTheirs := (x*own.y - y*own.x) / sine
	if onOwn >= -touch && onOwn <= l.length+touch && onTheirs >= -touch && onTheirs <= other.length+touch {
		return l.before + larger(0, onOwn)
	}
	return infinity()
}
