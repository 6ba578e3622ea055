package runtime

const mostRemembered = 64 // bodies that a mind keeps and does not sense; it forgets the oldest first

// What one agent senses, remembers and believes.
type mind struct {
	sight   float64 // metres
	field   float64 // degrees
	hearing float64
	feeling float64
	memory  float64 // microseconds
	edge    point   // of the field, in the agent's axes
	spot    box

	now     float64
	store   []*impression `own:"mostKnown"`
	known   []*impression `most:"mostKnown"`
	spare   []*impression `most:"mostKnown"`
	beliefs [beliefCount]belief
	recast  bool // a body has come to be known, gone out of sight or been forgotten, since the rules last heard
	changed bool // a belief has
}

// One body as the agent knows it.
type impression struct {
	id        word
	kindName  word
	kind      int
	sensed    float64 // when it last was
	present   bool    // it is sensed in this frame
	lost      bool    // it is only remembered
	centre    point
	size      point
	facing    point // if it is headed
	headed    bool
	states    [stateCount]bool
	variables [variableCount]value // the beliefs come first
	believed  [beliefCount]float64 // when each was last given a value

	samples     [mostSamples]sample // of its motion while it was watched
	oldest      int
	sampleCount int
	forward     point

	source  *Body // in this frame
	earshot bool  // what it emits to all reaches the agent
}

// Senses tells whether the agent sensed the body with that id in its last step.
//
//only:hasMind
func (a *Agent) Senses(id string) bool {
	known := a.mind.find(id)
	return known != nil && known.present
}

// Remembers tells whether the agent knows the body with that id only as it was last seen.
//
//only:hasMind
func (a *Agent) Remembers(id string) bool {
	known := a.mind.find(id)
	return known != nil && !known.present
}

func (m *mind) find(id string) *impression {
	for _, known := range m.known {
		if known.id == id {
			return known
		}
	}
	return nil
}

// Takes in a body that is sensed.
func (a *Agent) impress(body *Body, earshot bool) {
	m := &a.mind
	if body.impression == nil {
		if full(m.known) {
			a.Problem = "An agent knows too many bodies. Define a larger MOST_KNOWN."
			return
		}
		body.impression = m.meet(body.id)
	}
	known := body.impression
	if ruleCount > 0 {
		m.recast = m.recast || known.lost || known.kindName != body.kindName
		known.kindName = body.kindName
	}
	if known.lost {
		// It has not moved from where it was last seen to where it is found.
		known.lost = false
		known.sampleCount = 0
	}
	known.source = body
	known.earshot = earshot
	known.present = true
	known.sensed = m.now
	known.kind = body.kind
	known.centre.take(&body.box.centre)
	known.size.take(&body.size)
	known.facing.take(&body.box.forward)
	known.headed = body.headed
	for i := range stateCount {
		known.states[i] = body.states[i]
	}
	for i := beliefCount; i < variableCount; i++ {
		known.variables[i].take(&body.variables[i])
	}
	if hasBeliefs {
		a.gather(known)
	}
}

func (m *mind) meet(id string) *impression {
	if len(m.spare) == 0 {
		m.store = append(m.store, new(impression))
		m.spare = append(m.spare, m.store[len(m.store)-1])
	}
	known := m.spare[len(m.spare)-1]
	m.spare = m.spare[:len(m.spare)-1]
	m.known = append(m.known, known)
	known.id = id
	known.lost = false
	known.loseTrack()
	for i := range beliefCount {
		m.reset(known, i)
	}
	if ruleCount > 0 {
		m.recast = true
	}
	return known
}

func (known *impression) loseTrack() {
	known.sampleCount = 0
	known.forward.put(1, 0, 0)
}

// Keeps the bodies that are no longer sensed where they were. One is forgotten in time, or when the agent stands on its spot.
func (m *mind) forget(me *Body, room *ruler) {
	unsensed := 0
	next := 0
	for next < len(m.known) {
		known := m.known[next]
		if known.present {
			next++
		} else if !hasSenses || m.memory <= 0 || m.now-known.sensed > m.memory || m.standsOn(&me.box, &known.centre, room) {
			m.discard(next)
		} else {
			if !known.lost {
				known.lost = true
				known.sampleCount = 0
				m.recast = true
			}
			unsensed++
			next++
		}
	}
	for unsensed > mostRemembered {
		m.discard(m.stalest())
		unsensed--
	}
}

func (m *mind) standsOn(own *box, place *point, room *ruler) bool {
	m.spot.centre.take(place)
	m.spot.forward.take(&own.forward)
	room.there.relate(own, &m.spot)
	room.here.relate(&m.spot, own)
	return own.overlaps(&room.there) && m.spot.overlaps(&room.here)
}

func (m *mind) stalest() int {
	found := 0
	for i := range len(m.known) {
		known := m.known[i]
		other := m.known[found]
		if !known.present && (other.present || known.sensed < other.sensed || known.sensed == other.sensed && precedes(known.id, other.id)) {
			found = i
		}
	}
	return found
}

// The last takes its place, as nothing depends on their order.
func (m *mind) discard(index int) {
	m.spare = append(m.spare, m.known[index])
	m.known[index] = m.known[len(m.known)-1]
	m.known = m.known[:len(m.known)-1]
	m.recast = true
}
