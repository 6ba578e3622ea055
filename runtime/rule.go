package runtime

// Rules are chained forward before the teeth perceive. A rule is examined only while it is due. One that speaks of beliefs alone
// falls due when one of those changes, or a body that it may speak of comes or goes. Any other is due in every step.

// A conclusion that has changed a belief.
type thought struct {
	by     word // the name of the rule or the tooth
	body   word
	belief int
	value  value
}

// It returns false, and sets the agent's problem, if the rules go in a circle.
func (m *mind) think(e *evaluator) bool {
	p := e.program
	for i := range len(p.Rules) {
		m.examined[i] = m.examined[i] && !p.Rules[i].OfFacts
	}
	for i := range len(p.Rules) {
		if p.Rules[i].counts && p.Rules[i].applies(e) {
			m.count(e, &p.Rules[i])
		}
	}
	m.hearNews(p)
	m.restless.empty()
	// A chain can pass through each rule, and through each body that is remembered.
	for round := range 2*len(p.Rules) + 2*MostRemembered {
		changed := false
		for i := range len(p.Rules) {
			if m.examine(e, i) {
				changed = true
				m.reconsider(e)
				if round > len(p.Rules) && !m.restless.has(p.Rules[i].Name) {
					m.restless.add(p.Rules[i].Name)
				}
			}
		}
		if !changed {
			return true
		}
	}
	m.blame(e.agent)
	return false
}

func (m *mind) blame(a *Agent) {
	a.Problem = "These rules conclude in a circle: "
	for i := range len(m.restless.items) {
		if i > 0 {
			a.Problem += ", "
		}
		a.Problem += m.restless.items[i]
	}
	a.Problem += ". Each undoes what another concludes. Narrow one of their conditions."
}

// Makes the rules due that name what has changed.
func (m *mind) hearNews(p *Program) {
	for i := range len(p.Rules) {
		m.examined[i] = m.examined[i] && (!m.recast || !p.Rules[i].OfBodies)
		for _, belief := range p.Rules[i].Beliefs {
			m.examined[i] = m.examined[i] && !m.beliefs[belief].revised
		}
	}
	m.recast = false
	for i := range len(m.beliefs) {
		m.beliefs[i].revised = false
	}
}

// Lets the stimuli and the rules perceive what has been concluded.
func (m *mind) reconsider(e *evaluator) {
	for _, known := range m.known {
		known.showBeliefs()
	}
	e.look(e.me)
	m.hearNews(e.program)
}

func (r *Rule) applies(e *evaluator) bool {
	return (r.Activity == none || e.agent.modes.isWithin(e.agent, r.Activity)) && (r.Member == none || e.holdsRow(r.Member))
}

// Draws the conclusions of a rule that counts, once for each event that satisfies it.
func (m *mind) count(e *evaluator, rule *Rule) {
	e.listCalls(rule.When, &rule.listens)
	for i := range len(e.calls) {
		e.heed(e.calls[i].event)
		for _, conclusion := range rule.Concludes {
			if !e.calls[i].carried {
				m.conclude(e, rule.Name, &e.program.Conclusions[conclusion], e.calls[i].sender.id)
			}
		}
	}
	e.heed(nil)
	if len(e.calls) > 0 {
		m.reconsider(e)
	}
}

// Tells whether a rule has changed a belief. One that does not apply stays due.
func (m *mind) examine(e *evaluator, row int) bool {
	rule := &e.program.Rules[row]
	if rule.counts || !rule.applies(e) {
		m.examined[row] = false
		return false
	}
	if m.examined[row] {
		return false
	}
	m.examined[row] = true
	m.examinations++
	before := len(m.thoughts)
	if e.list(rule.When) {
		e.sortSubjects()
		for _, conclusion := range rule.Concludes {
			m.concludeOfSubjects(e, rule.Name, &e.program.Conclusions[conclusion])
		}
	}
	return len(m.thoughts) > before
}

// Where several subjects would give a belief about the agent a value, that of the nearest stands.
func (m *mind) concludeOfSubjects(e *evaluator, by string, conclusion *Conclusion) {
	count := len(e.subjects.bodies)
	switch {
	case count == 0:
		m.conclude(e, by, conclusion, "")
	case !conclusion.AboutIt:
		m.conclude(e, by, conclusion, e.subjects.bodies[0].id)
	default:
		for i := range count {
			m.conclude(e, by, conclusion, e.subjects.bodies[count-1-i].id)
		}
	}
}

// Draws a conclusion in which "it" is the body with that id. It needs a value, and a body that the agent knows of.
func (m *mind) conclude(e *evaluator, by string, conclusion *Conclusion, it string) {
	m.draw(e, by, conclusion, it, m.valueOf(e, &conclusion.Value, it))
}

// Draws a tooth's conclusion about its own body. That may have gone, or have emitted the value some steps ago.
func (m *mind) concludeFor(e *evaluator, tooth *Tooth, bound *focus, conclusion *Conclusion) {
	given := m.valueOf(e, &conclusion.Value, bound.id)
	name := conclusion.Value.Text
	if conclusion.Value.From == FromIts && bound.noted.find(name) != nil && (given == nil || tooth.answersEach() && tooth.listens.has(name)) {
		given = bound.noted.find(name)
	}
	m.draw(e, tooth.Name, conclusion, bound.id, given)
}

func (m *mind) draw(e *evaluator, by string, conclusion *Conclusion, it string, given *value) {
	known := m.byID[e.agent.id]
	if conclusion.AboutIt {
		known = m.byID[it]
	}
	if known != nil && given != nil && conclusion.Adds != 0 {
		given = known.held[conclusion.Belief].plus(given, conclusion.Adds, &e.right)
	}
	if known != nil && given != nil && m.give(known, conclusion.Belief, given.text, given.number) {
		m.thoughts = append(m.thoughts, thought{})
		added := &m.thoughts[len(m.thoughts)-1]
		added.by = by
		added.body = known.body.id
		added.belief = conclusion.Belief
		added.value.take(given)
	}
}

func (m *mind) valueOf(e *evaluator, reference *Reference, it string) *value {
	switch {
	case reference.From == FromIt && it != "":
		e.left.put(it, 0)
		return &e.left
	case reference.From == FromIts && m.cast.byID[it] != nil:
		return e.variableOf(m.cast.byID[it], reference.Text)
	}
	return e.refer(reference, none)
}
