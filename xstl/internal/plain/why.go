package plain

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"understudy/scene"
	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// Why tells what decided the formula at a frame.
func (e *Evaluator) Why(ctx context.Context, frame int) (reason explain.Reason, err error) {
	err = e.from(ctx, frame, func(s standpoint) {
		reason = explain.Reason{Formula: true, Holds: e.holds(e.root, s), Because: e.grounds(e.root, s)}
	})
	return reason, err
}

// why gives a line to a part that the user wrote. The parts of a definition show only their grounds.
func (e *Evaluator) why(n *core.Node, s standpoint) []explain.Reason {
	if n.Source == nil {
		return e.grounds(n, s)
	}
	return []explain.Reason{{Text: syntax.ASCII.Formula(n.Source), Formula: true, Holds: e.holds(n, s), Because: e.grounds(n, s)}}
}

func (e *Evaluator) grounds(n *core.Node, s standpoint) (reasons []explain.Reason) {
	switch n.Op {
	case core.Not:
		return e.why(n.Args[0], s)
	case core.And, core.Or:
		for _, part := range e.deciding(n, s) {
			reasons = appendNew(reasons, e.why(part, s))
		}
		return reasons
	case core.Some:
		return e.whichBodies(n, s)
	case core.Freeze:
		return e.why(n.Args[1], e.frozen(n, s))
	case core.Until:
		if n.Axis.Index == 0 {
			return e.whichTime(n, s)
		}
		return nil
	case core.Context:
		return e.positions(n, s)
	}
	return e.facts(n, s)
}

func appendNew(reasons, more []explain.Reason) []explain.Reason {
	for _, reason := range more {
		if !slices.ContainsFunc(reasons, func(old explain.Reason) bool { return old.Text == reason.Text && len(reason.Because) == 0 }) {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}

// whichBodies names the nearest body that satisfies a quantifier, or else the nearest few that fail it.
func (e *Evaluator) whichBodies(n *core.Node, s standpoint) (reasons []explain.Reason) {
	const mostShown = 3
	bodies, me := e.candidates(n, s), e.views[s.frame].Body(e.agent)
	slices.SortStableFunc(bodies, func(a, b *scene.Seen) int {
		return cmp.Compare(core.Measure("gap", me, a), core.Measure("gap", me, b))
	})
	if i := slices.IndexFunc(bodies, func(body *scene.Seen) bool { return e.holds(n.Args[0], s.binding(n, body)) }); i >= 0 {
		bodies = bodies[i : i+1]
	}
	for _, body := range bodies[:min(mostShown, len(bodies))] {
		reasons = append(reasons, explain.Reason{Text: "for " + body.ID, Body: body.ID, Because: e.why(n.Args[0], s.binding(n, body))})
	}
	switch {
	case len(bodies) == 0:
		return []explain.Reason{{Text: fmt.Sprintf("there is no other %s", cmp.Or(n.Text, "body"))}}
	case len(bodies) > mostShown:
		return append(reasons, explain.Reason{Text: fmt.Sprintf("and likewise for %d farther away", len(bodies)-mostShown)})
	}
	return reasons
}

// whichTime names the frame at which the goal came, or at which the wait for it ended.
func (e *Evaluator) whichTime(n *core.Node, s standpoint) []explain.Reason {
	at := func(frame int, part *core.Node) []explain.Reason {
		return []explain.Reason{{Text: fmt.Sprintf("at %v s", e.views[frame].Time), Because: e.why(part, s.at(frame))}}
	}
	if found := e.witness(n, s); found != never {
		return at(found, n.Args[1])
	}
	_, to := core.Span(n.Lo, n.Hi, e.thresholds(s))
	last := s.frame
	for j := last; e.stays(n, s.at(j)) && (e.views[j].Time-e.views[s.frame].Time)*scene.Time(n.Axis.Sign) <= to; j += n.Axis.Sign {
		last = j
		if !e.holds(n.Args[0], s.at(j)) {
			return at(j, n.Args[0])
		}
	}
	return []explain.Reason{{Text: fmt.Sprintf("judged on every frame from %v s to %v s", e.views[min(last, s.frame)].Time,
		e.views[max(last, s.frame)].Time)}}
}

// deciding lists the parts of an "and" or an "or" that agree with the whole.
func (e *Evaluator) deciding(n *core.Node, s standpoint) []*core.Node {
	whole := e.holds(n, s)
	return slices.DeleteFunc(slices.Clone(n.Args), func(part *core.Node) bool { return e.holds(part, s) != whole })
}
