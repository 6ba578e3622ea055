package runtime

import "cmp"

// LeastGap is the smallest gap to a body that the agent's behaviour tells from a larger one: 0 if it asks whether the body is touching.
// It is endless if the behaviour asks nothing of that gap. A world that holds the agent further off would have it wait for ever.
func (i Inspector) LeastGap(id, kind string) float64 {
	p, least := i.agent.program, infinity()
	if _, row := i.Movement(); row != none && p.Steps[row].Arrives {
		least = cmp.Or(p.Steps[row].Within, arrival)
	}
	includes := func(own string) bool { return own == "" || own == p.meant(kind) }
	isNamed := func(body *Term) bool {
		return body.code == opID && body.Text == id || body.code == opVariable || body.code == opWorld
	}
	for row := range p.Terms {
		t := &p.Terms[row]
		least = min(least, i.gapAsked(t, isNamed))
		if t.code == opSome && includes(t.Text) || t.code == opTracked && includes(p.Trackers[t.Row]) {
			least = min(least, i.gapAskedWithin(t.first, t.binds))
		}
	}
	isTracked := func(body *Term) bool { return body.code == opBound && body.Slot == 0 }
	for _, cell := range p.Cells {
		for _, row := range [...]int{cell.Hold, cell.Start} {
			if cell.Tracker != none && includes(p.Trackers[cell.Tracker]) {
				least = min(least, i.gapAskedWithin(&p.Terms[row], isTracked))
			}
		}
	}
	return least
}

// The limit of a term that compares the gap between the agent and some body with a fixed one. For any other term it is endless.
func (i Inspector) gapAsked(t *Term, isBody func(*Term) bool) float64 {
	if t.code < opBelow || t.code > opAbove {
		return infinity()
	}
	gap, limit := t.first, t.second
	if gap.isFixed() {
		gap, limit = limit, gap
	}
	if gap.code == opMeasure && gap.index == measureGap && limit.isFixed() &&
		(gap.first.code == opMe && isBody(gap.second) || gap.second.code == opMe && isBody(gap.first)) {
		if metres := i.agent.tuning.number(limit); metres >= 0 {
			return metres
		}
	}
	return infinity()
}

// The least such limit in a term and its parts.
func (i Inspector) gapAskedWithin(t *Term, isBody func(*Term) bool) float64 {
	least := i.gapAsked(t, isBody)
	for _, part := range t.parts {
		least = min(least, i.gapAskedWithin(part, isBody))
	}
	return least
}
