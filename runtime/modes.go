package runtime

// How many activities within each other an impasse reaches. A damaged program may have them go round in a circle.
const deepestActivity = 8

// An agent's places in all its modes, and the acts that come of them.
type modes struct {
	steady  bool // the acts will stay as they are until an event fires, or an engaged tooth has news of its body
	holding bool // they are only those that went on in the last step, which had no decision
	rested  bool // so the last step did not look at them
	shifted bool // but the bodies that some are aimed at have moved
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
	m.holding = false
	m.cursors = fresh(m.cursors, len(p.Modes))
	m.active = m.active[:0]
}

func (m *modes) orphanActs() {
	for _, act := range m.running {
		act.mode = none
		m.orphans = append(m.orphans, act)
	}
	m.running = m.running[:0]
}

func (m *modes) dropOrphans() {
	for _, act := range m.orphans {
		m.retired = append(m.retired, act)
	}
	m.orphans = m.orphans[:0]
}

// Goes on with the acts that are running, in a step with no decision.
func (m *modes) hold(a *Agent) {
	m.rested = m.steady || m.holding
	if m.rested {
		return
	}
	m.recycle(a)
	for _, act := range m.running {
		act.Begins = false
		a.Acts = append(a.Acts, act)
	}
	m.cancelOrphans(a)
	m.holding = len(a.Cancelled) == 0
}

func (m *modes) cancelOrphans(a *Agent) {
	for _, act := range m.orphans {
		act.cancel(a)
	}
	m.orphans = m.orphans[:0]
}

// Moves the places of steady acts to where their bodies are now. One that is cancelled keeps the place of its last step.
func (m *modes) follow(a *Agent) {
	for _, act := range m.running {
		if act.HasPlace {
			place := &a.teeth[a.program.Modes[act.mode].Tooth].lastSeen
			act.X = place.X
			act.Y = place.Y
			act.Z = place.Z
		}
	}
}

// Takes back the acts that the game has had.
func (m *modes) recycle(a *Agent) {
	m.holding = false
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

// Ends the steps whose condition has come to hold.
func (m *modes) endReached(e *evaluator) {
	for _, row := range m.active {
		m.cursors[row].endIfReached(e, &e.program.Modes[row])
	}
}

// What a tooth has done so far was for another body. It begins again, or if it has a cooldown, it rests first.
func (m *modes) retarget(e *evaluator, tooth int) {
	for row := range len(m.cursors) {
		mode := &e.program.Modes[row]
		c := &m.cursors[row]
		if mode.Tooth == tooth && mode.isSequence && c.begun {
			e.agent.net.moved = true
			c.begun = false
			if e.program.Teeth[tooth].Rests && mode.Finishes != none {
				m.giveUp(e.program, tooth)
			}
		}
	}
}

// Ends all of a tooth's modes, so that it is released.
func (m *modes) giveUp(p *Program, tooth int) {
	for row := range len(m.cursors) {
		if p.Modes[row].Tooth == tooth {
			m.cursors[row].begun = true
			m.cursors[row].at = finished
		}
	}
}

// Takes in a report, on a run or else on an action. One on an act that has been cancelled since is ignored.
func (m *modes) hear(a *Agent, action string, run int, failed bool) {
	p := a.program
	for _, row := range m.active {
		c := &m.cursors[row]
		if c.at != finished {
			step := &p.Steps[c.at]
			for part := range len(step.Actions) {
				if step.Actions[part].External && (run != 0 && c.run+part == run || step.Actions[part].Name == action) {
					c.finish(part)
					c.failed = c.failed || failed
					m.retire(c.run + part)
					m.holding = false
					a.clock.woken = true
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

// Tells whether every tooth that performs an activity is at an impasse, or is itself within one that is suspended.
func (m *modes) isSuspended(a *Agent, activity int, depth int) bool {
	p := a.program
	for row := range len(m.cursors) {
		if m.activityOf(a, row) == activity {
			tooth := &p.Teeth[p.Modes[row].Tooth]
			if !tooth.isStalled(&a.net) && (tooth.Within == none || depth >= deepestActivity || !m.isSuspended(a, tooth.Within, depth+1)) {
				return false
			}
		}
	}
	return true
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
		steady = steady && c.at != finished && e.program.Steps[c.at].isConstant
	}
	m.cancelOrphans(a)
	for _, act := range m.running {
		act.cancel(a)
	}
	m.running = m.running[:0]
	for _, act := range a.Acts {
		m.running = append(m.running, act)
		steady = steady && !act.Begins
	}
	m.steady = steady && len(a.Cancelled) == 0
}

func (act *Act) cancel(a *Agent) {
	act.Begins = false
	act.all = nil
	a.Cancelled = append(a.Cancelled, act)
}

func (m *modes) findActive(a *Agent) {
	m.active = m.active[:0]
	for row := range len(m.cursors) {
		c := &m.cursors[row]
		mode := &a.program.Modes[row]
		wasActive := c.active && c.begun && c.at != finished
		c.active = true
		for _, condition := range mode.Conditions {
			c.active = c.active && a.net.marked[condition]
		}
		if c.active {
			m.active = append(m.active, row)
		} else {
			// To begin again after an interruption would be a way round the tooth's cooldown.
			spent := mode.Tooth != none && a.program.Teeth[mode.Tooth].Rests && mode.Finishes != none && !mode.Resumes
			if spent && wasActive {
				m.giveUp(a.program, mode.Tooth)
			}
			c.begun = c.begun && (mode.Resumes || spent)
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
	aim.find(e, &step.At, tooth)
	begins := c.run == 0 || c.target != aim.identity()
	if begins {
		c.run = m.runs + 1
		c.target = aim.identity()
		m.runs += len(step.Actions)
	}
	for part := range len(step.Actions) {
		if !c.isDone(part) {
			act := m.claim(c.run + part)
			if act == nil {
				act = m.newAct(e.program, row, &step.Actions[part])
				act.Run = c.run + part
			}
			act.Begins = begins
			act.follow(aim)
			act.give(e, step, tooth)
			a.Acts = append(a.Acts, act)
		}
	}
}

// Makes an act of one action of a mode, with no target yet.
func (m *modes) newAct(p *Program, mode int, action *Action) *Act {
	act := m.blankAct()
	act.mode = mode
	act.Action = action.Name
	act.Channel = action.Channel
	act.External = action.External
	act.name(p)
	return act
}

func (m *modes) blankAct() *Act {
	if len(m.spare) == 0 {
		m.spare = append(m.spare, new(Act))
	}
	act := m.spare[len(m.spare)-1]
	m.spare = m.spare[:len(m.spare)-1]
	act.Unseen = ""
	act.Begins = false
	act.all = nil
	act.values.count = 0
	return act
}
