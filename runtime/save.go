package runtime

const (
	mostRuns   = 2147483647
	sceneState = -1.0 // in place of a program's fingerprint
)

// Save writes what the scene remembers of its bodies' motion.
func (s *Scene) Save(saved *Saved) {
	s.complete()
	s.tape.record(saved, sceneState)
	for _, body := range s.cast.members.bodies {
		s.tape.text(body.id)
		s.tape.direction(&body.trail.Forward)
		s.tape.samples(body.trail)
	}
	s.tape.seal()
}

// Restore reads back what a scene saved. Otherwise it changes nothing, and returns false. Begin a frame before an agent steps.
func (s *Scene) Restore(saved *Saved) bool {
	if !s.tape.play(saved, sceneState) {
		return false
	}
	s.Begin(0)
	s.Begin(0)
	for i := range len(saved.Words) {
		body := s.Add(saved.Words[i], "")
		if body.trail != nil {
			s.tape.direction(&body.trail.Forward)
			s.tape.samples(body.trail)
		}
	}
	s.close()
	return true
}

// Save writes the agent's whole state, but for the thresholds. Save the scene beside it, for the velocities.
func (a *Agent) Save(saved *Saved) {
	t := a.newTape()
	t.record(saved, a.program.Saving.Fingerprint)
	if a.program.Problem == "" {
		a.transfer(t)
	}
	t.seal()
}

// Restore reads back what an agent of the same behaviour saved. Otherwise it changes nothing, and returns false.
func (a *Agent) Restore(saved *Saved) bool {
	t := a.newTape()
	if a.program.Problem != "" || !t.play(saved, a.program.Saving.Fingerprint) {
		return false
	}
	a.modes.recycle(a)
	a.transfer(t)
	a.among = nil
	a.net.changed = true
	a.net.moved = true
	a.showPhase()
	return true
}

func (a *Agent) newTape() *tape {
	if a.tape == nil {
		a.tape = new(tape)
	}
	return a.tape
}

func (a *Agent) transfer(t *tape) {
	p := a.program
	a.exchange()
	a.started = t.truth(a.started)
	a.now = t.number(a.now)
	a.random.State = t.number(a.random.State)
	a.modes.runs = t.whole(a.modes.runs, 0, mostRuns)
	for i := range len(p.Thresholds) {
		if p.Thresholds[i].UpTo != 0 {
			a.setThreshold(i, t.number(a.tuning.defaults[i]))
		}
	}
	a.exchange()
	a.net.transfer(t)
	a.modes.transferCursors(t, p)
	for i := range len(a.teeth) {
		a.teeth[i].transfer(t, p)
	}
	a.memory.transfer(t, p)
	a.modes.transferActs(t, p)
	for i := range len(a.teeth) {
		if p.Teeth[i].All {
			t.words(&a.teeth[i].all, t.count(len(a.teeth[i].all.items)))
		}
	}
	if p.hasMind {
		a.mind.transfer(t, p)
	}
}

func (n *net) transfer(t *tape) {
	for i := range len(n.marked) {
		n.marked[i] = t.truth(n.marked[i])
	}
	for i := range len(n.timers) {
		n.timers[i] = t.number(n.timers[i])
	}
}

func (m *modes) transferCursors(t *tape, p *Program) {
	m.active = m.active[:0]
	for row := range len(m.cursors) {
		m.cursors[row].transfer(t, p)
		if m.cursors[row].active {
			m.active = append(m.active, row)
		}
	}
}

func (c *cursor) transfer(t *tape, p *Program) {
	c.at = t.whole(c.at, finished, len(p.Steps)-1)
	c.elapsed = t.number(c.elapsed)
	c.begun = t.truth(c.begun)
	c.active = t.truth(c.active)
	c.failed = t.truth(c.failed)
	c.run = t.whole(c.run, 0, mostRuns)
	c.target = t.text(c.target)
	if p.hasRandom {
		c.extra = t.number(c.extra)
	}
	if len(p.Activities) > 0 {
		c.idle = t.truth(c.idle)
	}
	if t.reading {
		c.done = c.done[:0]
	}
	for part := range p.mostParts {
		if t.truth(c.isDone(part)) {
			c.finish(part)
		}
	}
}

func (f *focus) transfer(t *tape, p *Program) {
	f.id = t.text(f.id)
	t.place(&f.firstSeen)
	t.place(&f.lastSeen)
	if t.reading {
		f.noted.count = 0
	}
	for i := range len(p.Saving.Variables) {
		t.variable(&f.noted, p.Saving.Variables[i])
	}
	queued := t.count(len(f.queue.items))
	served := t.whole(len(f.served.items), 0, mostServed)
	t.words(&f.queue, queued)
	t.words(&f.served, served)
}

func (m *memory) transfer(t *tape, p *Program) {
	for i := range len(m.cells) {
		m.cells[i].transfer(t)
	}
	for i := range len(p.Trackers) {
		m.trackers[i].transfer(t, p)
	}
}

func (r *recollection) transfer(t *tape) {
	r.holds = t.truth(r.holds)
	count := t.whole(len(r.windows), 0, len(r.windows)+len(t.saved.Numbers))
	if t.reading {
		r.windows = r.windows[:0]
	}
	i := 0
	for i < count {
		if t.reading {
			opens := t.number(0)
			r.open(opens, t.number(0))
		} else {
			t.number(r.windows[i])
			t.number(r.windows[i+1])
		}
		i += 2
	}
}

func (t *tracker) transfer(reel *tape, p *Program) {
	count := reel.whole(len(t.histories), 0, MostTracked)
	if reel.reading {
		t.keepFirst(0)
	}
	for i := range count {
		if reel.reading {
			t.begin(p, "")
		}
		past := t.histories[i]
		past.id = reel.text(past.id)
		for j := range p.mostCells {
			past.cells[j].transfer(reel)
		}
	}
}

func (m *modes) transferActs(t *tape, p *Program) {
	count := t.count(len(m.running))
	if !t.reading {
		for _, act := range m.running {
			t.number(float64(act.mode))
			t.number(float64(act.at))
			t.number(float64(act.part))
			act.transfer(t, p)
		}
		return
	}
	for len(m.running) > 0 {
		m.retire(m.running[0].Run)
	}
	for range count {
		mode := t.whole(0, 0, len(p.Modes)-1)
		at := t.whole(0, 0, len(p.Steps)-1)
		part := t.whole(0, 0, p.mostParts-1)
		if len(p.Modes) == 0 || part >= len(p.Steps[at].Actions) {
			return
		}
		act := m.newAct(p, mode, at, part)
		m.running = append(m.running, act)
		act.transfer(t, p)
	}
}

func (act *Act) transfer(t *tape, p *Program) {
	act.Run = t.whole(act.Run, 0, mostRuns)
	act.Target = t.text(act.Target)
	if p.Senses != none {
		act.Unseen = t.text(act.Unseen)
	}
	act.HasPlace = t.truth(act.HasPlace)
	act.X = t.number(act.X)
	act.Y = t.number(act.Y)
	act.Z = t.number(act.Z)
	for i := range len(p.Saving.Values) {
		t.variable(&act.values, p.Saving.Values[i])
	}
}
