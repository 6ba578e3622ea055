package runtime

// What a mind knows of one belief, whichever body it is about.
type conviction struct {
	revised bool  // since the rules last heard
	told    value // by the game, of the agent itself, since the last step
}

// One belief about one body. A conclusion comes here at once, and stimuli perceive it only when it is next shown.
type heldBelief struct {
	value value
	given float64 // when it was last given a value
}

func (h *heldBelief) reset(belief *Belief) {
	h.value.has = false
	if belief.Start.From == FromLiteral {
		h.value.put(belief.Start.Text, belief.Start.Number)
	}
	h.given = forever
}

// A belief with no value counts as 0. Nothing can be added to a word, or of one.
func (h *heldBelief) plus(more *value, times float64, sum *value) *value {
	if more.text != "" || h.value.has && h.value.text != "" {
		return nil
	}
	sum.put("", float64(more.number*times))
	if h.value.has {
		sum.number += h.value.number
	}
	return sum
}

func (known *impression) showBeliefs() {
	for i := range len(known.held) {
		known.body.variables.items[i].held.take(&known.held[i].value)
	}
}

func (p *Program) beliefRow(name string) int {
	for i := range len(p.Beliefs) {
		if p.Beliefs[i].Name == name {
			return i
		}
	}
	return none
}

// Gives a belief a value, and tells whether that changed it.
func (m *mind) give(known *impression, row int, text string, number float64) bool {
	held := &known.held[row]
	changes := !held.value.has || held.value.text != text || held.value.number != number
	m.beliefs[row].revised = m.beliefs[row].revised || changes
	held.value.put(text, number)
	held.given = m.now
	return changes
}

// Believes what is seen in a body's variables, and heard in its events.
func (m *mind) gather(p *Program, known *impression, source *Body) {
	for row := range len(p.Beliefs) {
		seen := source.variables.find(p.Beliefs[row].Name)
		if seen != nil {
			m.give(known, row, seen.text, seen.number)
		}
	}
	for i := range known.body.eventCount {
		heard := &known.body.events[i]
		row := p.beliefRow(heard.name)
		if row != none && heard.carried.has {
			m.give(known, row, heard.carried.text, heard.carried.number)
		} else if row != none {
			m.give(known, row, "", 1)
		}
	}
}

// Believes what the game has told the agent of itself.
func (m *mind) heed(p *Program, own *impression) {
	for row := range len(p.Beliefs) {
		told := &m.beliefs[row].told
		if told.has {
			m.give(own, row, told.text, told.number)
			told.has = false
		}
	}
}

func (m *mind) fade(p *Program, known *impression) {
	for row := range len(p.Beliefs) {
		belief := &p.Beliefs[row]
		held := &known.held[row]
		if belief.Fades > 0 && m.now-held.given >= belief.Fades {
			start := &belief.Start
			same := start.From == FromLiteral && start.Text == held.value.text && start.Number == held.value.number
			m.beliefs[row].revised = m.beliefs[row].revised || !same
			held.reset(belief)
		}
	}
}

func (a *Agent) belief(id string, name string) *value {
	known := a.impressionOf(id)
	row := a.program.beliefRow(a.program.meant(name))
	if known == nil || row == none || !known.held[row].value.has {
		return nil
	}
	return &known.held[row].value
}

// HasBelief tells whether the agent's belief of that name has a value for the body with that id, which may be its own.
func (a *Agent) HasBelief(id string, name string) bool { return a.belief(id, name) != nil }

// BeliefNumber returns the number that the agent believes of a body under that name, if there is one.
func (a *Agent) BeliefNumber(id string, name string, otherwise float64) float64 {
	return numberOr(a.belief(id, name), otherwise)
}

// BeliefWord returns the word that the agent believes of a body under that name. It is empty if there is none.
func (a *Agent) BeliefWord(id string, name string) string { return wordIn(a.belief(id, name)) }

// BelieveNumber gives a belief about the agent itself a number, in the next step. It returns false if there is no such belief.
func (a *Agent) BelieveNumber(name string, number float64) bool { return a.tell(name, "", number) }

// BelieveWord gives a belief about the agent itself a word or a body's id, in the next step. It returns false if there is no such belief.
func (a *Agent) BelieveWord(name string, text string) bool { return a.tell(name, text, 0) }

func (a *Agent) tell(name string, text string, number float64) bool {
	row := a.program.beliefRow(a.program.meant(name))
	if row == none || a.mind == nil {
		return false
	}
	a.mind.beliefs[row].told.put(text, number)
	a.clock.woken = true
	return true
}
