package runtime

// How the evaluator sees events: those on a body in this frame, and those that wait in the agent's inbox.

// One event that satisfies a term, with its sender.
type call struct {
	sender  *Body
	event   *emission
	carried bool // it was there in the last step too
}

// The first event of that name from a body that counts, or nil. It may have to carry a value.
func (e *evaluator) eventOf(body *Body, name string, valued bool) *emission {
	for _, waiting := range e.agent.inbox.letters.items {
		if waiting.tooth == none && waiting.body.id == body.id && e.counts(&waiting.body.events[0], name, valued) {
			return &waiting.body.events[0]
		}
	}
	for i := range body.eventCount {
		if e.counts(&body.events[i], name, valued) && body.reaches(&body.events[i], e.agent.id) {
			return &body.events[i]
		}
	}
	return nil
}

func (e *evaluator) counts(event *emission, name string, valued bool) bool {
	return event.name == name && (event.carried.has || !valued) && (e.sole == nil || e.sole == event || !e.among.has(name))
}

// A body's variable, or nil. While the body emits an event of that name with a value, that value stands for it.
func (e *evaluator) variableOf(body *Body, name string) *value {
	if body.eventCount > 0 || e.hasMail {
		event := e.eventOf(body, name, true)
		if event != nil {
			return &event.carried
		}
	}
	return body.variables.find(name)
}

// The sender of a waiting letter as it was then, if it has gone since, or else nil.
func (e *evaluator) goneSender(waiting *letter) *Body {
	present := e.cast.byID[waiting.body.id]
	if waiting.tooth == none && (present == nil || present.remembered) {
		return &waiting.body
	}
	return nil
}

func (e *evaluator) goneSenderNamed(id string) *Body {
	for _, waiting := range e.agent.inbox.letters.items {
		if waiting.body.id == id && e.goneSender(waiting) != nil {
			return &waiting.body
		}
	}
	return nil
}

// Decides a quantifier for the senders that have gone.
func (e *evaluator) tryGone(t *Term, listing bool) bool {
	found := false
	for _, waiting := range e.agent.inbox.letters.items {
		sender := e.goneSender(waiting)
		if sender != nil && (t.Text == "" || t.Text == sender.kind) && (listing || !found) {
			e.bound[t.Slot] = sender
			if e.holds(t.first) || e.holdsOfAnotherValue(t, sender) {
				found = true
				if listing && !e.subjects.has(sender.id, 0) {
					e.subjects.add(sender)
				}
			}
		}
	}
	return found
}

// A term reads the value of a sender's first event of a name. This tries a quantifier with each of its others in turn.
func (e *evaluator) holdsOfAnotherValue(t *Term, sender *Body) bool {
	if e.sole != nil || sender.eventCount < 2 && !e.hasMail {
		return false
	}
	found := false
	for _, waiting := range e.agent.inbox.letters.items {
		found = found || waiting.tooth == none && waiting.body.id == sender.id && e.holdsWith(t, sender, &waiting.body.events[0])
	}
	for i := range sender.eventCount {
		found = found || sender.reaches(&sender.events[i], e.agent.id) && e.holdsWith(t, sender, &sender.events[i])
	}
	return found
}

func (e *evaluator) holdsWith(t *Term, sender *Body, event *emission) bool {
	if !event.carried.has || e.eventOf(sender, event.name, true) == event {
		return false
	}
	e.soleName.empty()
	e.soleName.add(event.name)
	e.among = &e.soleName
	e.heed(event)
	held := e.holds(t.first)
	e.heed(nil)
	return held
}

// Lists the calls: each event with one of some names that satisfies a term by itself, from the nearest sender on.
func (e *evaluator) listCalls(row int, names *words) {
	e.calls = e.calls[:0]
	if !e.list(row) {
		return
	}
	e.sortSubjects()
	e.senders.keepFirst(0)
	for _, body := range e.subjects.bodies {
		e.senders.add(body)
	}
	e.senders.add(e.me)
	e.among = names
	for _, sender := range e.senders.bodies {
		isListed := false // it is a letter's own sender
		for _, waiting := range e.agent.inbox.letters.items {
			isListed = isListed || sender == &waiting.body
			if waiting.tooth == none && waiting.body.id == sender.id {
				e.tryCall(row, sender, &waiting.body.events[0], waiting.carried)
			}
		}
		for i := range sender.eventCount {
			if !isListed && sender.reaches(&sender.events[i], e.agent.id) {
				e.tryCall(row, sender, &sender.events[i], false)
			}
		}
	}
	e.heed(nil)
}

func (e *evaluator) tryCall(row int, sender *Body, event *emission, carried bool) {
	e.heed(event)
	if e.among.has(event.name) && e.list(row) && (sender == e.me || e.subjects.has(sender.id, 0)) {
		e.calls = append(e.calls, call{})
		added := &e.calls[len(e.calls)-1]
		added.sender = sender
		added.event = event
		added.carried = carried
	}
}

// Lets only one event count among those whose names are being listed, or with nil all again.
func (e *evaluator) heed(event *emission) {
	e.sole = event
	e.nextTurn()
}

// Gives a tooth that acts for each a letter for every event that it is to answer.
func (f *focus) takeCalls(e *evaluator, row int) {
	tooth := &e.program.Teeth[row]
	waiting := &e.agent.inbox.letters
	if !tooth.applies(e) {
		waiting.removeFor(row)
		return
	}
	e.listCalls(tooth.When.Term, &tooth.listens)
	for i := range len(e.calls) {
		c := &e.calls[i]
		if f.isNew(e, row, c) && len(waiting.items) < mostWaiting {
			waiting.add(c.sender, c.event, e.scene.now, mostWaiting).tooth = row
		}
	}
	if len(e.calls) > 0 {
		e.served = append(e.served, row)
	}
	if tooth.Forgets {
		f.served.empty()
		for i := range len(e.calls) {
			f.served.add(e.calls[i].sender.id)
		}
	}
}

// An event that is only repeated from frame to frame is one call.
func (f *focus) isNew(e *evaluator, row int, c *call) bool {
	again := e.program.Teeth[row].Forgets
	if f.served.has(c.sender.id) && (!again || !c.event.carried.has) {
		return false
	}
	for _, waiting := range e.agent.inbox.letters.items {
		if waiting.tooth == row && waiting.body.id == c.sender.id &&
			(!again || waiting.time < e.scene.now && f.served.has(c.sender.id) && waiting.body.events[0].carried.equals(&c.event.carried)) {
			return false
		}
	}
	return true
}

// A tooth that acts for each answers every event of its stimulus in turn.
func (t *Tooth) answersEach() bool { return t.OnceEach && len(t.listens.items) > 0 }

// Tells whether the agent is in one of the tooth's phases, and within its activity.
func (t *Tooth) applies(e *evaluator) bool {
	inPhase := len(t.In) == 0
	for _, phase := range t.In {
		inPhase = inPhase || e.agent.net.marked[phase]
	}
	return inPhase && (t.Within == none || e.agent.modes.isWithin(e.agent, t.Within))
}
