package runtime

// An Agent runs a program for one body.
type Agent struct {
	Acts      []*Act // what it does now, the most urgent first
	Cancelled []*Act // what it stops doing now
	Phase     word   // empty if the behaviour has none
	Problem   word   // why the last step failed

	Moves     bool    // a movement has the agent now. Otherwise it has no wish to move
	VelocityX float64 // that it wants, in m/s
	VelocityY float64
	VelocityZ float64
	Faces     bool    // it wants to face some way
	Facing    float64 // that way, in degrees counter-clockwise from +X

	// Exchanger is for a typed face. It is called whenever the thresholds are read or may have changed, and calls exchange for each.
	Exchanger func(agent *Agent)

	program    *Program
	tuning     *tuning
	id         word
	scene      *Scene    // of its last step
	body       *Body     // in that
	among      *cast     // that its neighbours are of
	edition    float64   // of that
	wakes      []float64 // by tooth: the drift before which it stays idle
	clock      clock
	inbox      inbox
	net        net
	teeth      []focus
	neighbours []neighbours // by its program's kinds
	memory     memory
	claimed    words // the bodies
	modes      modes
	motion     motion
	mind       *mind // nil until it runs a program that has one

	mostKnown int // bodies, in a language that has no room for more; 0 for no limit

	first    *Program // that it began with
	seed     float64
	ownRate  float64 // that the game has set, or none
	random   Random
	personal tuning
	dials    []dial
	scratch  word
	named    words // as they were last listed
	tape     *tape // nil until it is first saved or restored
}

// NewAgent starts a program for the body with the given id. The seed, a whole number, and the id fix its random choices.
func NewAgent(program *Program, id string, seed float64) *Agent {
	a := new(Agent)
	a.start(program, id, seed)
	return a
}

func (a *Agent) start(program *Program, id string, seed float64) {
	a.id = id
	a.seed = seed
	a.ownRate = none
	a.first = program
	a.program = program
	a.Problem = program.Problem
	if a.Problem == "" {
		a.begin()
	}
}

func (a *Agent) begin() {
	p := a.program
	a.among = nil
	a.neighbours = fresh(a.neighbours, len(p.kinds.items))
	a.Phase = ""
	a.inbox.letters.empty()
	a.inbox.letters.reader = p
	a.clock.setRate(a.ownRate)
	if a.ownRate == none {
		a.clock.setRate(p.Rate)
	}
	a.random.Begin(0, "stagger", a.id)
	a.clock.stagger = a.random.Draw()
	a.drawThresholds()
	a.random.Begin(a.seed, "", a.id)
	a.net.begin(p)
	a.teeth = fresh(a.teeth, len(p.Teeth))
	a.modes.begin(p)
	a.motion.begin(a)
	a.memory.begin(p)
	if p.hasMind && a.mind == nil {
		a.mind = new(mind)
		a.mind.byID = map[string]*impression{}
		a.mind.cast.byID = map[string]*Body{}
	}
	if a.mind != nil {
		a.mind.begin(p)
	}
}

// Step decides for the frame that has been listed in the scene. If it cannot, it returns false and sets the agent's problem.
// An agent whose body is not listed does nothing.
func (a *Agent) Step(scene *Scene) bool {
	scene.complete()
	scene.learnSpellings(a.program)
	e := &scene.evaluator
	decided := a.step(scene, e)
	e.agent = nil
	e.scene = nil
	return decided
}

func (a *Agent) step(scene *Scene, e *evaluator) bool {
	a.modes.rested = false
	a.modes.shifted = false
	a.Problem = scene.problem
	if a.clock.started && !a.clock.thawing && scene.now-a.clock.paused < a.clock.now {
		a.Problem = "Time has gone back. Make a new agent and a new scene for a new run."
	}
	if a.program.Problem != "" {
		a.Problem = a.program.Problem
	}
	if a.Problem != "" {
		a.modes.recycle(a)
		a.motion.halt(a)
		return false
	}
	a.exchange()
	a.net.fired = a.net.fired[:0]
	e.enter(a, scene)
	a.inbox.fetch(e, scene.post.earlier)
	switch {
	case e.rests():
		a.modes.hold(a)
		if a.clock.frozen {
			a.motion.halt(a)
		}
	case !a.decide(e) || e.me == nil:
		a.modes.recycle(a)
		a.motion.halt(a)
	case a.program.hasMovements:
		e.pilot.steer(e)
	}
	if a.program.hasClaims || len(a.claimed.items) > 0 {
		e.renewClaims()
	}
	return a.Problem == ""
}

// Its body as the scene has it, or nil.
func (a *Agent) findIn(scene *Scene) *Body {
	if a.body == nil || a.body.id != a.id {
		a.body = scene.cast.byID[a.id]
	}
	return a.body
}

// Its body as it perceives that, or nil.
func (a *Agent) self(scene *Scene) *Body {
	if a.program.hasMind {
		return a.mind.cast.byID[a.id]
	}
	return a.findIn(scene)
}

