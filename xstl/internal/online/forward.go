package online

import (
	"slices"

	"understudy/xstl/internal/core"
)

func looksForward(n *core.Node) bool {
	return n.Contains(func(part *core.Node) bool { return part.Op == core.Until && part.Axis.Index == 0 && part.Axis.Sign > 0 })
}

// completed returns a formula of the past that holds when n has just been seen through,
// counting from a frame in which start held. A nil start stands for any frame.
func (c *compiler) completed(start, n *core.Node) *core.Node {
	c.count(n)
	if !looksForward(n) {
		return both(start, n)
	}
	switch n.Op {
	case core.And:
		forward := slices.IndexFunc(n.Args, looksForward)
		for i, part := range n.Args {
			if i > forward && looksForward(part) {
				refuse(part, "it waits for two things at once", `Put them in order: eventually[2 s] (first and eventually[2 s] second).`)
			} else if i != forward {
				start = both(start, part)
			}
		}
		return c.completed(start, n.Args[forward])
	case core.Or, core.Some:
		rewritten := *n
		rewritten.Args = nil
		for _, part := range n.Args {
			rewritten.Args = append(rewritten.Args, c.completed(start, part))
		}
		return &rewritten
	case core.Not:
		return c.denied(start, n.Args[0])
	case core.Until:
		if n.Axis.Index == 0 && n.Axis.Sign > 0 && !looksForward(n.Args[0]) {
			waited := sinceOf(n, n.Args[0], both(start, &core.Node{Op: core.True}), n.Lo, horizon(n))
			c.early[waited] = true
			return c.completed(waited, n.Args[1])
		}
	}
	return n // compile refuses it
}

// denied is completed for the negation of n.
func (c *compiler) denied(start, n *core.Node) *core.Node {
	switch n.Op {
	case core.Not:
		return c.completed(start, n.Args[0])
	case core.And, core.Or:
		dual := &core.Node{Op: core.And + core.Or - n.Op, Origin: n.Origin}
		for _, part := range n.Args {
			dual.Args = append(dual.Args, core.Negation(part))
		}
		return c.completed(start, dual)
	case core.Until:
		if n.Axis.Index == 0 && n.Axis.Sign > 0 && n.Args[0].Op == core.True && n.Lo == nil && !looksForward(n.Args[1]) {
			lasting := core.Negation(n.Args[1])
			return sinceOf(n, lasting, both(start, lasting), horizon(n), nil)
		}
	}
	refuse(n, "it denies something that lies in the future", `Say it with "once", "historically" or "since".`)
	return nil
}

func horizon(n *core.Node) *core.Node {
	if n.Hi == nil {
		refuse(n, "it looks forward without end", `Give it a bound, as in eventually[2 s], or look back with "once".`)
	}
	return n.Hi
}

func sinceOf(original, hold, start, lo, hi *core.Node) *core.Node {
	since := &core.Node{Op: core.Until, Args: []*core.Node{hold, start}, Lo: lo, Hi: hi, Origin: original.Origin}
	since.Axis.Sign = -1
	return since
}

func both(start, n *core.Node) *core.Node {
	if start == nil {
		return n
	}
	return core.Joined(core.And, start, n)
}
