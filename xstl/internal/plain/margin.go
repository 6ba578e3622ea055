package plain

import (
	"context"
	"math"

	"understudy/scene"
	"understudy/xstl/internal/core"
)

// certain is the margin of what has no number to be near to, such as a state.
const certain = 1e3

// Margin tells how far the formula is from changing its value at a frame, in the units of the
// comparison that comes nearest. It is at least zero where the formula holds, and at most zero where it does not.
func (e *Evaluator) Margin(ctx context.Context, frame int) (margin float64, err error) {
	err = e.from(ctx, frame, func(s standpoint) { margin = e.margin(e.root, s) })
	return margin, err
}

func (e *Evaluator) margin(n *core.Node, s standpoint) float64 {
	e.spend()
	least, most := certain, -certain
	switch n.Op {
	case core.Not:
		return -e.margin(n.Args[0], s)
	case core.And:
		for i := 0; i < len(n.Args) && least > -certain; i++ {
			least = min(least, e.margin(n.Args[i], s))
		}
		return least
	case core.Or:
		for i := 0; i < len(n.Args) && most < certain; i++ {
			most = max(most, e.margin(n.Args[i], s))
		}
		return most
	case core.Some:
		for each := range e.bindings(n, s) {
			most = max(most, e.margin(n.Args[0], each))
		}
		return most
	case core.Freeze:
		return e.margin(n.Args[1], e.frozen(n, s))
	case core.Compare:
		if excess := e.number(n.Args[0], s) - e.number(n.Args[1], s); !math.IsNaN(excess) {
			return max(-certain, min(certain, [...]float64{-excess, -excess, -math.Abs(excess), math.Abs(excess), excess, excess}[n.Relation]))
		}
	case core.Until:
		if n.Axis.Index == 0 {
			return e.marginInTime(n, s)
		}
	}
	if e.holds(n, s) {
		return certain
	}
	return -certain
}

func (e *Evaluator) marginInTime(n *core.Node, s standpoint) float64 {
	from, to := core.Span(n.Lo, n.Hi, e.thresholds(s))
	best, held := -certain, certain
	for j := s.frame; e.stays(n, s.at(j)) && held > best; j += n.Axis.Sign {
		away := (e.views[j].Time - e.views[s.frame].Time) * scene.Time(n.Axis.Sign)
		if away > to {
			break
		}
		if away >= from {
			best = max(best, min(held, e.margin(n.Args[1], s.at(j))))
		}
		held = min(held, e.margin(n.Args[0], s.at(j)))
	}
	return best
}
