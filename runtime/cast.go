package runtime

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
	if c.changed {
		c.regroup()
	}
	for _, body := range c.members.bodies {
		pose := &body.pose
		// A body that stands where it stood leaves its group's index as it is.
		if pose.pace > 0 || pose.Velocity.Z != 0 || pose.Box.Centre.X != body.filed.X || pose.Box.Centre.Y != body.filed.Y ||
			pose.radius != body.filed.Z {
			body.filed = Point{X: pose.Box.Centre.X, Y: pose.Box.Centre.Y, Z: pose.radius}
			body.indexed.reset()
			c.everyone.indexed.reset()
		}
	}
}

func (c *cast) regroup() {
	c.changed = false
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
