package runtime

const (
	straightOn    = 1000.0 // metres: the path of a body that has none
	leastCrossing = 0.3    // the sine of the angle below which two paths run together, and do not cross
)

// One straight part of a path, seen from above.
type leg struct {
	from   Point
	to     Point
	way    Direction
	length float64
	before float64 // the length of the legs before it
}

// How far along the leg a place lies.
func (l *leg) ahead(place *Point) float64 {
	return float64((place.X-l.from.X)*l.way.X) + float64((place.Y-l.from.Y)*l.way.Y)
}

// How far from its line a place lies, to either side.
func (l *leg) aside(place *Point) float64 {
	return abs(float64(l.way.X*(place.Y-l.from.Y)) - float64(l.way.Y*(place.X-l.from.X)))
}

// How far beyond either of its ends a place lies.
func (l *leg) beyond(place *Point) float64 {
	along := l.ahead(place)
	return larger(0, larger(-along, along-l.length))
}

// How far along its path it crosses another leg. That is endless if it does not.
func (l *leg) meeting(other *leg) float64 {
	sine := float64(l.way.X*other.way.Y) - float64(l.way.Y*other.way.X)
	if abs(sine) < leastCrossing {
		return infinity()
	}
	x := other.from.X - l.from.X
	y := other.from.Y - l.from.Y
	onOwn := (float64(x*other.way.Y) - float64(y*other.way.X)) / sine
	onTheirs := (float64(x*l.way.Y) - float64(y*l.way.X)) / sine
	if onOwn >= -Touch && onOwn <= l.length+Touch && onTheirs >= -Touch && onTheirs <= other.length+Touch {
		return l.before + larger(0, onOwn)
	}
	return infinity()
}

// A body's path, laid out as legs so that many other bodies can be measured against it.
type course struct {
	legs  []leg
	count int
	rise  float64 // half the height of the body
	last  Point
	low   Point // the corners of a rectangle around it
	high  Point

	line  Box
	along float64 // how far along it the last body lies that was measured beside it
}

// Lays legs until they are longer than a distance. Without a path the body goes straight on in the given direction.
func (c *course) lay(pose *Pose, x float64, y float64, distance float64) {
	c.count = 0
	c.rise = pose.Box.Half.Z
	c.last = pose.Box.Centre
	c.low = pose.Box.Centre
	c.high = pose.Box.Centre
	if len(pose.Waypoints) == 0 {
		c.extend(c.last.X+float64(x*straightOn), c.last.Y+float64(y*straightOn), c.last.Z, straightOn, 0).way = Direction{X: x, Y: y}
	}
	before := 0.0
	for i := range len(pose.Waypoints) {
		if before > distance {
			return
		}
		next := &pose.Waypoints[i]
		wayX := next.X - c.last.X
		wayY := next.Y - c.last.Y
		metres := hypotenuse(wayX, wayY)
		if metres > Touch {
			added := c.extend(next.X, next.Y, next.Z, metres, before)
			added.way = Direction{X: wayX / metres, Y: wayY / metres}
			before += metres
		}
	}
}

func (c *course) extend(x float64, y float64, z float64, metres float64, before float64) *leg {
	if c.count == len(c.legs) {
		c.legs = append(c.legs, leg{})
	}
	added := &c.legs[c.count]
	c.count++
	added.length = metres
	added.before = before
	added.from = c.last
	c.last = Point{X: x, Y: y, Z: z}
	added.to = c.last
	c.low.X = smaller(c.low.X, x)
	c.low.Y = smaller(c.low.Y, y)
	c.high.X = larger(c.high.X, x)
	c.high.Y = larger(c.high.Y, y)
	return added
}

// The distance of a box from the path, which is as high as the body that follows it. Beyond a limit it is only known to be so.
func (c *course) beside(box *Box, limit float64, room *calipers) float64 {
	least := infinity()
	c.along = 0
	for i := range c.count {
		part := &c.legs[i]
		if least > 0 && !part.clears(box, limit) {
			distance := c.gapTo(part, box, room)
			if distance < least {
				least = distance
				c.along = part.before + larger(0, smaller(part.length, part.ahead(&box.Centre)))
			}
		}
	}
	return least
}

// A quick test that is true only if a box is further from every leg than a distance.
func (c *course) passes(box *Box, distance float64) bool {
	for i := range c.count {
		if !c.legs[i].clears(box, distance) {
			return false
		}
	}
	return isFinite(distance)
}

// A quick test that is true only if a box is further from the leg than a distance.
func (l *leg) clears(box *Box, distance float64) bool {
	cosine := abs(box.ahead(l.way.X, l.way.Y))
	sine := abs(box.leftward(l.way.X, l.way.Y))
	return l.aside(&box.Centre)-float64(box.Half.X*sine)-float64(box.Half.Y*cosine) > distance+slack ||
		l.beyond(&box.Centre)-float64(box.Half.X*cosine)-float64(box.Half.Y*sine) > distance+slack
}

func (c *course) gapTo(part *leg, box *Box, room *calipers) float64 {
	inside := smaller(box.Half.X, box.Half.Y) - slack
	if part.aside(&box.Centre) < inside && part.beyond(&box.Centre) == 0 && abs(box.Centre.Z-part.from.Z) < box.Half.Z+c.rise-slack {
		return 0 // the leg runs through it
	}
	c.line.Centre = Point{X: (part.from.X + part.to.X) / 2, Y: (part.from.Y + part.to.Y) / 2, Z: (part.from.Z + part.to.Z) / 2}
	c.line.Half = Point{X: part.length / 2, Y: 0, Z: c.rise + float64(abs(part.to.Z-part.from.Z)*0.5)}
	c.line.Forward = part.way
	return room.gap(&c.line, box)
}

// The seconds that a body needs, at its present speed, to reach a place where its path crosses this one.
// Beyond a limit they are only known to be so.
func (c *course) crossing(pose *Pose, limit float64, own *course) float64 {
	reach := float64(pose.pace*limit) + slack
	if pose.pace == 0 || c.clears(&pose.Box.Centre, reach) {
		return infinity()
	}
	own.lay(pose, pose.Velocity.X/pose.pace, pose.Velocity.Y/pose.pace, reach)
	distance := infinity()
	for i := range own.count {
		for j := range c.count {
			distance = smaller(distance, own.legs[i].meeting(&c.legs[j]))
		}
		if isFinite(distance) {
			return distance / pose.pace
		}
	}
	return distance
}

// A quick test that is true only if a place is further from every leg than a distance.
func (c *course) clears(place *Point, distance float64) bool {
	for i := range c.count {
		far := c.legs[i].aside(place) > distance || c.legs[i].beyond(place) > distance
		if !far {
			return false
		}
	}
	return true
}
