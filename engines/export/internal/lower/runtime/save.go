package runtime

const mostRuns = 2147483647

// Save writes the agent's whole state, but for the thresholds. Save the scene beside it, for the velocities.
func (a *Agent) Save(saved *Saved) {
	a.tape.record(saved, fingerprint)
	a.transfer(&a.tape)
	a.tape.seal()
}

// Restore reads back what an agent of the same behaviour saved. Otherwise it changes nothing, and returns false.
func (a *Agent) Restore(saved *Saved) bool {
	if !a.tape.play(saved, fingerprint) {
		return false
	}
	a.Acts = a.Acts[:0]
	a.Cancelled = a.Cancelled[:0]
	a.transfer(&a.tape)
	a.changed = true
	a.showPhase()
	return true
}

func (a *Agent) transfer(t *tape) {
	a.started = t.truth(a.started)
	a.now = t.number(a.now)
	a.random.state = t.number(a.random.state)
	a.runs = t.whole(a.runs, 0, mostRuns)
	a.transferDrawn(t)
	for i := range conditionCount {
		a.marked[i] = t.truth(a.marked[i])
	}
	for i := range timerCount {
		a.timers[i].began = t.number(a.timers[i].began)
	}
	for i := range modeCount {
		a.modes[i].transfer(t)
	}
	for i := range toothCount {
		a.teeth[i].transfer(t)
	}
	for i := range cellCount {
		a.cells[i].transfer(t)
	}
	for i := range trackerCount {
		a.trackers[i].transfer(t)
	}
	count := t.whole(len(a.running), 0, mostActs)
	if t.reading {
		a.running = a.running[:0]
	}
	for i := range count {
		if t.reading {
			a.running = append(a.running, &a.store[a.half*mostActs+i])
		}
		a.transferAct(t, a.running[i])
	}
	for i := range rosterCount {
		a.rosters[i].transfer(t)
	}
	for i := range ruleCount {
		a.rules[i].examined = t.truth(a.rules[i].examined)
	}
	if hasMind {
		a.mind.transfer(t)
	}
}

func (a *Agent) transferAct(t *tape, act *Act) {
	index := t.whole(act.mode, 0, modeCount-1)
	at := t.whole(act.at, 0, stepCount-1)
	part := t.whole(act.part, 0, mostParts-1)
	if t.reading {
		a.describe(at)
		a.name(act, index, at, part)
	}
	act.Run = t.whole(act.Run, 0, mostRuns)
	act.Target = t.text(act.Target)
	if hasSenses {
		act.Unseen = t.text(act.Unseen)
	}
	act.HasPlace = t.truth(act.HasPlace)
	act.X = t.number(act.X)
	act.Y = t.number(act.Y)
	act.Z = t.number(act.Z)
	for i := range givenCount {
		t.variable(&act.givens[i])
	}
}

func (m *mode) transfer(t *tape) {
	m.at = t.whole(m.at, finished, stepCount-1)
	m.elapsed = t.number(m.elapsed)
	m.begun = t.truth(m.begun)
	m.active = t.truth(m.active)
	m.failed = t.truth(m.failed)
	m.run = t.whole(m.run, 0, mostRuns)
	m.target = t.text(m.target)
	if hasRandomTimes {
		m.extra = t.number(m.extra)
	}
	if compositeCount > 0 {
		m.idle = t.truth(m.idle)
	}
	for i := range mostParts {
		m.done[i] = t.truth(m.done[i])
	}
}

func (t *tooth) transfer(reel *tape) {
	t.id = reel.text(t.id)
	reel.place(&t.firstSeen)
	reel.place(&t.lastSeen)
	for i := range variableCount {
		reel.variable(&t.variables[i])
	}
	queued := reel.whole(len(t.queue), 0, len(t.queue)+len(reel.saved.Words))
	served := reel.whole(len(t.served), 0, mostServed)
	if reel.reading {
		t.queue = t.queue[:0]
		t.served = t.served[:0]
	}
	for i := range queued {
		if !reel.reading {
			reel.text(t.queue[i])
		} else if !full(t.queue) {
			t.queue = append(t.queue, reel.text(""))
		}
	}
	for i := range served {
		if reel.reading {
			t.served = append(t.served, "")
		}
		t.served[i] = reel.text(t.served[i])
	}
}

func (c *cell) transfer(t *tape) {
	c.holds = t.truth(c.holds)
	count := t.whole(len(c.windows), 0, len(c.windows)+len(t.saved.Numbers))
	if t.reading {
		c.windows = c.windows[:0]
	}
	i := 0
	for i < count {
		if t.reading {
			opens := t.number(0)
			c.open(opens, t.number(0))
		} else {
			t.number(c.windows[i])
			t.number(c.windows[i+1])
		}
		i += 2
	}
}

func (t *tracker) transfer(reel *tape) {
	count := reel.whole(len(t.histories), 0, mostTracked)
	if reel.reading {
		for _, gone := range t.histories {
			t.spare = append(t.spare, gone)
		}
		t.histories = t.histories[:0]
	}
	for i := range count {
		if reel.reading {
			t.begin("")
		}
		past := t.histories[i]
		past.id = reel.text(past.id)
		for j := range mostCells {
			past.cells[j].transfer(reel)
		}
	}
}

// Save writes what the scene remembers of its bodies' motion.
func (s *Scene) Save(saved *Saved) {
	s.complete()
	s.tape.record(saved, -1)
	for _, body := range s.known {
		s.tape.text(body.id)
		body.transfer(&s.tape)
	}
	s.tape.seal()
}

// Restore reads back what a scene saved. Otherwise it changes nothing, and returns false. Begin a frame before an agent steps.
func (s *Scene) Restore(saved *Saved) bool {
	if !s.tape.play(saved, -1) {
		return false
	}
	s.Begin(0)
	s.complete()
	for i := range len(saved.Words) {
		if !full(s.known) {
			body := s.admit(saved.Words[i])
			body.frame = s.frame
			body.transfer(&s.tape)
		}
	}
	return true
}

func (b *Body) transfer(t *tape) {
	t.place(&b.box.forward)
	b.sampleCount = t.whole(b.sampleCount, 0, mostSamples-1)
	for i := range b.sampleCount {
		b.sampleAt(i).when = t.number(b.sampleAt(i).when)
		t.place(&b.sampleAt(i).place)
	}
}
