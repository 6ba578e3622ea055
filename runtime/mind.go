package runtime

// A mind is a filter before perception. It keeps a cast of its own, with the bodies that the agent senses and those that it
// remembers, and the agent's beliefs about each among its variables. So stimuli need nothing new to speak of either,
// and an agent with no mind pays nothing. It works out velocities from its own frames: a body that has just come into sight
// is still, for all that it knows.

// MostRemembered is how many bodies a mind keeps that it does not sense. It forgets the oldest first.
const MostRemembered = 64

// What one agent senses, remembers and believes.
type mind struct {
	senses  senses
	now     float64
	known   []*impression // in the order in which they came to be known
	byID    map[string]*impression
	spare   []*impression
	cast    cast // the bodies of those, while the agent is in the scene
	spot    Box
	about   neighbours    // of any kind, in the scene
	among   *cast         // that those are of
	edition float64       // of that
	lastMet []*impression // in the order in which it sensed them last, which spares looking them up
	met     int           // so far in this step

	beliefs  []conviction
	recast   bool      // a body has come to be known, gone out of sight or been forgotten, since the rules last heard
	examined []bool    // by rule: it is not due
	restless words     // the rules that still conclude when a chain would have ended
	thoughts []thought // of this step

	examinations float64 // of rules, so far
}

// One body as the agent knows it.
type impression struct {
	body    Body // its first variables show the beliefs
	trail   Trail
	kind    word      // that the body has, even while it is only remembered
	facing  Direction // if it is headed
	sensed  float64   // when it last was
	present bool      // it is sensed in this frame
	held    []heldBelief

	source  *Body // that it was last copied from, or nil
	copied  int   // in that frame
	stirred bool  // it has changed in this step
	still   bool  // its trail is, and it has not changed since
}

func (m *mind) begin(p *Program) {
	for len(m.known) > 0 {
		m.discard(len(m.known) - 1)
	}
	m.show(false)
	m.recast = false
	m.beliefs = fresh(m.beliefs, len(p.Beliefs))
	m.examined = fresh(m.examined, len(p.Rules))
}

// Takes in the frame. The agent's own body is nil if it is not there.
func (m *mind) sense(e *evaluator, me *Body) {
	m.now = e.now
	m.thoughts = m.thoughts[:0]
	m.met = 0
	for _, known := range m.known {
		known.present = false
		if me == nil {
			known.trail.Restart()
		}
	}
	if me == nil {
		m.show(false)
		return
	}
	m.lookAround(e, me)
	m.heed(e.program, m.byID[me.id])
	m.forget(e, me)
	m.show(true)
	for _, known := range m.known {
		if len(known.held) > 0 {
			m.fade(e.program, known)
			known.showBeliefs()
		}
		m.follow(known)
	}
}

func (m *mind) follow(known *impression) {
	body := &known.body
	if known.still && !known.stirred && known.trail.count > 1 {
		known.trail.Stay(m.now)
		return
	}
	body.pose.Box.Forward = known.facing
	known.trail.Follow(&body.pose, m.now, body.headed, body.remembered)
	m.cast.refile(body)
	known.still = !known.stirred && known.trail.IsStill(&body.pose)
	known.stirred = false
}

// Puts the known bodies before the stimuli, or none. Each that has changed is yet to be filed.
func (m *mind) show(known bool) {
	c := &m.cast
	if c.changed || len(c.members.bodies) == 0 || !known {
		c.members.keepFirst(0)
		clear(c.byID)
		c.changed = true
		for _, each := range m.known {
			if known {
				c.admit(&each.body)
			}
		}
	}
	c.beginFrame()
}

// Takes in a body that is sensed. If it is within earshot, what it emits to all reaches the agent.
func (m *mind) impress(e *evaluator, source *Body, earshot bool) {
	known := m.recognise(e, source.id)
	if known == nil {
		return
	}
	known.present = true
	known.sensed = m.now
	if known.source != source || source.frame >= known.copied {
		m.depict(e, known, source, earshot)
	}
	if len(known.held) > 0 {
		m.gather(e.program, known, source)
	}
}

// What it knows of the body with an id, which it may only now meet. It is nil if there is no room for that.
func (m *mind) recognise(e *evaluator, id string) *impression {
	if m.met < len(m.lastMet) && m.lastMet[m.met].body.id == id {
		m.met++
		return m.lastMet[m.met-1]
	}
	known := m.byID[id]
	if known == nil && e.agent.mostKnown > 0 && len(m.known) >= e.agent.mostKnown && id != e.agent.id {
		e.agent.Problem = "An agent knows too many bodies. Define a larger MOST_KNOWN."
		return nil
	}
	if known == nil {
		known = m.meet(e.program, id)
	}
	if m.met == len(m.lastMet) {
		m.lastMet = append(m.lastMet, known)
	}
	m.lastMet[m.met] = known
	m.met++
	return known
}

