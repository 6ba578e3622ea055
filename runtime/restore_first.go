package runtime

// This reads the states that release 0.1 saved. They have no names, only places in an order that the program's Saving gives.

const firstSceneState = -1.0

func (t *tape) restoreFirstScene(s *Scene, saved *Saved) bool {
	if !t.play(saved, firstSceneState) {
		return false
	}
	s.Begin(0)
	s.Begin(0)
	for i := range len(saved.Words) {
		body := s.Add(saved.Words[i], "")
		if body.trail != nil {
			t.firstDirection(&body.trail.Forward)
			t.samples(body.trail)
		}
	}
	s.close()
	return true
}

func (t *tape) firstDirection(d *Direction) {
	t.direction(d)
	t.number(0)
}

// Variables had a place each, whether or not they had a value.
func (t *tape) firstVariables(into *variables, name string) {
	t.value(&t.forgotten.value)
	if t.forgotten.value.has {
		into.at(name).take(&t.forgotten.value)
	}
}

func (s *Saving) lacks(condition int) bool {
	for _, other := range s.Lacks {
		if other == condition {
			return true
		}
	}
	return false
}

func (t *tape) playFirst(saved *Saved, s *Saving) bool {
	for _, fingerprint := range s.Apart {
		if t.play(saved, fingerprint) {
			return true
		}
	}
	return t.play(saved, s.Fingerprint)
}

func (s *Saving) respell(saved *Saved) {
	for i := range len(saved.Words) {
		for j := range len(s.Words) {
			if saved.Words[i] == s.Words[j].Written {
				saved.Words[i] = s.Words[j].Meant
			}
		}
	}
}

func (t *tape) restoreFirstAgent(a *Agent) {
	p := a.program
	p.Saving.respell(t.saved)
	a.clock.started = t.truth(false)
	a.clock.now = t.number(0)
	a.random.State = t.number(1)
	a.modes.runs = t.whole(0, 0, mostRuns)
	for i := range len(p.Thresholds) {
		if p.Thresholds[i].UpTo != 0 {
			a.setThreshold(i, t.number(a.tuning.defaults[i]))
		}
	}
	a.exchange()
	for i := range p.Conditions {
		if !p.Saving.lacks(i) {
			a.net.marked[i] = t.truth(false)
		}
	}
	for i := range len(a.net.timers) {
		a.net.timers[i] = t.number(0)
	}
	for row := range len(p.Modes) {
		a.modes.restoreFirstCursor(t, p, row)
	}
	for i := range len(a.teeth) {
		a.teeth[i].restoreFirst(t, p)
	}
	for i := range len(a.memory.cells) {
		a.memory.cells[i].transfer(t)
	}
	for i := range len(a.memory.trackers) {
		a.memory.trackers[i].transfer(t, p, p.mostCells)
	}
	a.modes.restoreFirstActs(t, p)
	for i := range len(a.teeth) {
		if p.Teeth[i].All {
			t.words(&a.teeth[i].all, t.count(0))
		}
	}
	if p.hasMind {
		a.mind.restoreFirst(t, p)
	}
	a.showPhase()
}

func (m *modes) restoreFirstCursor(t *tape, p *Program, row int) {
	c := &m.cursors[row]
	c.at = t.whole(0, finished, len(p.Steps)-1)
	c.elapsed = t.number(0)
	c.begun = t.truth(false)
	c.active = t.truth(false)
	c.failed = t.truth(false)
	c.run = t.whole(0, 0, mostRuns)
	c.target = t.text("")
	if p.hasRandom {
		c.extra = t.number(0)
	}
	if len(p.Activities) > 0 {
		c.idle = t.truth(false)
	}
	for part := range p.mostParts {
		if t.truth(false) {
			c.finish(part)
		}
	}
	if c.active {
		m.active = append(m.active, row)
	}
}

func (f *focus) restoreFirst(t *tape, p *Program) {
	f.id = t.text("")
	t.place(&f.firstSeen)
	t.place(&f.lastSeen)
	for i := range len(p.Saving.Variables) {
		t.firstVariables(&f.noted, p.Saving.Variables[i])
	}
	queued := t.count(0)
	served := t.whole(0, 0, mostServed)
	t.words(&f.queue, queued)
	t.words(&f.served, served)
}

func (m *modes) restoreFirstActs(t *tape, p *Program) {
	for range t.count(0) {
		mode := t.whole(0, 0, len(p.Modes)-1)
		at := t.whole(0, 0, len(p.Steps)-1)
		part := t.whole(0, 0, p.mostParts-1)
		if len(p.Modes) == 0 || part >= len(p.Steps[at].Actions) {
			return
		}
		act := m.newAct(p, mode, &p.Steps[at].Actions[part])
		m.running = append(m.running, act)
		act.Run = t.whole(0, 0, mostRuns)
		act.Target = t.text("")
		if p.Senses != none {
			act.Unseen = t.text("")
		}
		act.HasPlace = t.truth(false)
		act.X = t.number(0)
		act.Y = t.number(0)
		act.Z = t.number(0)
		for i := range len(p.Saving.Values) {
			t.firstVariables(&act.values, p.Saving.Values[i])
		}
		m.followUnseen(act)
	}
}

// A mode knew its target only while that was sensed.
func (m *modes) followUnseen(act *Act) {
	if act.Unseen != "" {
		m.cursors[act.mode].target = act.Unseen
	}
}

func (m *mind) restoreFirst(t *tape, p *Program) {
	for i := range len(m.examined) {
		m.examined[i] = t.truth(false)
	}
	count := t.count(0)
	recast := t.truth(false)
	for i := range len(m.beliefs) {
		m.beliefs[i].revised = t.truth(false)
		t.value(&m.beliefs[i].told)
	}
	for range count {
		m.meetAgain(p, t.text("")).restoreFirst(t, p)
	}
	m.recast = recast
}

func (known *impression) restoreFirst(t *tape, p *Program) {
	body := &known.body
	// Only rules could tell one kind that the program does not name from another.
	known.kind = "body"
	if len(p.Rules) > 0 {
		known.kind = p.meant(t.text("body"))
	}
	kind := t.whole(none, none, len(p.Saving.Kinds)-1)
	if kind != none {
		known.kind = p.Saving.Kinds[kind]
	}
	known.sensed = t.number(0)
	known.present = t.truth(false)
	body.become(known.kind)
	known.trail.Remembered = t.truth(false)
	if known.trail.Remembered {
		known.lose()
	}
	body.headed = t.truth(false)
	box := &body.pose.Box
	t.place(&box.Centre)
	t.place(&box.Half)
	body.Measure(box.Half.X, box.Half.Y, box.Half.Z)
	t.firstDirection(&known.facing)
	t.firstDirection(&known.trail.Forward)
	for i := range len(p.Saving.States) {
		if t.truth(false) {
			body.states.add(p.Saving.States[i])
		}
	}
	for i := range len(p.Saving.Variables) {
		if i < len(known.held) {
			t.value(&known.held[i].value)
		} else {
			t.firstVariables(&body.variables, p.Saving.Variables[i])
		}
	}
	for i := range len(known.held) {
		if p.hasFading {
			known.held[i].given = t.number(forever)
		}
	}
	t.samples(&known.trail)
}
