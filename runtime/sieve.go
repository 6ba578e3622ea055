package runtime

// Most bodies fail a stimulus for a plain reason: they are too far off, on the wrong side, or clear of the agent's path.
// So each quantifier has a sieve, made of those of its conditions, which passes over a body without going through the terms.
// An idle tooth whose sieve leaves no body stays idle, and sleeps until one could have come near enough.

// Finds the conditions on a quantifier's body that the sieve can test.
func (t *Term) makeSieve(condition *Term) {
	switch condition.code {
	case opAnd:
		for _, part := range condition.parts {
			t.makeSieve(part)
		}
	case opBeyond:
		if condition.first.code == opMe && t.binds(condition.second) && condition.parts[2].isFixed() {
			t.sides = append(t.sides, condition)
		}
	case opBelow, opAtMost:
		measure := condition.first
		if measure.code == opMeasure && measure.index == measureAside && t.binds(measure.first) && measure.second.code == opMe &&
			condition.second.isFixed() {
			t.lane = condition.second
		}
	}
}

func (t *Term) binds(body *Term) bool { return body.code == opBound && body.Slot == t.Slot }

// It is true only if a body cannot satisfy a quantifier.
func (e *evaluator) sievesOut(t *Term, body *Body) bool {
	me := &e.me.pose
	for _, side := range t.sides {
		if !isBeyond(&body.pose.Box, &me.Box, side, e.tuning.number(side.parts[2])) {
			return true
		}
	}
	return t.lane != nil && e.ruler.pathOf(me).passes(&body.pose.Box, e.tuning.number(t.lane))
}

// Lists the quantifiers without which a tooth's stimulus cannot hold, and whose vicinity is a fixed gap from the agent.
func (tooth *Tooth) findNeeds(t *Term) {
	if t.code == opSome && len(t.parts) > 1 && t.second.index == measureGap && t.second.first.code == opMe && t.second.second.isFixed() {
		tooth.needs = append(tooth.needs, t)
	}
	for _, part := range t.parts {
		if t.code == opAnd {
			tooth.findNeeds(part)
		}
	}
}

// The drift up to which no body can satisfy such a quantifier. It is none if one may do so now.
func (e *evaluator) vacantUntil(t *Term) float64 {
	about := e.neighbours(t)
	gap := e.tuning.number(t.second.second)
	me := &e.me.pose
	clearance := infinity()
	for _, body := range e.within(about, e.me, gap, e.drift, 0).bodies {
		if body != e.me {
			if !me.ClearOf(&body.pose, gap) {
				if !e.sievesOut(t, body) {
					return none
				}
				clearance = 0
			} else if clearance > 0 {
				apart := hypotenuse(body.pose.Box.Centre.X-me.Box.Centre.X, body.pose.Box.Centre.Y-me.Box.Centre.Y)
				clearance = smaller(clearance, apart-gap-me.radius-body.pose.radius-slack)
			}
		}
	}
	if about.group.isFew() {
		return e.drift + float64(clearance*0.5)
	}
	return larger(e.drift, smaller(e.drift+float64(clearance*0.5), about.expires))
}

// Tells quickly of most teeth in most steps that their inputs stay as they are.
func (e *evaluator) isUnchanged(row int) bool {
	tooth := &e.program.Teeth[row]
	n := &e.agent.net
	if !tooth.isPlain {
		return false
	}
	if n.marked[tooth.Engaged] {
		return tooth.isSimple && n.marked[tooth.When.Present] && e.agent.teeth[row].stillQualifies(e, row)
	}
	if !n.marked[tooth.When.Absent] {
		return false
	}
	wakes := float64(none)
	for _, need := range tooth.needs {
		wakes = larger(wakes, e.vacantUntil(need))
	}
	e.agent.wakes[row] = wakes
	return wakes != none || !e.holdsRow(tooth.When.Term)
}

// An engaged tooth need try no other body while its own satisfies its one quantifier.
func (f *focus) stillQualifies(e *evaluator, row int) bool {
	tooth := &e.program.Teeth[row]
	if f.body == nil || f.replaced {
		return false
	}
	t := &e.program.Terms[tooth.When.Term]
	if !t.first.isRemote && !e.program.hasMind && e.me.frame < f.tried && f.body.frame < f.tried {
		return true // neither has changed
	}
	f.tried = e.scene.frame
	e.bound[t.Slot] = f.body
	if !e.holds(t.first) {
		return false
	}
	if len(tooth.Notes) > 0 {
		f.note(e, tooth, f.body)
		e.agent.modes.steady = false
	} else if !isSame(&f.body.pose.Box.Centre, &f.lastSeen) {
		f.lastSeen = f.body.pose.Box.Centre
		e.agent.modes.shifted = true
	}
	return true
}
