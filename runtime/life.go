package runtime

// When an agent decides, and how it begins again.
type clock struct {
	started bool
	frozen  bool
	thawing bool    // it has been frozen since its last decision
	woken   bool    // the game has told it something since then
	entered bool    // and has set its phase
	now     float64 // microseconds of its own, at that decision
	paused  float64 // by which those are behind the scene's
	period  float64 // between its decisions; 0 if it decides in every step
	stagger float64 // the share of that by which its decisions are early
}

// Tells whether it has come to the next of its periods.
func (c *clock) isDue(now float64) bool {
	if c.period == 0 || c.woken || !c.started {
		return true
	}
	return floor(now/c.period+c.stagger) != floor(c.now/c.period+c.stagger)
}

// Tells whether the agent lets this frame pass with no decision. One that has been frozen goes on from where its clock stood.
func (e *evaluator) rests() bool {
	a := e.agent
	c := &a.clock
	if c.frozen {
		a.inbox.fetchPresent(e)
		return true
	}
	if c.thawing && c.started {
		c.paused = e.scene.now - c.now
		c.woken = true
		if e.program.hasMind {
			a.mind.breakTrails()
		}
	}
	c.thawing = false
	c.entered = false
	e.now = e.scene.now - c.paused
	return !c.isDue(e.now) && !a.inbox.hasNews(e) && a.findIn(e.scene) != nil
}

// SetRate has it decide only so many times a second, in place of the rate that its program gives. With 0 it decides in every step.
// Step it in every frame all the same: it goes on with its acts, and an event or a report wakes it at once.
// Agents with one rate decide in different frames.
func (a *Agent) SetRate(perSecond float64) {
	a.ownRate = larger(0, perSecond)
	a.clock.setRate(a.ownRate)
}

func (c *clock) setRate(perSecond float64) {
	c.period = 0
	if perSecond > 0 {
		c.period = larger(1, microseconds(1/perSecond))
	}
}

// Freeze stops it, with all its timers, or lets it go on. While it is frozen it keeps its acts, and events wait for it.
func (a *Agent) Freeze(frozen bool) {
	a.clock.frozen = frozen
	a.clock.thawing = a.clock.thawing || frozen
}

// Reset begins a new life, in which the agent knows nothing and makes other random choices. Its next step cancels its acts.
// It keeps its rate, and the thresholds that the game has changed.
func (a *Agent) Reset() {
	a.seed = remainder(float64(remainder(a.seed, modulus)*multiplier)+1, modulus)
	a.clock.started = false
	a.clock.frozen = false
	a.clock.thawing = false
	a.clock.entered = false
	a.clock.paused = 0
	if a.program.Problem == "" {
		a.restart(a.program)
	}
}

// Seed is that of its present life. A new agent with the same id and this seed makes the same random choices.
func (a *Agent) Seed() float64 { return a.seed }

// Begins a program afresh, with the thresholds that the game has changed.
func (a *Agent) restart(program *Program) {
	if a.program.Problem == "" {
		a.exchange()
	}
	a.modes.orphanActs()
	a.program = program
	a.begin()
	for i := range len(a.dials) {
		a.dials[i].row = program.rowOf(&a.dials[i])
		a.dials[i].apply(a)
	}
	a.exchange()
}

// Load makes it run another program from its next step on. Each tooth that has the same id and does the same goes on where it was.
// The others begin afresh, and their acts are cancelled. It keeps its phase and its beliefs, where the program has them,
// and the thresholds that the game has changed. If the program has a problem, it returns false and changes nothing.
func (a *Agent) Load(program *Program) bool { return a.loadThrough(program, NewSaved()) }

// The state passes through lists that the caller gives, so that an agent in C needs no room for a second copy of itself.
func (a *Agent) loadThrough(program *Program, state *Saved) bool {
	if program.Problem != "" {
		return false
	}
	if a.program.Problem != "" {
		a.restart(program)
		return true
	}
	t := a.newTape()
	a.Save(state)
	a.restart(program)
	a.modes.dropOrphans()
	t.play(state, agentState)
	t.transferAgent(a)
	return true
}
