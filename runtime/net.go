package runtime

// NeverSettles is the problem of an agent whose events go on firing within one step.
const NeverSettles = "The net never settles."

// Beside twice as many rounds as it has events, after which a net that still fires never settles.
const spareRounds = 8

// One agent's marking of its program's condition-event net.
type net struct {
	marked  []bool
	changed bool      // an input has, since the net last settled
	moved   bool      // an event has fired, since the modes last looked
	timers  []float64 // when each was started
	fired   []int     // the events of this step
}

func (n *net) begin(p *Program) {
	n.marked = fresh(n.marked, p.Conditions)
	for _, condition := range p.Marked {
		n.marked[condition] = true
	}
	n.timers = fresh(n.timers, len(p.Timers))
	n.fired = n.fired[:0]
	n.changed = true
	n.moved = true
}

func (n *net) input(condition int, truth bool) {
	if condition != none && n.marked[condition] != truth {
		n.marked[condition] = truth
		n.changed = true
	}
}

func (n *net) sense(sensor *Sensor, holds bool) {
	n.input(sensor.Present, holds)
	n.input(sensor.Absent, !holds)
}

// Gives each event its turn, round after round, until none is firable. So none is starved.
func (n *net) settle(e *evaluator) bool {
	p := e.program
	for n.changed && e.rounds < (2*len(p.Events)+spareRounds)*(len(p.Activities)+1) {
		e.rounds++
		count := len(n.fired)
		for i := range len(p.Events) {
			if n.isFirable(&p.Events[i]) {
				n.fire(e, &p.Events[i])
				n.fired = append(n.fired, i)
			}
		}
		n.changed = len(n.fired) > count
	}
	return !n.changed
}

func (n *net) isFirable(event *Event) bool {
	for _, condition := range event.Needs {
		if !n.marked[condition] {
			return false
		}
	}
	return true
}

func (n *net) fire(e *evaluator, event *Event) {
	a := e.agent
	n.moved = true
	for _, condition := range event.Clears {
		n.marked[condition] = false
	}
	for _, condition := range event.Sets {
		n.marked[condition] = true
	}
	for i := range len(event.Effects) {
		row := event.Effects[i].Row
		switch event.Effects[i].Do {
		case StartTimer:
			n.timers[row] = e.now
			n.marked[e.program.Timers[row].Condition] = false
		case RestartMode:
			a.modes.cursors[row].restart()
			n.input(e.program.Modes[row].Finishes, false)
		case CompleteMode:
			a.modes.cursors[row].complete(e, &e.program.Modes[row])
		case BindTooth:
			a.teeth[row].engage(e, row)
		}
	}
}