func (a *Agent) decide(e *evaluator) bool {
	p := a.program
	if !a.modes.steady {
		a.modes.recycle(a)
	}
	if p.hasMind {
		a.mind.sense(e, a.findIn(e.scene))
	}
	e.look(a.self(e.scene))
	if e.me != nil && !e.checkParameters() {
		return false
	}
	// The modes move on before the net fires, so that one which has finished hands its channel over within this step.
	if e.me != nil && !a.modes.steady {
		a.modes.advance(a, e.now-a.clock.now)
	}
	a.clock.now = e.now
	a.clock.started = true
	a.clock.woken = false
	if e.me != nil && len(p.Rules) > 0 && !a.mind.think(e) {
		return false
	}
	a.memory.update(e)
	if e.me == nil {
		a.inbox.letters.removeFor(none)
		return true
	}
	if p.hasGoals {
		a.modes.endReached(e)
	}
	a.perceive(e)
	a.modes.rested = a.modes.steady && !a.net.changed
	if !a.modes.rested && !a.react(e) {
		return false
	}
	if a.modes.rested && a.modes.shifted {
		a.modes.follow(a)
	}
	if e.hasMail || p.NewTick != none {
		a.inbox.close(e)
	}
	return true
}

// Fires the net, and lets the active modes act.
func (a *Agent) react(e *evaluator) bool {
	a.modes.recycle(a)
	// A tooth that ends takes the agent out of its activity, which ends the teeth within that.
	for a.net.changed {
		if !a.net.settle(e) {
			a.Problem = NeverSettles
			return false
		}
		a.perceiveActivities()
	}
	a.modes.act(e)
	a.showPhase()
	return true
}

// Sets the inputs of the net.
func (a *Agent) perceive(e *evaluator) {
	p := a.program
	for i := range len(p.Sensors) {
		a.net.sense(&p.Sensors[i], e.holdsRow(p.Sensors[i].Term))
	}
	for i := range len(p.Teeth) {
		if e.hasMail || !(e.drift < a.wakes[i]) && !e.isUnchanged(i) {
			a.teeth[i].watch(e, i)
		}
	}
	a.perceiveActivities()
	a.net.input(p.NewTick, true)
	for i := range len(p.Timers) {
		a.net.input(p.Timers[i].Condition, e.now-a.net.timers[i] >= p.Timers[i].Duration)
	}
	for i := range len(p.Modes) {
		if p.Modes[i].Finishes != none {
			a.net.input(p.Modes[i].Finishes, a.modes.cursors[i].begun && a.modes.cursors[i].at == finished)
		}
	}
}

func (a *Agent) perceiveActivities() {
	for i := range len(a.program.Activities) {
		inside := a.modes.isWithin(a, i)
		a.net.input(a.program.Activities[i].Inside, inside)
		a.net.input(a.program.Activities[i].Outside, !inside)
		if a.program.Activities[i].Suspended != none {
			suspended := inside && a.modes.isSuspended(a, i, 0)
			a.net.input(a.program.Activities[i].Suspended, suspended)
			a.net.input(a.program.Activities[i].Proceeding, !suspended)
		}
	}
}

func (a *Agent) showPhase() {
	for i := range len(a.program.Phases) {
		if a.net.marked[a.program.Phases[i].Condition] {
			a.Phase = a.program.Phases[i].Name
		}
	}
}

// Enter puts the agent in a phase. It returns false if there is no such phase.
func (a *Agent) Enter(phase string) bool {
	p := a.program
	for i := range len(p.Phases) {
		if p.Phases[i].Name == phase && p.Problem == "" {
			for other := range len(p.Phases) {
				a.net.input(p.Phases[other].Condition, other == i)
			}
			a.clock.woken = true
			a.clock.entered = true
			return true
		}
	}
	return false
}

// Doing tells whether an action is among its acts.
func (a *Agent) Doing(action string) bool {
	for _, act := range a.Acts {
		if act.Action == action {
			return true
		}
	}
	return false
}

// Action joins its actions by "+", in alphabetical order. It is empty if there are none.
func (a *Agent) Action() string {
	a.scratch = ""
	last := ""
	for range len(a.Acts) {
		next := ""
		for _, act := range a.Acts {
			if precedes(last, act.Action) && (next == "" || precedes(act.Action, next)) {
				next = act.Action
			}
		}
		if next != "" {
			if last != "" {
				a.scratch += "+"
			}
			a.scratch += next
			last = next
		}
	}
	return a.scratch
}

// LeadingTooth is the name of the most urgent tooth that acts or moves. It is empty if none does.
func (a *Agent) LeadingTooth() string {
	mover := none
	if a.Moves {
		mover = a.modes.moving(a.program)
	}
	for _, act := range a.Acts {
		if act.Tooth != "" && (mover == none || act.mode < mover) {
			return act.Tooth
		}
	}
	if mover == none || a.program.Modes[mover].Tooth == none {
		return ""
	}
	return a.program.Teeth[a.program.Modes[mover].Tooth].Name
}

// Done reports that an external action has ended well. It takes effect in the next step.
func (a *Agent) Done(action string) { a.modes.hear(a, action, 0, false) }

// Failed reports that an external action has failed.
func (a *Agent) Failed(action string) { a.modes.hear(a, action, 0, true) }

// Report tells how the external act with that run has ended. A report that comes late is not taken for a later run of the same action.
func (a *Agent) Report(run int, failed bool) { a.modes.hear(a, "", run, failed) }
