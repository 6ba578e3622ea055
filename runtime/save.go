package runtime

// A saved state names what it holds, so that it outlasts an edit of the comb. Each tooth, mode of "otherwise" and cell of memory
// is a section, which begins with its shape and its length. One whose shape the program lacks is passed over.

// The first number of a state. That of release 0.1 began with -1 for a scene, and else with the program's fingerprint.
const (
	agentState = -2.0
	sceneState = -3.0
	mostRuns   = 2147483647
)

// The sections that every program has. A shape is never so small.
const (
	actsSection   = -1.0
	inboxSection  = -2.0
	mindSection   = -3.0
	motionSection = -4.0
)

// Save writes what the scene remembers of its bodies' motion, and who has claimed which.
func (s *Scene) Save(saved *Saved) {
	s.complete()
	t := &s.tape
	t.record(saved, sceneState)
	t.number(float64(len(s.cast.members.bodies)))
	for _, body := range s.cast.members.bodies {
		t.text(body.id)
		t.text(body.kind)
		t.trail(body.trail)
	}
	t.number(float64(len(s.claims.items)))
	for _, held := range s.claims.items {
		t.text(held.body)
		t.text(held.holder)
		t.number(held.time)
	}
	t.seal()
}

// Restore reads back what a scene saved. Otherwise it changes nothing, and returns false. Begin a frame before an agent steps.
func (s *Scene) Restore(saved *Saved) bool {
	t := &s.tape
	if !t.play(saved, sceneState) {
		return t.restoreFirstScene(s, saved)
	}
	s.Begin(0)
	s.Begin(0)
	for range t.count(0) {
		t.name = t.text("")
		body := s.Add(t.name, t.text(""))
		if body.trail != nil {
			t.trail(body.trail)
		}
	}
	s.close()
	s.claims.sweep(infinity())
	for range t.count(0) {
		t.name = t.text("")
		t.other = t.text("")
		s.claims.put(t.name, t.other, t.number(0))
	}
	return true
}

// Save writes the agent's whole state, but for the thresholds. Save the scene beside it, for the velocities.
func (a *Agent) Save(saved *Saved) {
	t := a.newTape()
	t.record(saved, agentState)
	if a.program.Problem == "" {
		a.exchange()
		t.transferAgent(a)
	}
	t.seal()
}

// Restore reads back what an agent of the same kind saved, even if its comb has been edited since: as with load, a tooth that is
// no longer the same begins afresh. Otherwise it changes nothing, and returns false.
func (a *Agent) Restore(saved *Saved) bool {
	t := a.newTape()
	p := a.program
	isFirst := !t.play(saved, agentState)
	if p.Problem != "" || isFirst && !t.playFirst(saved, &p.Saving) || !isFirst && !p.isOwnerOf(saved) {
		return false
	}
	a.modes.recycle(a)
	a.restart(p)
	a.modes.dropOrphans()
	a.scene = nil
	if isFirst {
		t.restoreFirstAgent(a)
	} else {
		t.transferAgent(a)
	}
	return true
}

// A program that only watches has nothing but its shape to be known by.
func (p *Program) isOwnerOf(saved *Saved) bool {
	return len(saved.Words) > 0 && len(saved.Numbers) > 3 && saved.Words[0] == p.Kind && (len(p.Modes) > 0 || saved.Numbers[3] == p.Shape)
}

func (a *Agent) newTape() *tape {
	if a.tape == nil {
		a.tape = new(tape)
	}
	return a.tape
}

