package runtime

// An agent keeps, for each kind, a list of the bodies about it, as molecular dynamics keeps Verlet lists. The list is made with a
// margin, and holds every body within the agent's reach until any two bodies could have come that much nearer to each other.
// The cast knows how far that is, as it sums the longest stride of each frame. So an agent searches once in many frames,
// and an index that nobody asks for is not built. In the same way an idle tooth sleeps until some body could be near enough.

const (
	neighbourMargin = 10.0 // metres
	mostNeighbours  = 32   // of one kind that are kept
)

// The bodies of one kind about an agent.
type neighbours struct {
	group   *group  // nil until it is looked up
	reach   float64 // the greatest gap that has been asked for
	expires float64 // the drift at which a body that is not in the list could be within that
	kept    bodyList
}

func (n *neighbours) serves(gap float64, drift float64) bool {
	return gap <= n.reach && drift < n.expires
}

func (e *evaluator) neighbours(t *Term) *neighbours {
	about := &e.agent.neighbours[t.index]
	if about.group == nil {
		about.group = e.cast.ofKind(t.Text)
		about.expires = none
	}
	return about
}

// Drops what an agent has kept of its surroundings, if the bodies are others or its thresholds have changed.
func (a *Agent) checkNeighbours(among *cast) {
	if a.among == among && a.edition == among.edition {
		return
	}
	a.among = among
	a.edition = among.edition
	a.wakes = fresh(a.wakes, len(a.program.Teeth))
	for i := range len(a.neighbours) {
		a.neighbours[i].group = nil
	}
}

// At least the bodies of a kind that are within a gap of the agent, for a quantifier with that slot.
func (e *evaluator) within(about *neighbours, gap float64, slot int) *bodyList {
	if about.serves(gap, e.drift) {
		return &about.kept
	}
	if about.group.isFew() || !isFinite(gap) {
		return &about.group.all
	}
	// A quantifier further out may be going through the kept list.
	if slot > 0 || about.reach > gap+4*neighbourMargin {
		e.sought.around(e.me, gap)
		return about.group.find(&e.sought, &e.found[slot])
	}
	about.reach = larger(about.reach, gap)
	about.expires = none
	e.sought.around(e.me, about.reach+neighbourMargin)
	found := about.group.find(&e.sought, &e.found[slot])
	if len(found.bodies) > mostNeighbours {
		return found
	}
	about.expires = e.drift + neighbourMargin/2
	about.kept.keepFirst(0)
	for _, body := range found.bodies {
		if body != e.me && !e.me.pose.ClearOf(&body.pose, about.reach+neighbourMargin) {
			about.kept.add(body)
		}
	}
	return &about.kept
}

// The drift before which no body can satisfy a quantifier whose vicinity is a fixed gap from the agent.
func (e *evaluator) vacantUntil(t *Term) float64 {
	about := e.neighbours(t)
	gap := e.tuning.number(t.second.second)
	me := &e.me.pose
	clearance := infinity()
	for _, body := range e.within(about, gap, 0).bodies {
		if body != e.me {
			if !me.ClearOf(&body.pose, gap) {
				return none
			}
			apart := hypotenuse(body.pose.Box.Centre.X-me.Box.Centre.X, body.pose.Box.Centre.Y-me.Box.Centre.Y)
			clearance = smaller(clearance, apart-gap-me.radius-body.pose.radius-slack)
		}
	}
	until := e.drift + float64(clearance*0.5)
	if about.group.isFew() {
		return until
	}
	return smaller(until, about.expires)
}

// The quantifier of that sort without which a term cannot hold, or nil.
func (t *Term) needs() *Term {
	if t.code == opSome && len(t.parts) > 1 && t.second.index == measureGap && t.second.first.code == opMe && t.second.second.isFixed() {
		return t
	}
	var found *Term
	for _, part := range t.parts {
		if t.code == opAnd && found == nil {
			found = part.needs()
		}
	}
	return found
}
