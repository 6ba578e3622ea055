package runtime

// Lists the subjects of a term, which are the bodies that satisfy it, in place of the last list. It tells whether the term holds.
func (e *evaluator) list(row int) bool {
	e.subjects.keepFirst(0)
	return e.collect(&e.program.Terms[row])
}

// Adds the subjects: those of the first part of an "and" that has any, and those of each true part of an "or".
func (e *evaluator) collect(t *Term) bool {
	switch t.code {
	case opSome:
		return e.some(t, true)
	case opTracked:
		return e.tracked(t, true)
	case opPresent:
		body := e.body(t.first)
		if body != nil && body != e.me {
			e.subjects.add(body)
		}
		return body != nil
	case opOr:
		held := false
		for _, part := range t.parts {
			held = e.collect(part) || held
		}
		return held
	case opAnd:
		before := len(e.subjects.bodies)
		for _, part := range t.parts {
			listing := len(e.subjects.bodies) == before
			if listing && !e.collect(part) || !listing && !e.holds(part) {
				e.subjects.keepFirst(before)
				return false
			}
		}
		return true
	}
	return e.holds(t)
}

// Decides a quantifier. It stops at the first body that satisfies it, unless it is listing them.
func (e *evaluator) some(t *Term, listing bool) bool {
	if t.answer == none {
		return e.tryAll(t, listing)
	}
	known := &e.answers[t.answer]
	if known.turn != e.turn || known.holds && listing {
		known.holds = e.tryAll(t, listing)
		known.turn = e.turn
	}
	return known.holds
}

func (e *evaluator) tryAll(t *Term, listing bool) bool {
	found := e.try(t, listing)
	if e.hasMail && t.listens && (listing || !found) {
		return e.tryGone(t, listing) || found
	}
	return found
}

func (e *evaluator) try(t *Term, listing bool) bool {
	about := e.neighbours(t)
	candidates := &about.group.all
	// Bodies beyond this gap from the agent are passed over at a glance.
	gap := infinity()
	if len(t.parts) > 1 && len(candidates.bodies) > 0 {
		where := t.second
		anchor := e.body(where.first)
		limit := e.number(where.second)
		if anchor == nil || limit < 0 {
			return false
		}
		if anchor == e.me && where.index == measureGap {
			candidates = e.within(about, anchor, limit, e.drift, t.Slot)
			gap = limit
		} else if !about.group.isFew() {
			candidates = e.search(about.group, where.index, anchor, limit, &e.found[t.Slot])
		}
	}
	found := false
	i := 0
	for i < len(candidates.bodies) {
		body := candidates.bodies[i]
		if body != e.me && (e.me == nil || !e.me.pose.ClearOf(&body.pose, gap) && !e.sievesOut(t, body)) {
			e.bound[t.Slot] = body
			if e.holds(t.first) || t.listens && e.holdsOfAnotherValue(t, body) {
				if !listing {
					return true
				}
				e.subjects.add(body)
				found = true
			}
		}
		i++
	}
	return found
}

// At least the bodies of a group whose measure from an anchor is at most a limit.
func (e *evaluator) search(among *group, measure int, anchor *Body, limit float64, found *bodyList) *bodyList {
	sought := &e.sought
	if measure == measureCrossing && limit > 0 && isFinite(limit) {
		return among.findCrossing(&anchor.pose, limit, sought, found)
	}
	switch measure {
	case measureGap:
		sought.around(anchor, limit)
	case measureContact:
		sought.around(anchor, float64(limit*(length(&anchor.pose.Velocity)+among.topSpeed())))
	case measureAside, measureCrossing:
		path := e.ruler.pathOf(&anchor.pose)
		sought.low = path.low
		sought.high = path.high
		sought.distance = limit
		sought.seconds = 0
	default:
		return &among.all
	}
	return among.find(sought, found)
}

// Decides a quantifier whose formula remembers something of each body.
func (e *evaluator) tracked(t *Term, listing bool) bool {
	found := false
	for _, past := range e.agent.memory.trackers[t.Row].histories {
		e.bound[t.Slot] = past.body
		e.pasts[t.Row] = past
		if past.body != nil && e.holds(t.first) {
			if !listing {
				return true
			}
			e.subjects.add(past.body)
			found = true
		}
	}
	return found
}

func (e *evaluator) gapTo(body *Body) float64 {
	return e.ruler.room.gap(&e.me.pose.Box, &body.pose.Box)
}

func (e *evaluator) isNearer(one *Body, other *Body) bool {
	return comesFirst(e.gapTo(one), one, e.gapTo(other), other)
}

func comesFirst(measure float64, one *Body, otherMeasure float64, other *Body) bool {
	return measure < otherMeasure || measure == otherMeasure && precedes(one.id, other.id)
}

// Puts the subjects in order, the nearest first.
func (e *evaluator) sortSubjects() {
	list := &e.subjects
	e.gaps = e.gaps[:0]
	for i := range len(list.bodies) {
		body := list.bodies[i]
		gap := e.gapTo(body)
		e.gaps = append(e.gaps, gap)
		place := i
		for place > 0 && comesFirst(gap, body, e.gaps[place-1], list.bodies[place-1]) {
			list.bodies[place] = list.bodies[place-1]
			e.gaps[place] = e.gaps[place-1]
			place--
		}
		list.bodies[place] = body
		e.gaps[place] = gap
	}
}
