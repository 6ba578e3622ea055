package runtime

// A variable that the agent keeps in mind for each body that it knows.
type belief struct {
	initial value
	fades   float64 // microseconds after it was last given a value; 0 for never
	revised bool    // about any body, since the rules last heard
	told    value   // by the game, of the agent itself, since the last step
}

// HasBelief tells whether the agent's belief of that name has a value for the body with that id, which may be its own.
//
//only:hasBeliefs
func (a *Agent) HasBelief(id string, name string) bool { return a.mind.held(id, name) != nil }

// BeliefNumber returns the number that the agent believes of a body under that name, if there is one.
//
//only:hasBeliefs
func (a *Agent) BeliefNumber(id string, name string, otherwise float64) float64 {
	kept := a.mind.held(id, name)
	if kept == nil || kept.text != "" {
		return otherwise
	}
	return kept.number
}

// BeliefWord returns the word that the agent believes of a body under that name. It is empty if there is none.
//
//only:hasBeliefs
func (a *Agent) BeliefWord(id string, name string) string {
	kept := a.mind.held(id, name)
	if kept == nil {
		return ""
	}
	return kept.text
}

// BelieveNumber gives a belief about the agent itself a number, in the next step. It returns false if there is no such belief.
//
//only:hasBeliefs
func (a *Agent) BelieveNumber(name string, number float64) bool { return a.mind.tell(name, "", number) }

// BelieveWord gives a belief about the agent itself a word or a body's id, in the next step. It returns false if there is no such belief, or in C no room for the word.
//
//only:hasBeliefs
func (a *Agent) BelieveWord(name string, text string) bool {
	return !tooLong(text) && a.mind.tell(name, text, 0)
}

func isBelief(variable int) bool { return variable != none && variable < beliefCount }

func (m *mind) held(id string, name string) *value {
	known := m.find(id)
	variable := variableNumber(name)
	if known == nil || !isBelief(variable) {
		return nil
	}
	return ifSet(&known.variables[variable])
}

func (m *mind) tell(name string, text string, number float64) bool {
	variable := variableNumber(name)
	if isBelief(variable) {
		m.beliefs[variable].told.put(text, number)
	}
	return isBelief(variable)
}

// Believes what the game has told the agent of itself.
func (m *mind) heed(own *impression) {
	for i := range beliefCount {
		told := &m.beliefs[i].told
		if own != nil && told.has {
			m.give(own, i, told.text, told.number)
			told.has = false
		}
	}
}

// Believes what is seen in a body's variables, and heard in its events.
func (a *Agent) gather(known *impression) {
	body := known.source
	for i := range beliefCount {
		if body.variables[i].has {
			a.mind.give(known, i, body.variables[i].text, body.variables[i].number)
		}
	}
	for i := range body.eventCount {
		signal := body.events[i]
		if isBelief(signal.variable) && a.catches(known, signal) {
			if signal.carried.has {
				a.mind.give(known, signal.variable, signal.carried.text, signal.carried.number)
			} else {
				a.mind.give(known, signal.variable, "", 1)
			}
		}
	}
}

func (m *mind) give(known *impression, index int, text string, number float64) {
	kept := &known.variables[index]
	if ruleCount > 0 && (!kept.has || kept.text != text || kept.number != number) {
		m.beliefs[index].revised = true
		m.changed = true
	}
	kept.put(text, number)
	if hasFading {
		known.believed[index] = m.now
	}
}

func (m *mind) reset(known *impression, index int) {
	known.variables[index].take(&m.beliefs[index].initial)
	if hasFading {
		known.believed[index] = forever
	}
}

func (m *mind) fade(known *impression) {
	for i := range beliefCount {
		own := &m.beliefs[i]
		if own.fades > 0 && m.now-known.believed[i] >= own.fades {
			own.revised = own.revised || !isSame(ifSet(&own.initial), &known.variables[i])
			m.reset(known, i)
		}
	}
}

// Draws a conclusion about the body with that id, if the agent knows of it.
func (a *Agent) settleOn(id string, index int, text string, number float64) {
	body := a.scene.body(id)
	if body != nil {
		a.mind.give(body.impression, index, text, number)
	}
}

// Concludes the value of a variable, if that has one.
func (a *Agent) adopt(id string, index int, given *value) {
	if given != nil && given.has {
		a.settleOn(id, index, given.text, given.number)
	}
}
