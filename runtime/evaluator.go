package runtime

// Decides terms for one agent after another. A scene has one, and each further thread needs its own.
type evaluator struct {
	agent   *Agent
	program *Program
	scene   *Scene
	cast    *cast // the scene's, or the agent's own
	me      *Body // nil if the agent is not among those
	tuning  *tuning
	drift   float64 // of that cast, up to this frame

	now      float64   // on the agent's clock
	hasMail  bool      // letters wait for all its teeth
	sole     *emission // if not nil, no other event counts
	among    *words    // of those that have these names
	soleName words
	calls    []call
	senders  bodyList
	served   []int // the teeth that have engaged, or taken calls, in this step

	rounds  int // of the net, in this step
	turn    int // what was found out in another no longer counts
	answers []answer
	bound   []*Body    // by slot
	pasts   []*history // by tracker: that of the body in hand
	found   []bodyList // by slot
	sought  search

	subjects bodyList // the bodies that satisfy the last term that was listed
	nearby   bodyList
	gaps     []float64
	ruler    ruler
	region   region
	aim      aim
	pilot    pilot
	left     value
	right    value
}

type answer struct {
	turn  int
	holds bool
}

func (e *evaluator) enter(agent *Agent, scene *Scene) {
	if e.program != agent.program {
		e.fit(agent.program)
	}
	e.agent = agent
	e.rounds = 0
	e.served = e.served[:0]
	e.now = scene.now - agent.clock.paused
	if agent.scene != scene {
		agent.scene = scene
		agent.body = nil
		agent.inbox.heard = scene.post.earlier
		agent.inbox.frame = scene.frame - 1
	}
	e.scene = scene
	e.cast = &scene.cast
	if e.program.hasMind {
		e.cast = &agent.mind.cast
	}
	e.tuning = agent.tuning
}

func (e *evaluator) fit(p *Program) {
	e.program = p
	for len(e.answers) < p.answerCount {
		e.answers = append(e.answers, answer{})
	}
	for len(e.found) < p.slotCount {
		e.found = append(e.found, bodyList{})
	}
	e.bound = fresh(e.bound, p.slotCount)
	e.pasts = fresh(e.pasts, len(p.Trackers))
}

// Begins afresh, as the bodies or the agent's beliefs have changed.
func (e *evaluator) look(me *Body) {
	e.me = me
	e.drift = e.cast.driftNow()
	e.agent.personalise(me)
	e.agent.checkNeighbours(e.cast)
	e.tuning = e.agent.tuning
	e.hasMail = len(e.agent.inbox.letters.items) > 0 && e.agent.inbox.letters.firstFor(none) != none
	e.ruler.forget()
	e.nextTurn()
}

func (e *evaluator) nextTurn() {
	e.turn++
	if e.turn == 2000000000 { // where ints end in some engines
		e.turn = 1
		e.answers = fresh(e.answers, len(e.answers))
	}
}

func (e *evaluator) holdsRow(row int) bool { return e.holds(&e.program.Terms[row]) }

func (e *evaluator) holds(t *Term) bool {
	switch t.code {
	case opSome:
		return e.some(t, false)
	case opAnd:
		for _, part := range t.parts {
			if !e.holds(part) {
				return false
			}
		}
		return true
	case opBelow, opAtMost, opEqual, opUnequal, opAtLeast, opAbove:
		limit := e.number(t.second)
		if t.first.code == opMeasure {
			return relates(t.code, e.measure(t.first, limit), limit)
		}
		return relates(t.code, e.number(t.first), limit)
	case opBeyond:
		return e.liesBeyond(t)
	case opPresent, opExists:
		return e.body(t.first) != nil
	case opState, opDoing, opEmitting:
		return e.has(t)
	case opOr:
		for _, part := range t.parts {
			if e.holds(part) {
				return true
			}
		}
		return false
	case opNot:
		return !e.holds(t.first)
	case opTracked:
		return e.tracked(t, false)
	case opRecall:
		return e.recalls(&e.program.Cells[t.Row])
	case opSame, opDifferent:
		e.evaluate(t.first, &e.left)
		e.evaluate(t.second, &e.right)
		return e.left.has && e.right.has && e.left.equals(&e.right) == (t.code == opSame)
	case opReaches, opCovers:
		return e.reaches(t)
	}
	return t.code == opTrue
}

