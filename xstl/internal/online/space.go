package online

import (
	"slices"

	"understudy/xstl/internal/core"
)

const walkRemedy = `Use chains of "eventually" that end in "at". "trainer eval" takes the formula as it is.`

// A walk is a chain of "eventually" through space, as far as it has been compiled.
type walk struct {
	from, start tree // a body, and a point in a box of half size 1
	steps       []tree
}

func (c *compiler) context(n *core.Node) tree {
	from := n.Args[0]
	checkValue(n, from)
	all := []tree{costed(tree{Op: "exists", Args: []tree{termOf(from)}})}
	for _, point := range n.Points.InBox() {
		start := tree{Op: "point", Args: []tree{number(point.X), number(point.Y), number(point.Z)}}
		all = append(all, c.along(walk{from: termOf(from), start: start}, n.Args[1]))
	}
	return costed(tree{Op: "and", Args: all})
}

// along compiles "n holds at some point that the walk can reach".
func (c *compiler) along(w walk, n *core.Node) tree {
	c.count(n)
	onward := func(part *core.Node) tree { return c.along(w, part) }
	switch single := len(w.steps) == 0; {
	case !n.NeedsPoint():
		return c.compile(n)
	case n.Op == core.At:
		target, part := n.Args[0], ""
		if target.Op == core.Centre {
			target, part = target.Args[0], "centre"
		}
		checkValue(n, target)
		return costed(tree{Op: "walk", Text: part, Args: append([]tree{w.from, termOf(target), w.start}, w.steps...)})
	case n.Op == core.Until && n.Axis.Index > 0 && n.Args[0].Op == core.True:
		return c.step(w, n)
	case n.Op == core.Not && n.Args[0].Op == core.Not:
		return onward(n.Args[0].Args[0])
	case n.Op == core.Some:
		return c.quantify(n, onward)
	case n.Op == core.Or, single && (n.Op == core.Not || n.Op == core.And), n.Op == core.And && pointsNeeded(n.Args) == 1:
		return c.combine(n, onward)
	}
	refuse(n, "this walk through space would have to be searched point by point", walkRemedy)
	return tree{}
}

func (c *compiler) step(w walk, n *core.Node) tree {
	checkValue(n, n.Lo)
	checkValue(n, n.Hi)
	if n.Axis.Sign == 0 && n.Lo != nil { // two stretches, with a hole between them
		either := tree{Op: "or"}
		for _, sign := range []int{-1, +1} {
			oneWay := *n
			oneWay.Axis.Sign = sign
			either.Args = append(either.Args, c.step(w, &oneWay))
		}
		return costed(either)
	}
	w.steps = append(slices.Clip(w.steps), tree{Op: "step", Slot: n.Axis.Index - 1, Number: float64(n.Axis.Sign), Args: bounds(n)})
	return c.along(w, n.Args[1])
}

func pointsNeeded(parts []*core.Node) (count int) {
	for _, part := range parts {
		if part.NeedsPoint() {
			count++
		}
	}
	return count
}
