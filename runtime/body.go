package runtime

const (
	// LastSeen begins the kind of a body that is remembered and not sensed.
	LastSeen = "last seen "
	// AreaKind is that of a named part of the scene. Every agent knows where each area is.
	AreaKind = "area"
)

// A Body is an upright box in one frame. Space is right-handed with Z up, in metres.
type Body struct {
	pose       Pose
	id         word
	frame      int     // the last in which it was listed. Go's own worlds list only the bodies that have changed
	heading    float64 // degrees
	headed     bool
	remembered bool // its kind says that it is only where an agent last sensed it
	moving     bool
	teleported bool   // in this frame
	spawned    bool   // and the post has yet to tell of it
	sector     int    // that it keeps to
	filed      Point  // its place and its radius when the group of its kind last heard of it
	indexed    *latch // of that group

	eventCount int
	events     []emission // those beyond the count are room for later
	kind       word
	states     words
	doings     words
	variables  variables
	trail      *Trail
}

type emission struct {
	name    word
	to      word
	carried value
}

// Place sets its centre.
func (b *Body) Place(x float64, y float64, z float64) { b.pose.Box.Centre = Point{X: x, Y: y, Z: z} }

// Face sets its heading, in degrees counter-clockwise from +X. Without one, the heading follows the motion.
func (b *Body) Face(degrees float64) {
	b.heading = degrees
	b.headed = true
}

// Measure sets its size. The length lies along the heading. Without a size it is a point.
func (b *Body) Measure(length float64, width float64, height float64) {
	b.pose.Box.Half = Point{X: length * 0.5, Y: width * 0.5, Z: height * 0.5}
}

// AddState says that it is in a state, such as "red".
func (b *Body) AddState(name string) { b.states.add(name) }

// AddAction says that it performs an action.
func (b *Body) AddAction(name string) { b.doings.add(name) }

// SetNumber sets a variable. One of the agent's own body also sets the parameter of that name.
func (b *Body) SetNumber(name string, number float64) { b.variables.at(name).put("", number) }

// SetWord sets a variable to a word or to a body's id.
func (b *Body) SetWord(name string, text string) { b.variables.at(name).put(text, 0) }

// Emit says that it emits an event in this frame, to the body with that id, or to all if the id is empty.
func (b *Body) Emit(name string, to string) { b.send(name, to) }

// EmitNumber emits an event that carries a number.
func (b *Body) EmitNumber(name string, to string, number float64) { b.send(name, to).put("", number) }

// EmitWord emits an event that carries a word or a body's id.
func (b *Body) EmitWord(name string, to string, text string) { b.send(name, to).put(text, 0) }

// Adds an event, and returns the place for what it carries.
func (b *Body) send(name string, to string) *value {
	if b.eventCount == len(b.events) {
		b.events = append(b.events, emission{})
	}
	event := &b.events[b.eventCount]
	b.eventCount++
	event.name = name
	event.to = to
	event.carried.has = false
	return &event.carried
}

// AddWaypoint adds a point to the path that its centre will follow. Without a path it goes straight on.
func (b *Body) AddWaypoint(x float64, y float64, z float64) {
	b.pose.Waypoints = append(b.pose.Waypoints, Point{})
	b.pose.Waypoints[len(b.pose.Waypoints)-1] = Point{X: x, Y: y, Z: z}
}

// Forgets all that a frame has said of it.
func (b *Body) renew() {
	b.Place(0, 0, 0)
	b.Measure(0, 0, 0)
	b.headed = false
	b.teleported = false
	b.states.empty()
	b.variables.count = 0
	b.fallSilent()
}

// Becomes like another body, but with no events and no path. For a reader, it has only the names that that mentions.
func (b *Body) copyFrom(source *Body, reader *Program) {
	b.id = source.id
	b.become(source.kind)
	b.fallSilent()
	b.pose.Box = source.pose.Box
	b.pose.Velocity = source.pose.Velocity
	b.pose.measure()
	b.heading = source.heading
	b.headed = source.headed
	b.states.takeFor(&source.states, reader)
	b.doings.takeFor(&source.doings, reader)
	b.variables.count = 0
	for i := range source.variables.count {
		held := &source.variables.items[i]
		if reader == nil || reader.mentions(held.name) {
			b.variables.add(held.name).take(&held.held)
		}
	}
}

func (w *words) takeFor(other *words, reader *Program) {
	w.empty()
	for i := range len(other.items) {
		if reader == nil || reader.mentions(other.items[i]) {
			w.add(other.items[i])
		}
	}
}

func (p *Program) mentions(name string) bool {
	for i := range len(p.Terms) {
		if p.Terms[i].Text == name {
			return true
		}
	}
	for i := range len(p.Saving.Variables) {
		if p.Saving.Variables[i] == name {
			return true
		}
	}
	return false
}

// Forgets what is known of a body only while it is sensed.
func (b *Body) fallSilent() {
	b.doings.empty()
	b.eventCount = 0
	b.pose.Waypoints = b.pose.Waypoints[:0]
}

func (b *Body) become(kind string) {
	b.kind = kind
	b.remembered = isLastSeen(kind)
}

func isLastSeen(kind string) bool {
	return unitCount(kind) >= unitCount(LastSeen) && slice(kind, 0, unitCount(LastSeen)) == LastSeen
}

func (b *Body) reaches(event *emission, hearer string) bool {
	return event.to == "" || event.to == hearer || b.id == hearer
}

type bodyList struct {
	bodies []*Body
}

func (l *bodyList) add(body *Body) { l.bodies = append(l.bodies, body) }

func (l *bodyList) keepFirst(count int) { l.bodies = l.bodies[:count] }

func (l *bodyList) holds(body *Body) bool {
	for _, other := range l.bodies {
		if other == body {
			return true
		}
	}
	return false
}

// Tells whether a body is in the list, past its first few.
func (l *bodyList) has(id string, skipped int) bool {
	for i := skipped; i < len(l.bodies); i++ {
		if l.bodies[i].id == id {
			return true
		}
	}
	return false
}
