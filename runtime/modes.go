package runtime

// An agent's places in all its modes, and the acts that come of them.
type modes struct {
	steady  bool // the acts will stay as they are until an event fires
	rested  bool // so the last step did not look at them
	cursors []cursor
	active  []int  // the modes that are
	runs    int    // begun so far
	running []*Act // begun, and neither cancelled nor reported on
	orphans []*Act // of the last program, which the next step cancels
	retired []*Act // that the game may look at until the next step
	spare   []*Act
}

func (m *modes) begin(p *Program) {
	m.steady = false
	m.cursors = fresh(m.cursors, len(p.Modes))
	m.active = m.active[:0]
}

func (m *modes) orphanActs() {
	for _, act := range m.running {
		m.orphans = append(m.orphans, act)
	}
	m.running = m.running[:0]
}

// Takes back the acts that the game has had.
func (m *modes) recycle(a *Agent) {
	m.steady = false
	for _, act := range a.Cancelled {
		m.spare = append(m.spare, act)
	}
	for _, act := range m.retired {
		m.spare = append(m.spare, act)
	}
	m.retired = m.retired[:0]
	a.Cancelled = a.Cancelled[:0]
	a.Acts = a.Acts[:0]
}

func (m *modes) advance(a *Agent, passed float64) {
	for _, row := range m.active {
		m.cursors[row].advance(a, &a.program.Modes[row], passed)
	}
}

// Takes in a report, on a run or else on an action. One on an act that has been cancelled since is ignored.
func (m *modes) hear(p *Program, action string, run int, failed bool) {
	for _, row := range m.active {
		c := &m.cursors[row]
		if c.at != finished {
			step := &p.Steps[c.at]
			for part := range len(step.Actions) {
				if step.Actions[part].External && (run != 0 && c.run+part == run || step.Actions[part].Name == action) {
					c.finish(part)
					c.failed = c.failed || failed
					m.retire(c.run + part)
				}
			}
		}
	}
}

func (m *modes) retire(run int) {
	act := m.claim(run)
	if act != nil {
		m.retired = append(m.retired, act)
	}
}

// Takes an act from those that are running. It is nil if there is none with that run.
func (m *modes) claim(run int) *Act {
	var found *Act
	for i := range len(m.running) {
		if found != nil {
			m.running[i-1] = m.running[i]
		} else if m.running[i].Run == run {
			found = m.running[i]
		}
	}
	if found != nil {
		m.running = m.running[:len(m.running)-1]
	}
	return found
}

// The composite activity that a mode performs, even while it is interrupted, or none.
func (m *modes) activityOf(a *Agent, row int) int {
	c := &m.cursors[row]
	tooth := a.program.Modes[row].Tooth
	if tooth == none || !c.begun || c.at == finished || c.isDone(0) || !a.net.marked[a.program.Teeth[tooth].Engaged] {
		return none
	}
	return a.program.Steps[c.at].Activity
}

func (m *modes) isWithin(a *Agent, activity int) bool {
	for row := range len(m.cursors) {
		if m.activityOf(a, row) == activity {
			return true
		}
	}
	return false
}

// Lets each active mode perform its step, and tells what has ended since the last.
func (m *modes) act(e *evaluator) {
	a := e.agent
	if a.net.moved {
		a.net.moved = false
		m.findActive(a)
	}
	steady := true
	for _, row := range m.active {
		c := &m.cursors[row]
		if !c.begun {
			c.begun = true
			c.elapsed = 0
			c.moveTo(a, e.program.Modes[row].First)
		}
		if c.at != finished {
			m.perform(e, row)
		}
		steady = steady && c.at != finished && e.program.Steps[c.at].isConstant && e.program.Modes[row].Tooth == none
	}
	for _, act := range m.orphans {
		a.cancel(act)
	}
	m.orphans = m.orphans[:0]
	for _, act := range m.running {
		a.cancel(act)
	}
	m.running = m.running[:0]
	for _, act := range a.Acts {
		m.running = append(m.running, act)
		steady = steady && !act.Begins
	}
	m.steady = steady && len(a.Cancelled) == 0
}

func (a *Agent) cancel(act *Act) {
	act.Begins = false
	act.all = nil
	a.Cancelled = append(a.Cancelled, act)
}

func (m *modes) findActive(a *Agent) {
	m.active = m.active[:0]
	for row := range len(m.cursors) {
		c := &m.cursors[row]
		mode := &a.program.Modes[row]
		c.active = true
		for _, condition := range mode.Conditions {
			c.active = c.active && a.net.marked[condition]
		}
		if c.active {
			m.active = append(m.active, row)
		} else {
			c.begun = c.begun && mode.Resumes
			c.run = 0
			c.idle = false
		}
	}
}

func (m *modes) perform(e *evaluator, row int) {
	a := e.agent
	c := &m.cursors[row]
	step := &e.program.Steps[c.at]
	tooth := e.program.Modes[row].Tooth
	if step.Activity != none {
		c.awaitWork(&a.net, &e.program.Activities[step.Activity])
	}
	if step.Conclusion != none && tooth != none {
		a.teeth[tooth].conclude(e, &e.program.Teeth[tooth], step.Conclusion)
	}
	if len(step.Actions) == 0 {
		return
	}
	aim := &e.aim
	aim.find(e, step, tooth)
	begins := c.run == 0 || c.target != aim.target
	if begins {
		c.run = m.runs + 1
		c.target = aim.target
		m.runs += len(step.Actions)
	}
	for part := range len(step.Actions) {
		if !c.isDone(part) {
			act := m.claim(c.run + part)
			if act == nil {
				act = m.newAct(e.program, row, c.at, part)
				act.Run = c.run + part
			}
			act.Begins = begins
			act.follow(aim)
			act.give(e, step, tooth)
			a.Acts = append(a.Acts, act)
		}
	}
}

// Makes an act of one part of a step, with no target yet.
func (m *modes) newAct(p *Program, mode int, at int, part int) *Act {
	if len(m.spare) == 0 {
		m.spare = append(m.spare, new(Act))
	}
	act := m.spare[len(m.spare)-1]
	m.spare = m.spare[:len(m.spare)-1]
	act.program = p
	act.mode = mode
	act.at = at
	act.part = part
	action := &p.Steps[at].Actions[part]
	act.Action = action.Name
	act.Channel = action.Channel
	act.External = action.External
	act.Tooth = ""
	if p.Modes[mode].Tooth != none {
		act.Tooth = p.Teeth[p.Modes[mode].Tooth].Name
	}
	act.Unseen = ""
	act.all = nil
	act.values.count = 0
	return act
}
