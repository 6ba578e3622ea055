package runtime

// An Agent runs a program for one body.
type Agent struct {
	Acts      []*Act // what it does now, the most urgent first
	Cancelled []*Act // what it stops doing now
	Phase     word   // empty if the behaviour has none
	Problem   word   // why the last step failed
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
	started    bool
	now        float64 // microseconds
	net        net
	modes      modes
	teeth      []focus
	neighbours []neighbours // by its program's kinds
	memory     memory
	mind       *mind // nil until it runs a program that has one

	mostKnown int // bodies, in a language that has no room for more; 0 for no limit

	first    *Program // that it began with
	seed     float64
	random   Random
	personal tuning
	dials    []dial
	scratch  word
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
	a.drawThresholds()
	a.random.Begin(a.seed, "", a.id)
	a.net.begin(p)
	a.teeth = fresh(a.teeth, len(p.Teeth))
	a.modes.begin(p)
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

// Load makes it run another program from its next step on, in which its present acts are cancelled. It keeps its phase,
// if the program has that, and the thresholds that the game has changed. If the program has a problem, it returns false and
// changes nothing.
func (a *Agent) Load(program *Program) bool {
	if program.Problem != "" {
		return false
	}
	if a.program.Problem == "" {
		a.exchange()
		a.showPhase()
	}
	a.modes.orphanActs()
	a.program = program
	a.begin()
	a.Enter(a.Phase)
	a.Phase = ""
	a.showPhase()
	for i := range len(a.dials) {
		a.dials[i].row = program.rowOf(&a.dials[i])
		a.applyDial(&a.dials[i])
	}
	a.exchange()
	return true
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
	if !a.modes.steady {
		a.modes.recycle(a)
	}
	sound := a.prepare(scene, e) && a.decide(e)
	if !sound || e.me == nil {
		a.modes.recycle(a)
	}
	return sound
}

// Finds the agent in the scene, and lets it sense.
func (a *Agent) prepare(scene *Scene, e *evaluator) bool {
	a.Problem = scene.problem
	if a.started && scene.now < a.now {
		a.Problem = "Time has gone back. Make a new agent and a new scene for a new run."
	}
	if a.program.Problem != "" {
		a.Problem = a.program.Problem
	}
	if a.Problem != "" {
		return false
	}
	a.exchange()
	a.net.fired = a.net.fired[:0]
	e.enter(a, scene)
	if a.program.hasMind {
		a.mind.sense(e, a.findIn(scene))
	}
	e.look(a.self(scene))
	if e.me != nil {
		a.checkParameters(e.me)
	}
	return a.Problem == ""
}

// Its body as the scene has it, or nil.
func (a *Agent) findIn(scene *Scene) *Body {
	if a.body == nil || a.scene != scene || a.body.frame != scene.frame || a.body.id != a.id {
		a.scene = scene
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
	// The modes move on before the net fires, so that one which has finished hands its channel over within this step.
	if e.me != nil && !a.modes.steady {
		a.modes.advance(a, e.scene.now-a.now)
	}
	a.now = e.scene.now
	a.started = true
	if e.me != nil && len(a.program.Rules) > 0 && !a.mind.think(e) {
		return false
	}
	a.memory.update(e)
	if e.me == nil {
		return true
	}
	a.perceive(e)
	if a.modes.steady && !a.net.changed {
		a.modes.rested = true
		return true
	}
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
		if !(e.drift < a.wakes[i]) && !e.isStillIdle(i) {
			a.teeth[i].attend(e, &p.Teeth[i])
		}
	}
	a.perceiveActivities()
	a.net.input(p.NewTick, true)
	for i := range len(p.Timers) {
		a.net.input(p.Timers[i].Condition, a.now-a.net.timers[i] >= p.Timers[i].Duration)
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

// Done reports that an external action has ended well. It takes effect in the next step.
func (a *Agent) Done(action string) { a.modes.hear(a.program, action, 0, false) }

// Failed reports that an external action has failed.
func (a *Agent) Failed(action string) { a.modes.hear(a.program, action, 0, true) }

// Report tells how the external act with that run has ended. A report that comes late is not taken for a later run of the same action.
func (a *Agent) Report(run int, failed bool) { a.modes.hear(a.program, "", run, failed) }
