package runtime

// The perception of one tooth, and the body that it has bound.
type tooth struct {
	name string

	when    int // its stimulus
	lingers int // the same within the margin, or none
	second  int // the stimulus of its hold, or none

	engaged   int // these five are conditions, or none
	on        int
	off       int
	secondOn  int
	secondOff int

	sameBody bool // the second stimulus counts only for the bound body
	rebinds  bool // another body takes the place of one that no longer qualifies
	first    bool // it binds the body that has qualified longest
	onceEach bool
	notes    [variableCount]bool // the variables of the bound body that its modes use

	number  int
	forgets bool    // a body that it has served, once that no longer qualifies
	ranking int     // the variable by which it prefers a body
	leaning float64 // 1 to prefer the least of that, -1 the most, and 0 neither
	all     *roster // if it binds all that qualify

	id        word
	firstSeen point
	lastSeen  point
	variables [variableCount]value
	queue     []word `most:"mostQueued"` // the bodies that qualify, the earliest first
	served    []word `most:"mostServed"`
}

func (t *tooth) perceives(when int, lingers int, second int) {
	t.when = when
	t.lingers = lingers
	t.second = second
}

func (t *tooth) sets(engaged int, on int, off int, secondOn int, secondOff int) {
	t.engaged = engaged
	t.on = on
	t.off = off
	t.secondOn = secondOn
	t.secondOff = secondOff
}

// Sets a tooth's inputs, and keeps its target for as long as that body qualifies.
func (a *Agent) attend(t *tooth) {
	bound := a.marked[t.engaged] && t.id != ""
	second := false
	if bound && t.sameBody {
		a.list(t.second)
		second = a.isSubject(t.id, 0)
	} else if t.second != none && !t.sameBody {
		second = a.holds(t.second, false)
	}
	a.scene.subjects = a.scene.subjects[:0]
	on := a.holds(t.when, t.first || t.onceEach || bound && t.rebinds)
	if mostQueued > 0 && t.first {
		a.queue(t)
	}
	if bindsSeveral {
		a.review(t, bound)
	}
	off := !on
	qualifies := bound && (t.onceEach || t.rebinds) && a.isSubject(t.id, 0)
	count := len(a.scene.subjects)
	if t.lingers != none && !qualifies && (off || bound) && !a.marked[t.off] {
		off = !a.holds(t.lingers, true) && off
		qualifies = a.isSubject(t.id, count)
		a.scene.subjects = a.scene.subjects[:count]
	}
	if t.onceEach {
		// Then on means that a new body qualifies, and off that the bound one does not.
		on = a.choose(t) != nil
		off = !qualifies
	} else if bound && t.rebinds && count > 0 && !qualifies && (!second || !t.sameBody) {
		a.bind(t, a.choose(t))
	}
	if bound {
		a.note(t, a.scene.body(t.id))
	}
	a.input(t.on, on)
	a.input(t.off, off)
	a.input(t.secondOn, second)
	a.input(t.secondOff, !second)
	if hasDetectables {
		a.detect(t)
	}
}

// Lists the subjects of a stimulus: the bodies that satisfy it.
func (a *Agent) list(stimulus int) {
	a.scene.subjects = a.scene.subjects[:0]
	a.holds(stimulus, true)
}

func (a *Agent) notice(body *Body) bool {
	a.scene.subjects = append(a.scene.subjects, body)
	return true
}

// Tells whether a body is in the scene, and may list it as a subject.
func (a *Agent) present(body *Body, listing bool) bool {
	if listing && body != nil && body != a.me {
		a.notice(body)
	}
	return body != nil
}

func (a *Agent) isSubject(id string, skipped int) bool {
	for i := skipped; i < len(a.scene.subjects); i++ {
		if a.scene.subjects[i].id == id {
			return true
		}
	}
	return false
}

// Drops the bodies that no longer qualify, and lines the new ones up behind the rest, the nearest first.
func (a *Agent) queue(t *tooth) {
	kept := 0
	for i := range len(t.queue) {
		if a.isSubject(t.queue[i], 0) {
			t.queue[kept] = t.queue[i]
			kept++
		}
	}
	t.queue = t.queue[:kept]
	for len(t.queue) < len(a.scene.subjects) {
		var nearest *Body
		for _, body := range a.scene.subjects {
			if t.place(body.id) == none && (nearest == nil || a.nearer(body, nearest)) {
				nearest = body
			}
		}
		if nearest == nil {
			return
		}
		t.queue = append(t.queue, nearest.id)
	}
}

func (t *tooth) place(id string) int {
	for i := range len(t.queue) {
		if t.queue[i] == id {
			return i
		}
	}
	return none
}

func (t *tooth) hasServed(id string) bool {
	for i := range len(t.served) {
		if t.served[i] == id {
			return true
		}
	}
	return false
}

// Picks one of the subjects, unless all have been served.
func (a *Agent) choose(t *tooth) *Body {
	var best *Body
	for _, body := range a.scene.subjects {
		if !t.hasServed(body.id) {
			if best == nil || !t.first && (!hasRanking && a.nearer(body, best) || hasRanking && a.outranks(t, body, best)) ||
				t.first && t.place(body.id) < t.place(best.id) {
				best = body
			}
		}
	}
	return best
}

func (a *Agent) nearer(one *Body, other *Body) bool {
	gap := a.scene.gap(a.me, one)
	otherGap := a.scene.gap(a.me, other)
	return gap < otherGap || gap == otherGap && precedes(one.id, other.id)
}

// Binds a body to a tooth that has just engaged.
func (a *Agent) engage(t *tooth) {
	a.list(t.when)
	if rosterCount > 0 && t.all != nil {
		a.bindAll(t.all)
	}
	a.bind(t, a.choose(t))
	if hasDetectables && !t.onceEach {
		a.detect(t)
	}
	if mostServed > 0 && t.onceEach {
		if len(t.served) == mostServed {
			for i := 1; i < mostServed; i++ {
				t.served[i-1] = t.served[i]
			}
			t.served = t.served[:len(t.served)-1]
		}
		t.served = append(t.served, t.id)
		a.attend(t)
	}
}

func (a *Agent) bind(t *tooth, body *Body) {
	for i := range variableCount {
		t.variables[i].has = false
	}
	t.id = ""
	if body != nil {
		t.id = body.id
		t.firstSeen.take(&body.box.centre)
		a.note(t, body)
	}
}

// Keeps what the modes need of the bound body, which may leave the scene, or emit a value for one frame only.
func (a *Agent) note(t *tooth, body *Body) {
	if body == nil {
		return
	}
	t.lastSeen.take(&body.box.centre)
	for i := range variableCount {
		if t.notes[i] && a.variable(body, i) != nil {
			t.variables[i].take(a.variable(body, i))
		}
	}
}
