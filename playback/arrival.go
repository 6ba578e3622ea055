package playback

// A body that goes to a solid one stops a little short, so that the two do not collide. Its behaviour may be waiting for a smaller gap,
// as with "until it is touching". It then comes just within that, or it would wait for ever.

import (
	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/runtime"
)

const (
	touchingGap = 0.05  // metres from a solid body at which a movement on foot stops
	overshoot   = 0.001 // metres by which it passes a gap that its behaviour waits for, so that rounding cannot leave it outside
)

// standoff is the gap at which a movement usually stops before a solid body.
func (c *chassis) standoff() float64 {
	if c.kind.Wheeled {
		return arrivalGap
	}
	return touchingGap
}

// awaited tells how far an actor has yet to go to the body of its motion, if its behaviour waits for less than the gap that it would leave.
func (a *actor) awaited(m *condnet.Motion, other *actor, gap, leaves float64) (toGo float64, waits bool) {
	if a.isManual() || a.errand != nil || verbOf(m) != runtime.GoTo {
		return 0, false
	}
	least := a.brain.automaton.LeastGap(other.body)
	switch {
	case least > leaves+arrivalSlack:
		return 0, false
	case gap > least:
		return gap - least + overshoot, true
	}
	return 0, true
}

// noteAwaited marks the near body, if there is one, that the actor must come nearer to than usual.
func (t *throng) noteAwaited(a *actor, m *condnet.Motion) {
	if other := t.neighbour(m.Body); other != nil {
		own := a.box()
		other.toGo, other.awaited = a.awaited(m, other.actor, own.Gap(&other.box), a.standoff()+other.turningRoom(other.normal))
	}
}

// distanceToStop is how far the actor may go before it stops at some gap, unless it awaits a smaller one.
func (n *neighbour) distanceToStop(gap float64) float64 {
	if n.awaited {
		return n.toGo
	}
	return n.gap - gap
}

// roomToMeet is the room of an actor that awaits it. That includes what it recedes by, or a body in flight would never be caught.
func (n *neighbour) roomToMeet() float64 {
	room := n.toGo
	if n.actor.mobile {
		room = exact.Mul(room, 0.5)
	}
	return max(0, room+perTick(n.velocity.Dot(n.normal)))
}
