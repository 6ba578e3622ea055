package runtime

// A thoughtframe, and what makes it due.
type rule struct {
	when     int // its stimulus
	member   int // the stimulus that says that the agent is of its group, or none
	activity int // outside which it does not apply, or none

	names    [beliefCount]bool // it is due when one of these changes
	ofBodies bool              // and when a body comes or goes
	ofFacts  bool              // and in every tick

	examined bool // it is not due
	restless bool // it still concludes when a chain would have ended
}

func (r *rule) applies(when int, member int, activity int, ofBodies bool, ofFacts bool) {
	r.when = when
	r.member = member
	r.activity = activity
	r.ofBodies = ofBodies
	r.ofFacts = ofFacts
}

// Chains the rules forward. It returns false if they go in a circle.
func (a *Agent) think() bool {
	for i := range ruleCount {
		a.rules[i].examined = a.rules[i].examined && !a.rules[i].ofFacts
		a.rules[i].restless = false
	}
	a.hearNews()
	a.circle = "These rules conclude in a circle:"
	joiner := " "
	for turn := range thinkingRounds {
		changed := false
		for i := range ruleCount {
			if a.examine(i) {
				changed = true
				a.reconsider()
				if turn > ruleCount && !a.rules[i].restless {
					a.rules[i].restless = true
					a.circle += joiner
					a.circle += ruleName(i)
					joiner = ", "
				}
			}
		}
		if !changed {
			return true
		}
	}
	a.circle += ". Each undoes what another concludes. Narrow one of their conditions."
	return false
}

// Makes the rules due that name what has changed.
func (a *Agent) hearNews() {
	m := &a.mind
	for i := range ruleCount {
		r := &a.rules[i]
		r.examined = r.examined && (!m.recast || !r.ofBodies)
		for j := range beliefCount {
			r.examined = r.examined && (!m.beliefs[j].revised || !r.names[j])
		}
	}
	m.recast = false
	for i := range beliefCount {
		m.beliefs[i].revised = false
	}
}

// Lets the stimuli and the rules perceive what has been concluded.
func (a *Agent) reconsider() {
	for i := range beliefCount {
		if a.mind.beliefs[i].revised {
			for _, body := range a.scene.shown {
				body.variables[i].take(&body.impression.variables[i])
			}
		}
	}
	a.hearNews()
}

// Tells whether a rule has changed a belief. One that does not apply stays due.
func (a *Agent) examine(index int) bool {
	r := &a.rules[index]
	if compositeCount > 0 && r.activity != none && !a.isWithin(r.activity) || r.member != none && !a.holds(r.member, false) {
		r.examined = false
		return false
	}
	if r.examined {
		return false
	}
	r.examined = true
	a.mind.changed = false
	a.scene.subjects = a.scene.subjects[:0]
	if a.holds(r.when, true) {
		a.apply(index)
	}
	return a.mind.changed
}

// Where several subjects would give a belief about the agent a value, that of the nearest stands.
func (a *Agent) concludeOfNearest(conclusion int) {
	var nearest *Body
	for _, body := range a.scene.subjects {
		if nearest == nil || a.nearer(body, nearest) {
			nearest = body
		}
	}
	if nearest == nil {
		a.conclude(conclusion, "")
	} else {
		a.conclude(conclusion, nearest.id)
	}
}

func (a *Agent) concludeOfEach(conclusion int) {
	for _, body := range a.scene.subjects {
		a.conclude(conclusion, body.id)
	}
}
