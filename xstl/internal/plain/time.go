package plain

import (
	"slices"

	"understudy/xstl/internal/core"
)

// never stands for no frame.
const never = -1

// witness returns the nearest frame at which the goal of an until or a since comes true
// within its bounds, with its first formula holding at every frame on the way.
func (e *Evaluator) witness(n *core.Node, s standpoint) int {
	from, to := core.Span(n.Lo, n.Hi, e.thresholds(s))
	// With no bounds, every frame on the way has the same witness.
	known, boundless := e.memory(n, s), from == 0 && to == core.Forever
	found, passed := never, s.frame
	for j := s.frame; e.stays(n, s.at(j)); j += n.Axis.Sign {
		if known != nil && (j == s.frame || boundless) && known[j] != unknown {
			found = int(known[j])
			break
		}
		away := e.views[max(j, s.frame)].Time - e.views[min(j, s.frame)].Time
		passed = j
		if away > to {
			break
		}
		if away >= from && e.holds(n.Args[1], s.at(j)) {
			found = j
			break
		}
		if !e.holds(n.Args[0], s.at(j)) {
			break
		}
		if n.Hopeful && j == len(e.views)-1 && (away < from || to != core.Forever && away < to) {
			found = j
			break
		}
	}
	if !boundless {
		passed = s.frame
	}
	for j := min(passed, s.frame); known != nil && j <= max(passed, s.frame); j++ {
		known[j] = int32(found)
	}
	return found
}

// stays reports whether the frame is in the take, and has each quantified body that n speaks of.
// So the past and the future of such a body span its unbroken stay.
func (e *Evaluator) stays(n *core.Node, s standpoint) bool {
	return s.frame >= 0 && s.frame < len(e.views) && !slices.ContainsFunc(e.shapeOf(n).free, func(slot int) bool {
		b := s.bound[slot]
		body := e.views[s.frame].Body(b.id)
		return b.id != "" && (body == nil || b.kind != "" && body.Kind != b.kind)
	})
}

// A question is an operator of time, asked about some bodies.
type question struct {
	operator *core.Node
	bodies   string
}

const unknown = -2

// memory returns the witnesses found so far, by frame. It is nil if they depend on a point or a frozen time.
func (e *Evaluator) memory(n *core.Node, s standpoint) []int32 {
	shape, asked := e.shapeOf(n), question{operator: n}
	if e.Literal || shape.needsPoint {
		return nil
	}
	for _, slot := range shape.free {
		if s.bound[slot].id == "" {
			return nil
		}
		asked.bodies += s.bound[slot].id + "\x00"
	}
	if e.witnesses[asked] == nil {
		e.witnesses[asked] = slices.Repeat([]int32{unknown}, len(e.views))
	}
	return e.witnesses[asked]
}
