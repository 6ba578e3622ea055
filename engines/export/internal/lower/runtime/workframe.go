package runtime

const bindsSeveral = hasForEach || hasForAll

// The bodies of a tooth that binds all that qualify, the nearest first.
type roster struct {
	ids []word `most:"mostSubjects"`
}

// TargetCount tells how many bodies the act is for, if its tooth binds all that qualify. It is 0 for any other, and for one that is cancelled.
//
//only:hasForAll
func (act *Act) TargetCount() int {
	if act.all == nil {
		return 0
	}
	return len(act.all.ids)
}

// TargetAt gives the id of one of those bodies, from 0 on, the nearest first.
//
//only:hasForAll
func (act *Act) TargetAt(index int) string {
	if index < 0 || index >= act.TargetCount() {
		return ""
	}
	return act.all.ids[index]
}

// Brings a tooth that is for each body, or for all, up to date with the subjects.
func (a *Agent) review(t *tooth, bound bool) {
	if hasForEach && t.forgets {
		a.forgetServed(t)
	}
	if hasForAll && t.all != nil && bound && t.rebinds && len(a.scene.subjects) > 0 {
		a.bindAll(t.all)
	}
}

func (a *Agent) bindAll(all *roster) {
	s := a.scene
	for i := range len(s.subjects) {
		body := s.subjects[i]
		body.distance = s.gap(a.me, body)
		place := i
		for place > 0 && body.sortsBefore(s.subjects[place-1]) {
			s.subjects[place] = s.subjects[place-1]
			place--
		}
		s.subjects[place] = body
	}
	all.ids = all.ids[:0]
	for i := range len(s.subjects) {
		if i == 0 || s.subjects[i] != s.subjects[i-1] {
			all.ids = append(all.ids, s.subjects[i].id)
		}
	}
}

func (b *Body) sortsBefore(other *Body) bool {
	return b.distance < other.distance || b.distance == other.distance && precedes(b.id, other.id)
}

func (a *Agent) concludeOfAll(conclusion int, all *roster) {
	for i := range len(all.ids) {
		a.conclude(conclusion, all.ids[i])
	}
}

// Lets a tooth act anew for the bodies that no longer qualify.
func (a *Agent) forgetServed(t *tooth) {
	kept := 0
	for i := range len(t.served) {
		if a.isSubject(t.served[i], 0) {
			t.served[kept] = t.served[i]
			kept++
		}
	}
	t.served = t.served[:kept]
}

func (a *Agent) outranks(t *tooth, one *Body, other *Body) bool {
	own := a.rank(t, one)
	theirs := a.rank(t, other)
	return own < theirs || own == theirs && a.nearer(one, other)
}

// A body that has no such number comes last.
func (a *Agent) rank(t *tooth, body *Body) float64 {
	if t.leaning == 0 {
		return 0
	}
	kept := a.variable(body, t.ranking)
	if kept == nil || kept.text != "" {
		return infinity()
	}
	return t.leaning * kept.number
}

// Sets the inputs of a detectable, and tells whether it is detected. If it speaks of the tooth's body, only that counts.
func (a *Agent) watch(t *tooth, stimulus int, sameBody bool, detected int, undetected int) bool {
	found := false
	if a.marked[t.engaged] && sameBody {
		a.list(stimulus)
		found = a.isSubject(t.id, 0)
	} else if a.marked[t.engaged] {
		found = a.holds(stimulus, false)
	}
	a.input(detected, found)
	a.input(undetected, !found)
	return found
}

// Draws the conclusions that a mode has not come to.
func (a *Agent) cutShort(m *mode) {
	if m.begun {
		a.concludeFrom(m.at)
	} else {
		a.concludeFrom(m.opening)
	}
}

// Tells whether some mode performs a composite activity, even while it is interrupted.
func (a *Agent) isWithin(activity int) bool {
	for i := range modeCount {
		m := &a.modes[i]
		if m.begun && m.tooth != none && !m.done[0] && activityAt(m.at) == activity && a.marked[a.teeth[m.tooth].engaged] {
			return true
		}
	}
	return false
}

func (a *Agent) perceiveActivities() {
	for i := range compositeCount {
		inside := a.isWithin(i)
		a.input(insideCondition(i), inside)
		a.input(outsideCondition(i), !inside)
	}
}

// A tooth that has ended takes the agent out of its activity, which ends the teeth within that.
func (a *Agent) settleActivities() bool {
	a.perceiveActivities()
	for a.changed {
		if !a.settle() {
			return false
		}
		a.perceiveActivities()
	}
	return true
}

// Ends a composite activity in the second tick in which it has no work. A tooth that repeats rests for one.
func (a *Agent) awaitWork(m *mode, activity int) {
	idle := !a.hasWork(activity) && a.marked[insideCondition(activity)]
	m.done[0] = m.done[0] || idle && m.idle
	m.idle = idle
}
