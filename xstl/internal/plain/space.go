package plain

import (
	"math"
	"slices"

	"github.com/golang/geo/r1"
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// meets reports whether a body or a point lies in a region, which is in the axes of the present point.
func (e *Evaluator) meets(area region, target *core.Node, s standpoint) bool {
	axes, box := e.axes(s.here, s.frame), e.box(target, s)
	if axes == nil || box == nil {
		return false
	}
	relative := axes.Relative(box)
	return relative.Meets(area)
}

func (e *Evaluator) bounds(n *core.Node, s standpoint) (lo, hi float64) {
	hi = math.Inf(1)
	if n.Hi != nil {
		hi = e.number(n.Hi, s)
	}
	if n.Lo != nil {
		lo = max(0, e.number(n.Lo, s))
	}
	return lo, hi
}

var unit = [...]r3.Vector{1: {X: 1}, 2: {Y: 1}, 3: {Z: 1}}

// walk decides an until along an axis: the goal holds at some point
// within the bounds, and the first formula at every point before it.
func (e *Evaluator) walk(n *core.Node, s standpoint) bool {
	if !e.Literal && e.shapeOf(n).chain {
		return e.chain(regionAt(s.here.local), n, s)
	}
	lo, hi := e.bounds(n, s)
	if !(lo <= hi) { // a bound may be NaN
		return false
	}
	for _, sign := range signsOf(n) {
		for _, distance := range e.stops(n, s, sign, lo, hi) {
			there := s
			there.here.local = s.here.local.Add(unit[n.Axis.Index].Mul(float64(sign) * distance))
			if distance >= lo && e.holds(n.Args[1], there) {
				return true
			}
			if !e.holds(n.Args[0], there) {
				break
			}
		}
	}
	return false
}

// isChain reports whether n is "eventually" after "eventually" down to "at", with only such
// connectives between as "eventually" distributes over. Such a walk sweeps out a box.
func isChain(n *core.Node) bool {
	onward := slices.DeleteFunc(slices.Clone(n.Args), func(part *core.Node) bool { return !part.NeedsPoint() })
	switch {
	case n.Op == core.At:
		return len(onward) == 0
	case !n.NeedsPoint():
		return true
	case n.Op == core.Until:
		return n.Axis.Index > 0 && n.Args[0].Op == core.True && isChain(n.Args[1])
	case n.Op == core.Not:
		return n.Args[0].Op == core.Not && isChain(n.Args[0].Args[0])
	}
	return (n.Op == core.Or || n.Op == core.Some || n.Op == core.And && len(onward) == 1) &&
		!slices.ContainsFunc(onward, func(part *core.Node) bool { return !isChain(part) })
}

// chain reports whether n holds somewhere in a region.
func (e *Evaluator) chain(area region, n *core.Node, s standpoint) bool {
	e.spend()
	switch {
	case !e.shapeOf(n).needsPoint:
		return e.holds(n, s)
	case n.Op == core.At:
		return e.meets(area, n.Args[0], s)
	case n.Op == core.Not:
		return e.chain(area, n.Args[0].Args[0], s)
	case n.Op == core.Or:
		return slices.ContainsFunc(n.Args, func(part *core.Node) bool { return e.chain(area, part, s) })
	case n.Op == core.And:
		return !slices.ContainsFunc(n.Args, func(part *core.Node) bool { return !e.chain(area, part, s) })
	case n.Op == core.Some:
		return slices.ContainsFunc(e.candidates(n, s), func(body *scene.Seen) bool { return e.chain(area, n.Args[0], s.binding(n, body)) })
	}
	lo, hi := e.bounds(n, s)
	return slices.ContainsFunc(signsOf(n), func(sign int) bool {
		swept := area
		return swept.sweep(syntax.Axis{Index: n.Axis.Index, Sign: sign}, lo, hi) && e.chain(swept, n.Args[1], s)
	})
}

var signs = [...][]int{{-1}, {+1, -1}, {+1}}

func signsOf(n *core.Node) []int { return signs[n.Axis.Sign+1] }

// scaled turns one of InBox's points into a point of box, in the box's axes.
func scaled(point r3.Vector, box *scene.Box) r3.Vector {
	return r3.Vector{X: exact.Mul(point.X, box.Half.X), Y: exact.Mul(point.Y, box.Half.Y), Z: exact.Mul(point.Z, box.Half.Z)}
}

// A region is the points that a chain of "eventually" can reach, in the axes of its context.
type region [3]r1.Interval

// regionAt is the region of one point.
func regionAt(p r3.Vector) region {
	around := func(x float64) r1.Interval { return r1.Interval{Lo: x - scene.Touch, Hi: x + scene.Touch} }
	return region{around(p.X), around(p.Y), around(p.Z)}
}

// sweep moves the region by lo to hi along an axis, and reports whether there is any such move.
// An axis that runs both ways has no lo.
func (r *region) sweep(axis syntax.Axis, lo, hi float64) bool {
	lo = max(lo, 0)
	switch side := &r[axis.Index-1]; axis.Sign {
	case +1:
		side.Lo, side.Hi = side.Lo+lo, side.Hi+hi
	case -1:
		side.Lo, side.Hi = side.Lo-hi, side.Hi-lo
	default:
		side.Lo, side.Hi = side.Lo-hi, side.Hi+hi
	}
	return lo <= hi
}