func (e *evaluator) has(t *Term) bool {
	body := e.body(t.first)
	switch {
	case body == nil:
		return false
	case t.code == opState:
		return body.states.has(t.Text)
	case t.code == opDoing:
		return body.doings.has(t.Text)
	}
	return (body.eventCount > 0 || e.hasMail) && e.eventOf(body, t.Text, false) != nil
}

func (e *evaluator) recalls(cell *Cell) bool {
	if cell.Tracker == none {
		return e.agent.memory.cells[cell.slot].holds
	}
	past := e.pasts[cell.Tracker]
	return past != nil && cell.slot < len(past.cells) && past.cells[cell.slot].holds
}

func (e *evaluator) liesBeyond(t *Term) bool {
	from := e.body(t.first)
	to := e.body(t.second)
	return from != nil && to != nil && isBeyond(&to.pose.Box, &from.pose.Box, t, e.number(t.parts[2]))
}

func isBeyond(box *Box, axes *Box, side *Term, metres float64) bool {
	return offset(box, axes, side.Slot)*side.Number >= metres-Touch
}

func (e *evaluator) reaches(t *Term) bool {
	from := e.body(t.first)
	to := e.body(t.second)
	if from == nil || to == nil {
		return false
	}
	// The walk starts at a point of the body, where 1 stands for half its size.
	start := t.parts[2]
	r := &e.region
	r.pin(axisForward, float64(e.number(start.first)*from.pose.Box.Half.X))
	r.pin(axisLeft, float64(e.number(start.second)*from.pose.Box.Half.Y))
	r.pin(axisUp, float64(e.number(start.parts[2])*from.pose.Box.Half.Z))
	for i := 3; i < len(t.parts); i++ {
		step := t.parts[i]
		if !r.sweep(step.Slot, step.Number, e.number(step.first), e.number(step.second)) {
			return false
		}
	}
	r.target.relate(&from.pose.Box, &to.pose.Box)
	if t.code == opCovers {
		r.target.Half = Point{X: 0, Y: 0, Z: 0}
	}
	return r.meets(&r.target)
}

// It is nil for a body that is not there.
func (e *evaluator) body(t *Term) *Body {
	switch t.code {
	case opBound:
		return e.bound[t.Slot]
	case opMe:
		return e.me
	}
	return e.named(t)
}

func (e *evaluator) named(t *Term) *Body {
	if t.code == opID {
		return e.bodyWithID(t.Text)
	}
	held := e.variable(t)
	if held == nil || held.text == "" {
		return nil
	}
	return e.bodyWithID(held.text)
}

func (e *evaluator) bodyWithID(id string) *Body {
	body := e.cast.byID[id]
	if body == nil && e.hasMail {
		return e.goneSenderNamed(id)
	}
	return body
}

// It is nil for a variable that is not there.
func (e *evaluator) variable(t *Term) *value {
	if t.code == opWorld {
		return e.scene.variables.find(t.Text)
	}
	if t.code != opVariable {
		return nil
	}
	owner := e.body(t.first)
	if owner == nil {
		return nil
	}
	return e.variableOf(owner, t.Text)
}

// Finds the value of a word, a variable or a body, for which its id stands.
func (e *evaluator) evaluate(t *Term, result *value) {
	switch t.code {
	case opWord:
		result.put(t.Text, 0)
	case opVariable, opWorld:
		result.take(e.variable(t))
	default:
		body := e.body(t)
		result.has = false
		if body != nil {
			result.put(body.id, 0)
		}
	}
}

func (e *evaluator) number(t *Term) float64 {
	switch t.code {
	case opFixed:
		return e.tuning.values[t.index]
	case opNumber:
		return t.Number
	}
	return e.calculated(t)
}

func (e *evaluator) calculated(t *Term) float64 {
	switch t.code {
	case opMeasure:
		return e.measure(t, notANumber())
	case opAbs:
		return abs(e.number(t.first))
	case opAdd, opSubtract, opMultiply, opDivide:
		return calculate(t.code, e.number(t.first), e.number(t.second))
	}
	return numberOr(e.variable(t), notANumber())
}

func (e *evaluator) measure(t *Term, limit float64) float64 {
	one := e.body(t.first)
	other := e.body(t.second)
	if one == nil || other == nil {
		return notANumber()
	}
	return e.ruler.measure(t.index, &one.pose, &other.pose, limit)
}