// It reads only into an agent that has just begun its program.
func (t *tape) transferAgent(a *Agent) {
	p := a.program
	t.text(p.Kind)
	t.isSame = t.number(p.Shape) == p.Shape
	a.seed = t.number(a.seed)
	a.random.State = t.number(a.random.State)
	a.modes.runs = t.whole(a.modes.runs, 0, mostRuns)
	a.clock.transfer(t)
	rate := t.number(a.ownRate)
	if rate >= 0 {
		a.SetRate(rate)
	}
	t.transferDrawn(a)
	t.words(&a.claimed, t.count(len(a.claimed.items)))
	t.transferPhase(a)
	t.startSections()
	if t.open(p.Shape) {
		a.net.transfer(t)
		t.close()
	}
	for row := range len(p.Teeth) {
		if t.open(p.Teeth[row].Shape) {
			t.transferTooth(a, row)
			t.close()
		}
	}
	for row := range len(p.Modes) {
		if t.open(p.Modes[row].Shape) {
			a.modes.transferCursor(t, p, row)
			t.close()
		}
	}
	a.memory.transfer(t, p)
	if t.open(actsSection) {
		a.modes.transferActs(t, p)
		t.close()
	}
	if t.open(inboxSection) {
		t.transferLetters(&a.inbox.letters, none)
		t.close()
	}
	if p.hasMind && t.open(mindSection) {
		a.mind.transfer(t, p)
		t.close()
	}
	if p.hasMovements && t.open(motionSection) {
		a.motion.transfer(t, a)
		t.close()
	}
	a.showPhase()
}

func (c *clock) transfer(t *tape) {
	c.started = t.truth(c.started)
	c.frozen = t.truth(c.frozen)
	c.thawing = t.truth(c.thawing)
	c.woken = t.truth(c.woken)
	c.entered = t.truth(c.entered)
	c.now = t.number(c.now)
	c.paused = t.number(c.paused)
}

// The parameters that the agent has drawn from a range. One that no longer lies in its range is drawn anew.
func (t *tape) transferDrawn(a *Agent) {
	p := a.program
	drawn := &t.values
	drawn.count = 0
	for i := range len(p.Thresholds) {
		if p.Thresholds[i].UpTo != 0 && !t.reading {
			drawn.add(p.Thresholds[i].Name).put("", a.tuning.defaults[i])
		}
	}
	t.variables(drawn, 0)
	for i := range len(p.Thresholds) {
		threshold := &p.Thresholds[i]
		if threshold.UpTo != 0 && t.reading {
			number := numberOr(drawn.find(threshold.Name), notANumber())
			if t.isSame && isFinite(number) || number >= threshold.Value && number <= threshold.UpTo {
				a.setThreshold(i, number)
			}
		}
	}
	a.exchange()
}

func (t *tape) transferPhase(a *Agent) {
	a.showPhase()
	t.name = t.text(a.Phase)
	if t.reading {
		woken := a.clock.woken
		entered := a.clock.entered
		a.Enter(t.name)
		a.clock.woken = woken || !t.isSame
		a.clock.entered = entered
	}
}

func (t *tape) transferTooth(a *Agent, row int) {
	p := a.program
	tooth := &p.Teeth[row]
	n := &a.net
	for _, condition := range tooth.Own {
		n.marked[condition] = t.truth(n.marked[condition])
	}
	for _, timer := range tooth.Timers {
		n.timers[timer] = t.number(n.timers[timer])
	}
	if t.reading && tooth.Turn != none && n.marked[tooth.Engaged] && !tooth.isStalled(n) {
		n.marked[tooth.Turn] = false
	}
	f := &a.teeth[row]
	f.id = t.text(f.id)
	f.replaced = t.truth(f.replaced)
	t.place(&f.firstSeen)
	t.place(&f.lastSeen)
	t.variables(&f.noted, 0)
	t.words(&f.queue, t.count(len(f.queue.items)))
	t.words(&f.served, t.count(len(f.served.items)))
	t.words(&f.all, t.count(len(f.all.items)))
	t.transferLetters(&a.inbox.letters, row)
}

// The letters for one tooth, or with none those for all.
func (t *tape) transferLetters(all *letters, tooth int) {
	count := 0
	for _, waiting := range all.items {
		if waiting.tooth == tooth && !t.reading {
			count++
		}
	}
	first := len(all.items)
	count = t.whole(count, 0, mostWaiting)
	for i := 0; i < count; i++ {
		if t.reading && len(all.items) < mostWaiting {
			all.add(&t.nobody, &t.silence, 0, mostWaiting).tooth = tooth
		}
	}
	for i := range len(all.items) {
		if all.items[i].tooth == tooth && (!t.reading || i >= first) {
			all.items[i].transfer(t)
		}
	}
}

