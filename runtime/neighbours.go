package runtime

// An agent keeps, for each kind, a list of the bodies about it, as molecular dynamics keeps Verlet lists. The list is made with a
// margin, and holds every body within the agent's reach until any two bodies could have come that much nearer to each other.
// The cast knows how far that is, as it sums the longest stride of each frame. So an agent searches once in many frames,
// and an index that nobody asks for is not built.

const (
	neighbourMargin = 10.0 // metres
	mostNeighbours  = 64   // of one kind that are kept
)

// The bodies of one kind about an agent.
type neighbours struct {
	group   *group  // nil until it is looked up
	reach   float64 // the greatest gap that has been asked for
	expires float64 // the drift at which a body that is not in the list could be within that
	kept    bodyList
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
	for i := range len(a.teeth) {
		a.teeth[i].body = nil
	}
}

// At least the bodies of a group that are within a gap of the agent, at some drift of their cast, for a quantifier with that slot.
func (e *evaluator) within(about *neighbours, me *Body, gap float64, drift float64, slot int) *bodyList {
	if gap <= about.reach && drift < about.expires {
		return &about.kept
	}
	return e.findWithin(about, me, gap, drift, slot)
}

func (e *evaluator) findWithin(about *neighbours, me *Body, gap float64, drift float64, slot int) *bodyList {
	if about.group.isFew() || !isFinite(gap) {
		return &about.group.all
	}
	// A quantifier further out may be going through the kept list.
	if slot > 0 || about.reach > gap+4*neighbourMargin {
		e.sought.around(me, gap)
		return about.group.find(&e.sought, &e.found[slot])
	}
	about.reach = larger(about.reach, gap)
	about.expires = none
	e.sought.around(me, about.reach+neighbourMargin)
	found := about.group.find(&e.sought, &e.found[slot])
	about.kept.keepFirst(0)
	for _, body := range found.bodies {
		if body != me && !me.pose.ClearOf(&body.pose, about.reach+neighbourMargin) {
			if len(about.kept.bodies) == mostNeighbours {
				return found
			}
			about.kept.add(body)
		}
	}
	about.expires = drift + neighbourMargin/2
	return &about.kept
}