func (m *mind) depict(e *evaluator, known *impression, source *Body, earshot bool) {
	known.source = source
	known.copied = e.scene.frame
	known.stirred = true
	body := &known.body
	if body.kind != source.kind {
		known.kind = source.kind
		body.become(source.kind)
		m.noteRecast()
	}
	if source.teleported {
		known.trail.Break()
	}
	known.facing = source.pose.Box.Forward
	body.fallSilent()
	body.pose.Box = source.pose.Box
	body.heading = source.heading
	body.headed = source.headed
	body.states.take(&source.states)
	body.doings.take(&source.doings)
	body.variables.count = len(known.held)
	body.variables.addAll(&source.variables)
	if e.program.usesPaths {
		for i := range len(source.pose.Waypoints) {
			point := &source.pose.Waypoints[i]
			body.AddWaypoint(point.X, point.Y, point.Z)
		}
	}
	for i := range source.eventCount {
		event := &source.events[i]
		if catches(source, event, e.agent.id, earshot) {
			body.send(event.name, event.to).take(&event.carried)
		}
	}
}

func (m *mind) noteRecast() {
	m.recast = true
	m.cast.changed = true
}

func (m *mind) meet(p *Program, id string) *impression {
	if len(m.spare) == 0 {
		m.spare = append(m.spare, new(impression))
	}
	known := m.spare[len(m.spare)-1]
	m.spare = m.spare[:len(m.spare)-1]
	m.known = append(m.known, known)
	known.body.renew()
	known.body.id = id
	m.byID[id] = known
	known.trail.Restart()
	known.source = nil
	known.stirred = true
	known.held = fresh(known.held, len(p.Beliefs))
	for i := range len(p.Beliefs) {
		known.body.variables.add(p.Beliefs[i].Name)
		known.held[i].reset(&p.Beliefs[i])
	}
	m.noteRecast()
	return known
}

// Keeps the bodies that are no longer sensed where they were. One is forgotten in time, or when the agent stands on its spot.
func (m *mind) forget(e *evaluator, me *Body) {
	unsensed := 0
	next := 0
	for next < len(m.known) {
		known := m.known[next]
		switch {
		case known.present:
			next++
		case e.program.Senses == none || m.senses.memory <= 0 || m.now-known.sensed > m.senses.memory || m.standsOn(e, me, known):
			m.discard(next)
		default:
			if !known.body.remembered {
				known.lose()
				m.noteRecast()
			}
			unsensed++
			next++
		}
	}
	for unsensed > MostRemembered {
		m.discard(m.stalest())
		unsensed--
	}
}

func (known *impression) lose() {
	known.source = nil
	known.stirred = true
	known.body.fallSilent()
	known.body.kind = LastSeen
	known.body.kind += known.kind
	known.body.remembered = true
}

func (m *mind) standsOn(e *evaluator, me *Body, known *impression) bool {
	m.spot.Centre = known.body.pose.Box.Centre
	m.spot.Forward = me.pose.Box.Forward
	near := abs(m.spot.Centre.X-me.pose.Box.Centre.X) <= me.pose.radius+slack
	return near && e.ruler.room.shadowsMeet(&me.pose.Box, &m.spot)
}

func (m *mind) stalest() int {
	found := 0
	for i := range len(m.known) {
		known := m.known[i]
		other := m.known[found]
		if !known.present && (other.present || comesFirst(known.sensed, &known.body, other.sensed, &other.body)) {
			found = i
		}
	}
	return found
}

func (m *mind) drop(id string) {
	for i := range len(m.known) {
		if m.known[i].body.id == id {
			m.discard(i)
			return
		}
	}
}

func (m *mind) breakTrails() {
	for _, known := range m.known {
		known.trail.Break()
	}
}

func (m *mind) discard(index int) {
	delete(m.byID, m.known[index].body.id)
	m.known[index].body.id = ""
	m.spare = append(m.spare, m.known[index])
	for i := index + 1; i < len(m.known); i++ {
		m.known[i-1] = m.known[i]
	}
	m.known = m.known[:len(m.known)-1]
	m.noteRecast()
}

func (a *Agent) impressionOf(id string) *impression {
	if a.mind == nil {
		return nil
	}
	return a.mind.byID[id]
}

// Senses tells whether the agent sensed the body with that id in its last step. It is false if the behaviour has no mind.
func (a *Agent) Senses(id string) bool {
	known := a.impressionOf(id)
	return known != nil && known.present
}

// Remembers tells whether the agent knows the body with that id only as it was last seen.
func (a *Agent) Remembers(id string) bool {
	known := a.impressionOf(id)
	return known != nil && !known.present
}
