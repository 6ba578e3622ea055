package runtime

func (s *Scene) clearShown() {
	clear(s.shownByID)
	s.shown = s.shown[:0]
	for i := range kindCount {
		s.kinds[i].empty()
	}
	if usesPaths {
		s.courses.owner = nil
	}
}

// Puts a body before the stimuli, as the agent knows it.
func (a *Agent) show(known *impression) {
	s := a.scene
	if full(s.shown) {
		a.Problem = "An agent knows too many bodies. Define a larger MOST_BODIES."
		return
	}
	if len(s.shown) == len(s.stand) {
		s.stand = append(s.stand, new(Body))
	}
	body := s.stand[len(s.shown)]
	body.resemble(known, s.now)
	s.shown = append(s.shown, body)
	s.shownByID[body.id] = body
	kind := known.kind
	if known.lost {
		kind = lastSeenKind(kind)
	} else {
		s.kinds[0].bodies = append(s.kinds[0].bodies, body)
		a.enliven(body, known)
	}
	if kind > 0 {
		s.kinds[kind].bodies = append(s.kinds[kind].bodies, body)
	}
}

// Takes on all that can be remembered. Its velocity comes from the frames in which the agent watched it.
func (b *Body) resemble(known *impression, now float64) {
	b.eventCount = 0
	if usesPaths {
		b.path = b.path[:0]
	}
	for i := range doingCount {
		b.doings[i] = false
	}
	b.impression = known
	b.id = known.id
	b.box.centre.take(&known.centre)
	b.size.take(&known.size)
	for i := range stateCount {
		b.states[i] = known.states[i]
	}
	for i := range variableCount {
		b.variables[i].take(&known.variables[i])
	}
	b.oldest = known.oldest
	b.sampleCount = known.sampleCount
	b.box.forward.take(&known.forward)
	b.follow(now)
	if known.headed {
		b.box.forward.take(&known.facing)
	}
	known.oldest = b.oldest
	known.sampleCount = b.sampleCount
	known.forward.take(&b.box.forward)
}

// Adds what is known of a body only while it is sensed: its actions, its path, and the events that are heard.
func (a *Agent) enliven(body *Body, known *impression) {
	source := known.source
	for i := range doingCount {
		body.doings[i] = source.doings[i]
	}
	if usesPaths {
		for i := range len(source.path) {
			body.path = append(body.path, source.path[i])
		}
	}
	for i := range source.eventCount {
		if a.catches(known, source.events[i]) {
			body.relay(source.events[i])
		}
	}
}

func (b *Body) relay(heard *emission) {
	if b.eventCount == len(b.events) {
		b.events = append(b.events, new(emission))
	}
	signal := b.events[b.eventCount]
	b.eventCount++
	signal.name = heard.name
	signal.variable = heard.variable
	signal.to = heard.to
	signal.carried.take(&heard.carried)
}
