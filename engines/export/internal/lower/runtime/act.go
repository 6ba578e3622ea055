package runtime

// An Act is one basic action that an agent performs. It is valid until the agent's next step.
type Act struct {
	Action   string
	Channel  string
	Tooth    string // the name of the tooth that acts; empty for "otherwise"
	Target   word   // the id of the body that it is aimed at or that caused it, if there is one
	HasPlace bool   // x, y and z say where that body was last seen
	X        float64
	Y        float64
	Z        float64
	External bool // the agent waits for a report on it
	Run      int  // numbers each time that the agent begins an action, from 1
	Begins   bool // in this step; otherwise it goes on

	//only:hasSenses
	Unseen word // the target's id, in place of target, if the agent does not sense that body now; go by the place

	givens [givenCount]value
	all    *roster
	mode   int
	at     int
	part   int
}

// Has tells whether the action is performed with a value of that name.
func (act *Act) Has(name string) bool {
	return givenNumber(name) != none && act.givens[givenNumber(name)].has
}

// ValueCount tells how many values the action is performed with.
func (act *Act) ValueCount() int {
	count := 0
	for i := range givenCount {
		if act.givens[i].has {
			count++
		}
	}
	return count
}

// ValueName names one of those values, from 0 on, in alphabetical order.
func (act *Act) ValueName(index int) string {
	for i := range givenCount {
		if act.givens[i].has {
			if index == 0 {
				return givenName(i)
			}
			index--
		}
	}
	return ""
}

// Number returns the number that the action is performed with under that name, if there is one.
func (act *Act) Number(name string, otherwise float64) float64 {
	if act.Has(name) && act.givens[givenNumber(name)].text == "" {
		return act.givens[givenNumber(name)].number
	}
	return otherwise
}

// Word returns the word that the action is performed with under that name. It is empty if there is none.
func (act *Act) Word(name string) string {
	if act.Has(name) {
		return act.givens[givenNumber(name)].text
	}
	return ""
}

func (act *Act) setPlace(place *point) {
	act.X = place.x
	act.Y = place.y
	act.Z = place.z
	act.HasPlace = true
}

// Aims at the tooth's body.
func (act *Act) aimAtSubject(t *tooth) {
	act.Target = t.id
	if t.id != "" {
		act.setPlace(&t.lastSeen)
	}
	if rosterCount > 0 {
		act.all = t.all
	}
}

// Aims at the place where the tooth's body was when it was bound.
func (act *Act) aimThere(t *tooth) {
	if t.id != "" {
		act.setPlace(&t.firstSeen)
	}
}

func (a *Agent) aimAt(act *Act, id string) {
	act.Target = id
	if a.scene.body(id) != nil {
		act.setPlace(&a.scene.body(id).box.centre)
		if hasSenses {
			a.veil(act)
		}
	}
}

func (a *Agent) aimBy(act *Act, named *value) {
	if named.has && named.text != "" {
		a.aimAt(act, named.text)
	} else if named.has {
		a.aimAt(act, numberText(named.number))
	}
}

// Lets each active mode perform its step, and tells what has ended since the last tick.
func (a *Agent) act() {
	a.half = 1 - a.half
	for i := range modeCount {
		m := &a.modes[i]
		m.active = a.isActive(i)
		if !m.active {
			m.begun = m.begun && m.resumes
			m.run = 0
			if compositeCount > 0 {
				m.idle = false
			}
		} else if !m.begun {
			m.begun = true
			m.elapsed = 0
			m.moveTo(a.land(m.opening))
			if hasRandomTimes {
				m.extra = a.drawExtra(m.at)
			}
		}
		if m.active && m.at != finished {
			a.perform(i, m)
		}
	}
	for _, act := range a.Acts {
		a.drop(act.Run)
	}
	for _, ended := range a.running {
		a.Cancelled = append(a.Cancelled, ended)
		if rosterCount > 0 {
			ended.all = nil
		}
	}
	a.running = a.running[:0]
	for _, act := range a.Acts {
		a.running = append(a.running, act)
	}
	a.showPhase()
}

func (a *Agent) showPhase() {
	for i := range phaseCount {
		if a.marked[phaseCondition(i)] {
			a.Phase = phaseName(i)
		}
	}
}

func (a *Agent) perform(index int, m *mode) {
	if compositeCount > 0 && activityAt(m.at) != none {
		a.awaitWork(m, activityAt(m.at))
	}
	if stepsConclude {
		a.concludeAt(m.at)
	}
	a.describe(m.at)
	aimed := false
	begins := false
	for part := range a.plan.count {
		if !m.done[part] {
			act := &a.store[a.half*mostActs+len(a.Acts)]
			a.name(act, index, m.at, part)
			a.aim(m, act)
			if !aimed && (m.run == 0 || m.target != act.Target) {
				begins = true
				m.run = a.runs + 1
				m.target = act.Target
				a.runs += a.plan.count
			}
			aimed = true
			act.Begins = begins
			act.Run = m.run + part
			a.Acts = append(a.Acts, act)
		}
	}
}

// Makes an act one part of the step that has just been described, with no target yet.
func (a *Agent) name(act *Act, index int, at int, part int) {
	act.mode = index
	act.at = at
	act.part = part
	act.Action = a.plan.actions[part]
	act.Channel = a.plan.channels[part]
	act.External = a.plan.external[part]
	act.Tooth = ""
	if a.modes[index].tooth != none {
		act.Tooth = a.teeth[a.modes[index].tooth].name
	}
	act.Target = ""
	act.HasPlace = false
	if hasSenses {
		act.Unseen = ""
	}
	if rosterCount > 0 {
		act.all = nil
	}
	for i := range givenCount {
		act.givens[i].has = false
	}
}
