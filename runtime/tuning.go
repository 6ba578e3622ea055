package runtime

// The thresholds of an agent, and the numbers that follow from them. Agents that change none share their program's.
type tuning struct {
	defaults []float64 // by threshold
	values   []float64 // the same with the agent's parameters, and then the fixed terms
	stale    bool      // those terms must be calculated again
}

func (t *tuning) begin(p *Program) {
	t.defaults = fresh(t.defaults, len(p.Thresholds))
	t.values = fresh(t.values, len(p.Thresholds)+len(p.fixed))
	for i := range len(p.Thresholds) {
		t.defaults[i] = p.Thresholds[i].Value
		t.values[i] = p.Thresholds[i].Value
	}
	t.calculate(p)
}

func (t *tuning) calculate(p *Program) {
	t.stale = false
	for _, term := range p.fixed {
		t.values[term.index] = calculate(term.operation, t.number(term.first), t.number(term.second))
	}
}

func (t *tuning) number(fixed *Term) float64 {
	if fixed.code == opNumber {
		return fixed.Number
	}
	return t.values[fixed.index]
}

func (a *Agent) ownTuning() *tuning {
	if a.tuning != &a.personal {
		a.personal.begin(a.program)
		a.tuning = &a.personal
	}
	return a.tuning
}

func (a *Agent) setThreshold(row int, number float64) {
	own := a.ownTuning()
	own.defaults[row] = number
	own.values[row] = number
	own.stale = true
}

// Each range has a stream of its own, so that adding a parameter changes no other draw.
func (a *Agent) drawThresholds() {
	a.tuning = &a.program.defaults
	for i := range len(a.program.Thresholds) {
		threshold := &a.program.Thresholds[i]
		if threshold.UpTo != 0 {
			a.scratch = threshold.Name
			a.scratch += " "
			a.random.Begin(a.seed, a.scratch, a.id)
			a.setThreshold(i, threshold.Value+float64((threshold.UpTo-threshold.Value)*a.random.Draw()))
		}
	}
}

// Lets the variables of the agent's body, which may be absent, override its parameters.
func (a *Agent) personalise(me *Body) {
	for _, row := range a.program.parameters {
		number := a.tuning.defaults[row]
		if me != nil {
			own := me.variables.find(a.program.Thresholds[row].Name)
			if own != nil && own.text == "" {
				number = own.number
			}
		}
		if number != a.tuning.values[row] {
			a.ownTuning().values[row] = number
			a.tuning.stale = true
		}
	}
	if a.tuning.stale {
		a.tuning.calculate(a.program)
		a.among = nil
	}
}

// IsNumber is false for a parameter that names a body or a route.
func (t *Threshold) IsNumber() bool { return t.Unit != "body" && t.Unit != "route" }

// It is false, and sets the agent's problem, if something is wrong with the variables that set its parameters.
func (e *evaluator) checkParameters() bool {
	a := e.agent
	for _, row := range a.program.parameters {
		parameter := &a.program.Thresholds[row]
		own := e.me.variables.find(parameter.Name)
		if a.Problem == "" && own == nil && !parameter.IsNumber() {
			a.Problem = "The agent's body needs a variable \""
			a.Problem += parameter.Name
			a.Problem += "\" that names a "
			a.Problem += parameter.Unit
			a.Problem += "."
		} else if a.Problem == "" && own != nil && own.text != "" && parameter.IsNumber() {
			a.Problem = "The parameter \""
			a.Problem += parameter.Name
			a.Problem += "\" is a number, but the agent's body sets it to the word \""
			a.Problem += own.text
			a.Problem += "\"."
		}
	}
	return a.Problem == ""
}

// A threshold of the program that an agent began with, which a typed face shows as a field.
type dial struct {
	threshold *Threshold
	isSense   bool
	row       int     // in the program that it runs now, or none
	shown     float64 // what the field held after the last exchange
	turned    bool    // by the game, so it outlasts a change of program
}

// Exchange keeps a field of a typed face in step with a threshold, by its row in the program that the agent began with.
// It takes what the field holds, and returns what it is to hold.
func (a *Agent) Exchange(index int, field float64) float64 {
	if a.program.Problem != "" {
		return field
	}
	for len(a.dials) <= index && len(a.dials) < len(a.first.Thresholds) {
		a.dials = append(a.dials, dial{})
		added := &a.dials[len(a.dials)-1]
		added.threshold = &a.first.Thresholds[len(a.dials)-1]
		added.isSense = a.first.isSense(len(a.dials) - 1)
		added.row = a.program.rowOf(added)
		added.shown = field
	}
	if index < 0 || index >= len(a.dials) {
		return field
	}
	own := &a.dials[index]
	if field != own.shown {
		own.shown = field
		own.turned = true
		own.apply(a)
	} else if own.row != none {
		own.shown = a.tuning.defaults[own.row]
	}
	return own.shown
}

func (own *dial) apply(a *Agent) {
	if own.turned && own.row != none {
		a.setThreshold(own.row, own.shown)
	}
}

func (a *Agent) exchange() {
	if a.Exchanger != nil {
		a.Exchanger(a)
	}
}

func (p *Program) isSense(row int) bool {
	return p.Senses != none && row >= p.Senses && row < p.Senses+senseCount
}

func (p *Program) rowOf(wanted *dial) int {
	for i := range len(p.Thresholds) {
		own := &p.Thresholds[i]
		if own.Name == wanted.threshold.Name && own.For == wanted.threshold.For && own.Unit == wanted.threshold.Unit &&
			p.isSense(i) == wanted.isSense {
			return i
		}
	}
	return none
}
