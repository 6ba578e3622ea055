package runtime

// How many bodies a tooth that acts once for each remembers.
const mostServed = 256

// What one agent's tooth knows of its bodies.
type focus struct {
	body      *Body // that it has bound, if that qualifies and the cast has stayed the same; otherwise nil
	tried     int   // the frame in which it was last found to
	lastSeen  Point
	gone      bool // it is not in the scene
	replaced  bool // by a new body with its id
	called    bool // it was bound from a letter in this step
	id        word // of the body
	firstSeen Point
	noted     variables // of that body, for the modes

	queue  words // those that qualify, the earliest first
	served words
	all    words // that it has bound, the nearest first
}

func (t *Tooth) isStalled(n *net) bool { return t.Stalled != none && n.marked[t.Stalled] }

// Begins a step for one tooth.
func (f *focus) watch(e *evaluator, row int) {
	if e.program.Teeth[row].answersEach() {
		f.called = false
		f.takeCalls(e, row)
	}
	f.attend(e, row)
}

// Lists the subjects that the tooth may bind, and tells whether its stimulus holds.
func (e *evaluator) listFor(tooth *Tooth) bool {
	return e.list(tooth.When.Term) && e.keepsSubjects(tooth)
}

// Drops the subjects that others have claimed, if the tooth heeds that. It is false if that leaves none.
func (e *evaluator) keepsSubjects(tooth *Tooth) bool {
	return !tooth.Unclaimed || !e.dropClaimed()
}

// Sets a tooth's inputs, and keeps its target for as long as that body qualifies.
func (f *focus) attend(e *evaluator, row int) {
	tooth := &e.program.Teeth[row]
	n := &e.agent.net
	bound := n.marked[tooth.Engaged] && f.id != ""
	held := f.isHeld(e, &tooth.Hold, bound)
	keeps := bound && (tooth.OnceEach || tooth.Rebinds) // it must be known whether the bound body qualifies
	on := false
	if keeps || tooth.First || tooth.OnceEach || tooth.Unclaimed {
		on = e.listFor(tooth)
		f.review(e, tooth, bound)
	} else {
		e.subjects.keepFirst(0)
		on = e.holdsRow(tooth.When.Term)
	}
	off := !on
	qualifies := keeps && e.subjects.has(f.id, 0)
	count := len(e.subjects.bodies)
	if tooth.Lingers != none && !qualifies && (off || bound) && !n.marked[tooth.When.Absent] {
		lingers := e.collect(&e.program.Terms[tooth.Lingers]) && e.keepsSubjects(tooth)
		off = off && !lingers
		qualifies = e.subjects.has(f.id, count)
		e.subjects.keepFirst(count)
	}
	qualifies = qualifies && !f.replaced
	switch {
	case tooth.answersEach():
		on = e.agent.inbox.letters.firstFor(row) != none
		off = !qualifies && !f.called
	case tooth.OnceEach:
		// Then on means that a new body qualifies, and off that the bound one does not.
		on = f.choose(e, tooth) != nil
		off = !qualifies
	case keeps && count > 0 && !qualifies && (!held || !tooth.Hold.SameBody):
		f.bind(e, tooth, f.choose(e, tooth))
		e.agent.modes.retarget(e, row)
	}
	if bound {
		f.follow(e, tooth)
	}
	f.keepBody(e, tooth, qualifies)
	n.input(tooth.When.Present, on)
	n.input(tooth.When.Absent, off)
	n.sense(&tooth.Hold, held)
	f.detect(e, tooth)
}

// Keeps the bound body at hand, so that the next step can try it first.
func (f *focus) keepBody(e *evaluator, tooth *Tooth, qualifies bool) {
	f.body = nil
	f.tried = 0
	if qualifies && tooth.isSimple && !e.hasMail {
		f.body = f.find(e)
	}
	e.agent.modes.steady = e.agent.modes.steady && !e.agent.net.marked[tooth.Engaged]
}

func (f *focus) isHeld(e *evaluator, hold *Sensor, bound bool) bool {
	return hold.Term != none && (bound || !hold.SameBody) && f.perceives(e, hold)
}

func (f *focus) perceives(e *evaluator, sensor *Sensor) bool {
	if sensor.SameBody {
		return e.list(sensor.Term) && e.subjects.has(f.id, 0) && !f.replaced
	}
	return e.holdsRow(sensor.Term)
}

// The bound body, or nil. It is mostly among the subjects, which spares looking it up.
func (f *focus) find(e *evaluator) *Body {
	if len(e.subjects.bodies) > 0 && e.subjects.bodies[0].id == f.id {
		return e.subjects.bodies[0]
	}
	return e.cast.byID[f.id]
}

// Brings its lists of bodies up to date with the subjects.
func (f *focus) review(e *evaluator, tooth *Tooth, bound bool) {
	if tooth.First {
		f.queue.keep(&e.subjects)
		if len(f.queue.items) < len(e.subjects.bodies) {
			addSubjects(e, &f.queue)
		}
	}
	if tooth.Forgets && !tooth.answersEach() {
		f.served.keep(&e.subjects)
	}
	if tooth.All && bound && tooth.Rebinds && len(e.subjects.bodies) > 0 {
		f.all.empty()
		addSubjects(e, &f.all)
	}
}