func (l *letter) transfer(t *tape) {
	l.time = t.number(l.time)
	l.carried = t.truth(l.carried)
	l.body.id = t.text(l.body.id)
	t.body(&l.body, 0)
	t.words(&l.body.doings, t.count(len(l.body.doings.items)))
	t.place(&l.body.pose.Velocity)
	l.body.pose.measure()
	event := &l.body.events[0]
	event.name = t.text(event.name)
	event.to = t.text(event.to)
	t.value(&event.carried)
}

// A place in a mode is counted from the mode's first step, which an edit of another tooth may move.
func (t *tape) step(at int, p *Program, mode int) int {
	first := p.Modes[mode].First
	if t.truth(at == finished) {
		return finished
	}
	return first + t.whole(at-first, -first, len(p.Steps)-1-first)
}

func (m *modes) transferCursor(t *tape, p *Program, row int) {
	c := &m.cursors[row]
	c.begun = t.truth(c.begun)
	if !c.begun {
		return
	}
	c.at = t.step(c.at, p, row)
	c.elapsed = t.number(c.elapsed)
	c.extra = t.number(c.extra)
	c.active = t.truth(c.active)
	c.failed = t.truth(c.failed)
	c.idle = t.truth(c.idle)
	c.run = t.whole(c.run, 0, mostRuns)
	c.target = t.text(c.target)
	count := t.whole(len(c.done), 0, mostParts)
	for i := range count {
		if t.reading {
			c.done = append(c.done, 0)
		}
		c.done[i] = t.whole(c.done[i], 0, mostParts)
	}
	if t.reading && c.active {
		m.active = append(m.active, row)
	}
}

func (m *memory) transfer(t *tape, p *Program) {
	for i := range len(p.Cells) {
		cell := &p.Cells[i]
		if cell.Tracker == none && t.open(cell.Shape) {
			m.cells[cell.slot].transfer(t)
			t.close()
		}
	}
	for i := range len(p.Trackers) {
		if t.open(p.trackerShapes[i]) {
			m.trackers[i].transfer(t, p, p.trackerCells[i])
			t.close()
		}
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

func (t *tracker) transfer(reel *tape, p *Program, cells int) {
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
		for j := range cells {
			past.cells[j].transfer(reel)
		}
	}
}

// An act whose mode the program no longer has is cancelled in the next step.
func (m *modes) transferActs(t *tape, p *Program) {
	count := t.count(len(m.running) + len(m.orphans))
	if !t.reading {
		for _, act := range m.running {
			t.number(p.Modes[act.mode].Shape)
			act.transfer(t)
		}
		for _, act := range m.orphans {
			t.number(0)
			act.transfer(t)
		}
		return
	}
	for range count {
		shape := t.number(0)
		act := m.blankAct()
		act.transfer(t)
		act.program = p
		act.mode = none
		for _, row := range m.active {
			if p.Modes[row].Shape == shape {
				act.mode = row
			}
		}
		if act.mode == none {
			m.orphans = append(m.orphans, act)
		} else {
			act.name(p)
			m.running = append(m.running, act)
		}
	}
}

func (act *Act) transfer(t *tape) {
	act.Run = t.whole(act.Run, 0, mostRuns)
	act.Action = t.text(act.Action)
	act.Channel = t.text(act.Channel)
	act.Tooth = t.text(act.Tooth)
	act.External = t.truth(act.External)
	act.Target = t.text(act.Target)
	act.Unseen = t.text(act.Unseen)
	act.HasPlace = t.truth(act.HasPlace)
	act.X = t.number(act.X)
	act.Y = t.number(act.Y)
	act.Z = t.number(act.Z)
	t.variables(&act.values, 0)
}
