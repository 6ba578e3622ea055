package runtime

const (
	mostDrift  = 1000000.0 // metres beyond which a sum of strides would be rounded too coarsely
	manyBodies = 100       // above which their sectors are worth finding
)

// The bodies that stimuli range over: those of a scene, or those that one agent knows of.
// Its groups last for as long as the bodies and their kinds stay the same.
type cast struct {
	members  bodyList
	byID     map[string]*Body
	changed  bool // a body has come, gone or changed its kind
	everyone group
	groups   []*group // those beyond the count are room for later
	count    int
	nobody   group

	edition float64 // counts the times that the groups were made
	drift   float64 // metres: no body has gone further than this grows, up to the last frame
	stride  record  // nor further than this, from that frame to this
}

func (c *cast) admit(body *Body) {
	c.members.add(body)
	c.byID[body.id] = body
	c.changed = true
}

// The bodies of a kind. The empty kind stands for all that are not only remembered.
func (c *cast) ofKind(kind string) *group {
	if kind == "" {
		return &c.everyone
	}
	for i := range c.count {
		if c.groups[i].kind == kind {
			return c.groups[i]
		}
	}
	return &c.nobody
}

// Brings the groups up to date, once the bodies are in their places.
func (c *cast) settle() {
	c.beginFrame()
	for _, body := range c.members.bodies {
		c.refile(body)
	}
}

func (c *cast) driftNow() float64 { return c.drift + c.stride.greatest() }

func (c *cast) beginFrame() {
	if c.changed {
		c.regroup()
	}
	c.drift = c.driftNow()
	c.stride.reset()
	if !(c.drift < mostDrift) {
		c.drift = 0
		c.edition++
	}
}

// Notes that a body is in its place. One that stands where it stood leaves its group's index as it is.
func (c *cast) refile(body *Body) {
	pose := &body.pose
	x := pose.Box.Centre.X - body.filed.X
	y := pose.Box.Centre.Y - body.filed.Y
	grown := pose.radius - body.filed.Z
	moving := pose.pace > 0 || pose.Velocity.Z != 0
	if moving || body.moving || x != 0 || y != 0 || grown != 0 {
		c.stride.offer(hypotenuse(x, y) + abs(grown))
		body.filed = Point{X: pose.Box.Centre.X, Y: pose.Box.Centre.Y, Z: pose.radius}
		body.moving = moving
		body.sector = winding
		if len(c.members.bodies) > manyBodies {
			body.sector = sectorAhead(pose)
		}
		body.indexed.reset()
		c.everyone.indexed.reset()
	}
}

func (c *cast) regroup() {
	c.changed = false
	c.edition++
	c.count = 0
	c.everyone.empty()
	for _, body := range c.members.bodies {
		own := c.ofKind(body.kind)
		if own == &c.nobody {
			own = c.addGroup(body.kind)
		}
		body.indexed = &own.indexed
		if body.kind != "" {
			own.all.add(body)
		}
		if !body.remembered {
			c.everyone.all.add(body)
		}
	}
}

func (c *cast) addGroup(kind string) *group {
	if c.count == len(c.groups) {
		c.groups = append(c.groups, new(group))
	}
	added := c.groups[c.count]
	c.count++
	added.empty()
	added.kind = kind
	return added
}
