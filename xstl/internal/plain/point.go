package plain

import (
	"cmp"
	"math"

	"github.com/golang/geo/r3"

	"understudy/scene"
	"understudy/xstl/internal/core"
)

// A point is a place in the axes of a body, which carries it from frame to frame, or in axes that stand still.
type point struct {
	carrier string
	still   *scene.Box // if there is no carrier
	local   r3.Vector
}

// axes returns the box that the point is measured from. It is nil if the carrier is not in the frame.
func (e *Evaluator) axes(p point, frame int) *scene.Box {
	if body := e.views[frame].Body(p.carrier); body != nil {
		return &body.Box
	}
	return p.still
}

// centreOf gives a point that stands still if the body is that of another time, as in me@t.
func (e *Evaluator) centreOf(body *scene.Seen, frame int) point {
	switch {
	case body == nil:
		return point{}
	case e.views[frame].Body(body.ID) == body:
		return point{carrier: body.ID}
	}
	return point{still: &body.Box}
}

func (e *Evaluator) point(n *core.Node, s standpoint) point {
	switch n.Op {
	case core.Here:
		return s.here
	case core.Bound:
		return s.bound[n.Slot].point
	case core.Then:
		p := e.point(n.Args[0], s.then(n))
		return point{still: e.axes(p, s.then(n).frame), local: p.local}
	}
	return e.centreOf(e.body(n.Args[0], s), s.frame)
}

// box returns the space that a body fills, or a box of no size at a point. It is nil if there is none.
func (e *Evaluator) box(n *core.Node, s standpoint) *scene.Box {
	if n.Type != core.Point {
		if body := e.body(n, s); body != nil {
			return &body.Box
		}
		return nil
	}
	p := e.point(n, s)
	if axes := e.axes(p, s.frame); axes != nil {
		return &scene.Box{Centre: axes.World(p.local), Forward: axes.Forward}
	}
	return nil
}

func (e *Evaluator) distance(from, to *core.Node, s standpoint) float64 {
	a, b := e.box(from, s), e.box(to, s)
	if a == nil || b == nil {
		return math.NaN()
	}
	return a.Centre.Distance(b.Centre)
}

// representatives lists the points of a context, and reports whether its body is there.
func (e *Evaluator) representatives(n *core.Node, s standpoint) (points []standpoint, present bool) {
	if n.Args[0].Type == core.Point {
		s.here = e.point(n.Args[0], s)
		return []standpoint{s}, e.axes(s.here, s.frame) != nil
	}
	body := e.body(n.Args[0], s)
	if body == nil {
		return nil, false
	}
	s.here = e.centreOf(body, s.frame)
	for _, p := range n.Points.InBox() {
		s.here.local = scaled(p, &body.Box)
		points = append(points, s)
	}
	return points, true
}

// pinned marks the present point on the body that stands over it: the context's own
// if it does, and otherwise the smallest. A point on no body stays where it is.
func (e *Evaluator) pinned(s standpoint) point {
	axes := e.axes(s.here, s.frame)
	if axes == nil {
		return point{}
	}
	place := axes.World(s.here.local)
	var smallest *scene.Seen
	for _, body := range e.views[s.frame].OfKind("") {
		switch {
		case !body.Box.Meets(regionAt(place)):
		case body.ID == s.here.carrier:
			return s.here
		case smallest == nil || cmp.Or(cmp.Compare(body.Size.Norm2(), smallest.Size.Norm2()), cmp.Compare(body.ID, smallest.ID)) < 0:
			smallest = body
		}
	}
	if smallest == nil {
		return point{still: axes, local: s.here.local}
	}
	return point{carrier: smallest.ID, local: smallest.Box.Local(place)}
}
