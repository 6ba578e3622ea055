package runtime

const (
	none    = -1
	forever = 1152921504606846976.0 // microseconds
)

// An Agent runs the behaviour for one body.
type Agent struct {
	Tuning    Tuning // may be changed at any time
	Acts      []*Act `most:"mostActs"` // what it does now, the most urgent first
	Cancelled []*Act `most:"mostActs"` // what it stops doing now
	Phase     string // empty if the behaviour has none
	Problem   string // why the last step failed

	id       word
	clipped  bool // its id did not fit
	started  bool
	now      float64 // microseconds
	marked   [conditionCount]bool
	teeth    [toothCount]tooth
	modes    [modeCount]mode
	timers   [timerCount]countdown
	random   random
	runs     int    // begun so far
	running  []*Act `most:"mostActs"`
	cells    [cellCount]cell
	trackers [trackerCount]tracker
	mind     mind
	rules    [ruleCount]rule
	rosters  [rosterCount]roster

	scene   *Scene
	me      *Body
	changed bool // an input has, since the net last settled
	fired   bool
	plan    plan
	store   [2 * mostActs]Act // half for this tick and half for the last
	half    int
	joined  word
	circle  word `most:"circleBytes"` // the problem that names some rules
	tape    tape
}

// Sets its condition once the duration has passed since it was started.
type countdown struct {
	condition int
	duration  float64
	began     float64
}

// NewAgent starts the behaviour for the body with the given id. The seed, a whole number, and the id fix its random choices.
func NewAgent(id string, seed float64) *Agent {
	a := new(Agent)
	a.start(id, seed)
	return a
}

func (a *Agent) start(id string, seed float64) {
	a.id = id
	a.clipped = tooLong(id)
	a.Phase = ""
	a.Problem = ""
	a.changed = true
	a.setUp(seed)
	a.random.begin(seed, "", id)
}

// Step decides for the frame that has been listed in the scene. If it cannot, it returns false and sets the agent's problem.
// An agent whose body is not listed does nothing.
func (a *Agent) Step(scene *Scene) bool {
	scene.complete()
	a.scene = scene
	a.me = scene.body(a.id)
	a.Acts = a.Acts[:0]
	a.Cancelled = a.Cancelled[:0]
	a.Problem = scene.problem
	if a.clipped {
		a.Problem = "An id is too long. Define a larger WORD_BYTES."
	}
	if a.started && scene.now < a.now {
		a.Problem = "Time has gone back. Make a new agent and a new scene for a new run."
	}
	if hasMind && a.Problem == "" {
		a.sense()
	}
	if a.Problem == "" && a.me != nil {
		a.Problem = a.lack()
	}
	if a.Problem != "" {
		return false
	}
	// The modes move on before the net fires, so that one which has finished hands its channel over within this tick.
	for i := range modeCount {
		if a.me != nil && a.modes[i].active {
			a.advance(&a.modes[i], scene.now-a.now)
		}
	}
	a.now = scene.now
	a.started = true
	if ruleCount > 0 && a.me != nil && !a.think() {
		a.Problem = a.circle
		return false
	}
	a.remember()
	if a.me == nil {
		return true
	}
	a.perceive()
	if !a.settle() || compositeCount > 0 && !a.settleActivities() {
		a.Problem = "The net never settles."
		return false
	}
	a.act()
	return true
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
	a.joined = ""
	for i := range actionCount {
		if a.Doing(actionName(i)) {
			if a.joined != "" {
				a.joined += "+"
			}
			a.joined += actionName(i)
		}
	}
	return a.joined
}

// Enter puts the agent in a phase. It returns false if there is no such phase.
func (a *Agent) Enter(phase string) bool {
	for i := range phaseCount {
		if phaseName(i) == phase {
			for other := range phaseCount {
				a.input(phaseCondition(other), other == i)
			}
			return true
		}
	}
	return false
}

func (a *Agent) input(condition int, truth bool) {
	if condition != none && a.marked[condition] != truth {
		a.marked[condition] = truth
		a.changed = true
	}
}

func (a *Agent) perceive() {
	for i := range toothCount {
		a.attend(&a.teeth[i])
	}
	if compositeCount > 0 {
		a.perceiveActivities()
	}
	a.input(newTick, true)
	for i := range timerCount {
		a.input(a.timers[i].condition, a.now-a.timers[i].began >= a.timers[i].duration)
	}
	for i := range modeCount {
		a.input(a.modes[i].finishes, a.modes[i].begun && a.modes[i].at == finished)
	}
}

// Gives each event its turn, round after round, until none is firable.
func (a *Agent) settle() bool {
	rounds := 0
	for a.changed && rounds < mostRounds {
		a.fired = false
		a.fire()
		a.changed = a.fired
		rounds++
	}
	return !a.changed
}

func (a *Agent) startTimer(index int) {
	a.timers[index].began = a.now
	a.marked[a.timers[index].condition] = false
}

// The agent's own variable, or else the parameter's default.
func (a *Agent) parameter(variable int, otherwise float64) float64 {
	if a.me != nil && a.me.variables[variable].has && a.me.variables[variable].text == "" {
		return a.me.variables[variable].number
	}
	return otherwise
}