// Lines up the subjects that a list lacks behind the rest, the nearest first.
func addSubjects(e *evaluator, ids *words) {
	e.sortSubjects()
	for _, body := range e.subjects.bodies {
		if !ids.has(body.id) {
			ids.add(body.id)
		}
	}
}

// Picks one of the subjects, unless all have been served.
func (f *focus) choose(e *evaluator, tooth *Tooth) *Body {
	var best *Body
	for _, body := range e.subjects.bodies {
		if !f.served.has(body.id) && (best == nil || f.prefers(e, tooth, body, best)) {
			best = body
		}
	}
	return best
}

func (f *focus) prefers(e *evaluator, tooth *Tooth, one *Body, other *Body) bool {
	if tooth.First {
		return f.queue.indexOf(one.id) < f.queue.indexOf(other.id)
	}
	own := rank(e, tooth, one)
	theirs := rank(e, tooth, other)
	return own < theirs || own == theirs && e.isNearer(one, other)
}

// A body that has no such number comes last.
func rank(e *evaluator, tooth *Tooth, body *Body) float64 {
	if tooth.Ranking == "" {
		return 0
	}
	held := e.variableOf(body, tooth.Ranking)
	switch {
	case held == nil || held.text != "":
		return infinity()
	case tooth.Most:
		return -held.number
	}
	return held.number
}

// Binds a body to a tooth that has just engaged.
func (f *focus) engage(e *evaluator, row int) {
	tooth := &e.program.Teeth[row]
	if tooth.answersEach() {
		f.answer(e, row)
		return
	}
	e.served = append(e.served, row)
	e.listFor(tooth)
	if tooth.All {
		f.all.empty()
		addSubjects(e, &f.all)
	}
	f.bind(e, tooth, f.choose(e, tooth))
	if !tooth.OnceEach {
		f.detect(e, tooth)
		return
	}
	f.noteServed()
	f.attend(e, row)
}

func (f *focus) noteServed() {
	if len(f.served.items) >= mostServed {
		f.served.removeAt(0)
	}
	f.served.add(f.id)
}

// Binds the sender of the tooth's first letter.
func (f *focus) answer(e *evaluator, row int) {
	tooth := &e.program.Teeth[row]
	waiting := &e.agent.inbox.letters
	first := waiting.firstFor(row)
	if first == none {
		return
	}
	sender := &waiting.items[first].body
	f.bind(e, tooth, sender)
	event := &sender.events[0]
	if event.carried.has {
		f.noted.at(event.name).take(&event.carried)
	}
	f.called = true
	waiting.removeAt(first)
	if !tooth.Forgets {
		f.noteServed()
	}
	f.attend(e, row)
}

func (f *focus) bind(e *evaluator, tooth *Tooth, body *Body) {
	f.noted.count = 0
	f.id = ""
	f.body = nil
	f.replaced = false
	if body != nil {
		f.id = body.id
		f.gone = e.hasMail && e.cast.byID[f.id] == nil
		f.firstSeen = body.pose.Box.Centre
		f.note(e, tooth, body)
	}
}

func (f *focus) follow(e *evaluator, tooth *Tooth) {
	body := f.find(e)
	f.gone = body == nil || f.replaced || e.hasMail && e.cast.byID[f.id] == nil
	if body != nil && !f.replaced {
		f.note(e, tooth, body)
	}
}

// Keeps what the modes need of the bound body, which may leave the scene, or emit a value for one frame only.
func (f *focus) note(e *evaluator, tooth *Tooth, body *Body) {
	f.lastSeen = body.pose.Box.Centre
	for i := range len(tooth.Notes) {
		held := e.variableOf(body, tooth.Notes[i])
		// The value of the event that it answers stands, whatever its sender emits next.
		answered := tooth.answersEach() && tooth.listens.has(tooth.Notes[i])
		if held != nil && !answered {
			f.noted.at(tooth.Notes[i]).take(held)
		}
	}
}

// Sets the inputs of an engaged tooth's detectables, and draws their conclusions.
func (f *focus) detect(e *evaluator, tooth *Tooth) {
	n := &e.agent.net
	for i := range len(tooth.Detects) {
		sensor := &tooth.Detects[i]
		found := n.marked[tooth.Engaged] && f.perceives(e, sensor)
		n.sense(sensor, found)
		for _, conclusion := range sensor.Concludes {
			if found {
				f.conclude(e, tooth, conclusion)
			}
		}
	}
}

// A conclusion about its body is about each that it has bound.
func (f *focus) conclude(e *evaluator, tooth *Tooth, row int) {
	conclusion := &e.program.Conclusions[row]
	if !tooth.All || !conclusion.AboutIt {
		e.agent.mind.concludeFor(e, tooth, f, conclusion)
		return
	}
	for i := range len(f.all.items) {
		e.agent.mind.conclude(e, tooth.Name, conclusion, f.all.items[i])
	}
}
