package runtime

const (
	mostWaypoints capacity = 128 // of one body's path
	mostEvents    capacity = 8   // of one body in one frame, among those that the behaviour knows
)

const (
	velocityWindow = 300000.0 // microseconds
	sampleSpacing  = 40000.0
	mostSamples    = 10
	turningSpeed   = 0.3 // m/s below which a motion is too slight to give a heading
)

// A Body is an upright box in one frame. Space is right-handed with Z up, in metres.
// Names that the behaviour does not know are ignored.
type Body struct {
	id         word
	kind       int
	frame      int // the last in which it was listed
	box        box
	size       point
	heading    float64
	headed     bool
	states     [stateCount]bool
	doings     [doingCount]bool
	variables  [variableCount]value
	events     []*emission `own:"mostEvents"`
	eventCount int
	path       []float64 `most:"3 * mostWaypoints"` // x, y and z in turn
	problem    string

	samples     [mostSamples]sample // a ring
	oldest      int
	sampleCount int
	velocity    point
	radius      float64 // from its centre to its corners, seen from above
	stamp       int     // for trackers
	distance    float64 // from the agent that is sorting it

	kindName   word
	unreal     bool        // its kind says that it is only remembered, so no agent senses it
	afar       bool        // an agent may perceive it from anywhere
	impression *impression // that the stepping agent has of it
}

type sample struct {
	when  float64
	place point
}

type emission struct {
	name     int
	variable int // of the same name
	to       word
	carried  value
}

// Place sets its centre.
func (b *Body) Place(x float64, y float64, z float64) { b.box.centre.put(x, y, z) }

// Face sets its heading, in degrees counter-clockwise from +X. Without one, the heading follows the motion.
func (b *Body) Face(degrees float64) {
	b.heading = degrees
	b.headed = true
}

// Measure sets its size. The length lies along the heading. Without a size it is a point.
func (b *Body) Measure(length float64, width float64, height float64) {
	b.size.put(length, width, height)
}

// AddState says that it is in a state, such as "red".
func (b *Body) AddState(name string) {
	if stateNumber(name) != none {
		b.states[stateNumber(name)] = true
	}
}

// AddAction says that it performs an action.
func (b *Body) AddAction(name string) {
	if doingNumber(name) != none {
		b.doings[doingNumber(name)] = true
	}
}

// SetNumber sets a variable. One of the agent's own body also sets the parameter of that name.
func (b *Body) SetNumber(name string, number float64) { b.assign(name, "", number) }

// SetWord sets a variable to a word or to a body's id.
func (b *Body) SetWord(name string, text string) { b.assign(name, text, 0) }

func (b *Body) assign(name string, text string, number float64) {
	if tooLong(text) {
		b.problem = "A word is too long. Define a larger WORD_BYTES."
	}
	if variableNumber(name) != none {
		b.variables[variableNumber(name)].put(text, number)
	}
}

// Emit says that it emits an event in this frame, to the body with that id, or to all if the id is empty.
func (b *Body) Emit(name string, to string) { b.send(name, to, false, "", 0) }

// EmitNumber emits an event that carries a number.
func (b *Body) EmitNumber(name string, to string, number float64) { b.send(name, to, true, "", number) }

// EmitWord emits an event that carries a word or a body's id.
func (b *Body) EmitWord(name string, to string, text string) { b.send(name, to, true, text, 0) }

func (b *Body) send(name string, to string, carries bool, text string, number float64) {
	if !hasSenses && eventNumber(name) == none && variableNumber(name) == none {
		return
	}
	if tooLong(to) || tooLong(text) {
		b.problem = "An event has too long a word. Define a larger WORD_BYTES."
	}
	if b.eventCount == len(b.events) {
		if full(b.events) {
			b.problem = "A body emits too many events. Define a larger MOST_EVENTS."
			return
		}
		b.events = append(b.events, new(emission))
	}
	signal := b.events[b.eventCount]
	b.eventCount++
	signal.name = eventNumber(name)
	signal.variable = variableNumber(name)
	signal.to = to
	signal.carried.put(text, number)
	signal.carried.has = carries
}

// AddWaypoint adds a point to the path that its centre will follow. Without a path it goes straight on.
func (b *Body) AddWaypoint(x float64, y float64, z float64) {
	if usesPaths {
		if full(b.path) {
			b.problem = "A path has too many points. Define a larger MOST_WAYPOINTS."
			return
		}
		b.path = append(b.path, x)
		b.path = append(b.path, y)
		b.path = append(b.path, z)
	}
}

// Forgets what a frame says of it.
func (b *Body) renew() {
	b.box.centre.put(0, 0, 0)
	b.size.put(0, 0, 0)
	b.headed = false
	b.eventCount = 0
	b.problem = ""
	if usesPaths {
		b.path = b.path[:0]
	}
	for i := range stateCount {
		b.states[i] = false
	}
	for i := range doingCount {
		b.doings[i] = false
	}
	for i := range variableCount {
		b.variables[i].has = false
	}
}

func (b *Body) sampleAt(index int) *sample {
	if hasMind && b.impression != nil {
		return &b.impression.samples[(b.oldest+index)%mostSamples]
	}
	return &b.samples[(b.oldest+index)%mostSamples]
}

// Works out its box, and its velocity over the last 0.3 s.
func (b *Body) follow(now float64) {
	for b.sampleCount > 1 && now-b.sampleAt(1).when >= velocityWindow {
		b.oldest = (b.oldest + 1) % mostSamples
		b.sampleCount--
	}
	here := &b.box.centre
	past := b.sampleAt(0)
	b.velocity.put(0, 0, 0)
	if b.sampleCount > 0 && now > past.when {
		seconds := (now - past.when) / 1000000
		b.velocity.put((here.x-past.place.x)/seconds, (here.y-past.place.y)/seconds, (here.z-past.place.z)/seconds)
	}
	if b.sampleCount == 0 || now-b.sampleAt(b.sampleCount-1).when >= sampleSpacing {
		b.sampleAt(b.sampleCount).when = now
		b.sampleAt(b.sampleCount).place.take(here)
		b.sampleCount++
	}
	b.box.half.put(b.size.x*0.5, b.size.y*0.5, b.size.z*0.5)
	b.radius = b.box.half.level()
	pace := b.velocity.level()
	if b.headed {
		b.box.forward.turnTo(b.heading)
	} else if pace > turningSpeed {
		b.box.forward.put(b.velocity.x/pace, b.velocity.y/pace, 0)
	}
}
