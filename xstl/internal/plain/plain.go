package plain

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// maxSteps is how many subformulas may be evaluated to decide one frame.
const maxSteps = 50_000_000

// An Evaluator decides one formula at the frames of one take.
type Evaluator struct {
	// Literal turns the shortcuts off.
	Literal bool

	root       *core.Node
	views      []*scene.View
	agent      string
	defaults   []float64
	parameters []core.Parameter
	slots      int

	shapes    map[*core.Node]*shape
	witnesses map[question][]int32
	ctx       context.Context
	steps     int
}

// New prepares a formula, whose thresholds count into the given values.
func New(formula core.Formula, thresholds []float64, parameters []core.Parameter, views []*scene.View, agent string) *Evaluator {
	return &Evaluator{root: formula.Root, slots: formula.Slots, defaults: thresholds, parameters: parameters, views: views, agent: agent,
		shapes: map[*core.Node]*shape{}, witnesses: map[question][]int32{}}
}

// A standpoint is when and where a formula is judged, and what its names stand for.
type standpoint struct {
	frame int
	here  point
	bound []binding // by slot
}

// A binding is what a quantifier or a freeze put in a slot.
type binding struct {
	set      bool
	id, kind string       // of a body
	event    *scene.Event // whose value stands in for that of its first of that name, or nil
	point    point
	frame    int
}

func (s standpoint) at(frame int) standpoint {
	s.frame = frame
	return s
}

func (s standpoint) with(slot int, b binding) standpoint {
	s.bound, b.set = slices.Clone(s.bound), true
	s.bound[slot] = b
	return s
}

// A shape is what an operator's text says about it, worked out once.
type shape struct {
	free       []int
	needsPoint bool
	chain      bool       // it is a walk with a closed form
	hears      bool       // it speaks of an event, and only of the present
	measures   bool       // it marks points or measures between them
	reach      scene.Time // how far it may look into the past or the future
}

func (e *Evaluator) shapeOf(n *core.Node) *shape {
	if e.shapes[n] == nil {
		e.shapes[n] = &shape{free: n.FreeSlots(), needsPoint: n.NeedsPoint(), chain: isChain(n), reach: e.reachInTime(n),
			hears: n.Contains(func(part *core.Node) bool { return part.Op == core.Emitting }) &&
				!n.Contains(func(part *core.Node) bool { return part.Op == core.Until && part.Axis.Index == 0 }),
			measures: n.Contains(func(part *core.Node) bool { return part.Op == core.Distance || part.Op == core.Here })}
	}
	return e.shapes[n]
}

// Holds decides the formula at a frame.
func (e *Evaluator) Holds(ctx context.Context, frame int) (holds bool, err error) {
	err = e.from(ctx, frame, func(s standpoint) { holds = e.holds(e.root, s) })
	return holds, err
}

// from runs work at a frame, within the budget.
func (e *Evaluator) from(ctx context.Context, frame int, work func(standpoint)) (err error) {
	defer func() {
		if ctx.Err() != nil {
			err = ctx.Err()
		}
	}()
	defer syntax.Catch(&err)
	e.ctx, e.steps = ctx, 0
	work(standpoint{frame: frame, bound: make([]binding, e.slots)})
	return nil
}

func (e *Evaluator) spend() {
	const betweenLooks = 1 << 14
	e.steps++
	if e.steps%betweenLooks == 0 && (e.steps > maxSteps || e.ctx.Err() != nil) {
		panic(&diag.Error{Cause: fmt.Sprintf("deciding one frame takes more than %d steps", maxSteps),
			Remedy: "Give the operators bounds, as in eventually[5 s] or eventually e1+[20 m], or nest fewer of them."})
	}
}

func (e *Evaluator) holds(n *core.Node, s standpoint) bool {
	e.spend()
	switch n.Op {
	case core.Not:
		return !e.holds(n.Args[0], s)
	case core.And:
		return !slices.ContainsFunc(n.Args, func(part *core.Node) bool { return !e.holds(part, s) })
	case core.Or:
		return slices.ContainsFunc(n.Args, func(part *core.Node) bool { return e.holds(part, s) })
	case core.Some:
		for each := range e.bindings(n, s) {
			if e.holds(n.Args[0], each) {
				return true
			}
		}
		return false
	case core.Present:
		return e.body(n.Args[0], s) != nil
	case core.State, core.Doing, core.Emitting:
		return has(n.Op, e.body(n.Args[0], s), n.Text, e.agent)
	case core.Compare:
		return n.Relation.Holds(e.number(n.Args[0], s), e.number(n.Args[1], s))
	case core.Same:
		a, hasA := e.value(n.Args[0], s)
		b, hasB := e.value(n.Args[1], s)
		return hasA && hasB && (a == b) == (n.Relation == core.Equal)
	case core.Context:
		points, present := e.representatives(n, s)
		return present && !slices.ContainsFunc(points, func(from standpoint) bool { return !e.holds(n.Args[1], from) })
	case core.At:
		return e.meets(regionAt(s.here.local), n.Args[0], s)
	case core.Freeze:
		return e.holds(n.Args[1], e.frozen(n, s))
	case core.Until:
		if n.Axis.Index > 0 {
			return e.walk(n, s)
		}
		return e.witness(n, s) != never
	}
	return true
}

// candidates lists the bodies that a quantifier ranges over.
func (e *Evaluator) candidates(n *core.Node, s standpoint) []*scene.Seen {
	return slices.DeleteFunc(slices.Clone(e.views[s.frame].OfKind(n.Text)), func(body *scene.Seen) bool { return body.ID == e.agent })
}

// bindings binds each of those in turn, and one that emits several values once for each. A standpoint is valid until the next.
func (e *Evaluator) bindings(n *core.Node, s standpoint) iter.Seq[standpoint] {
	return func(yield func(standpoint) bool) {
		var each standpoint
		for _, body := range e.views[s.frame].OfKind(n.Text) {
			if body.ID == e.agent {
				continue
			}
			if each.bound == nil {
				each = s.binding(n, body)
			}
			each.bound[n.Slot].id, each.bound[n.Slot].event = body.ID, nil
			if !yield(each) {
				return
			}
			for i := 1; i < len(body.Events) && e.shapeOf(n).hears; i++ {
				each.bound[n.Slot].event = &body.Events[i]
				if body.Events[i].HasValue && body.Events[i].Reaches(body.ID, e.agent) && !yield(each) {
					return
				}
			}
		}
	}
}

func (s standpoint) binding(quantifier *core.Node, body *scene.Seen) standpoint {
	return s.with(quantifier.Slot, binding{id: body.ID, kind: quantifier.Text})
}

func (e *Evaluator) frozen(n *core.Node, s standpoint) standpoint {
	if n.Args[0].Op == core.Now {
		return s.with(n.Slot, binding{frame: s.frame})
	}
	return s.with(n.Slot, binding{point: e.pinned(s)})
}
