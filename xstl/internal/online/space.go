package online

import (
	"slices"

	"understudy/xstl/internal/core"
)

const walkRemedy = `Use chains of "eventually" that end in "at". "trainer eval" takes the formula as it is.`

func (c *compiler) context(n *core.Node) *test {
	from := n.Args[0]
	checkValue(n, from)
	all := &test{op: core.And, parts: []*test{{op: exists, node: n}}}
	for _, point := range n.Points.InBox() {
		all.parts = append(all.parts, c.along(walk{from: from, start: point}, n.Args[1]))
	}
	return all
}

// along compiles "n holds at some point that the walk can reach".
func (c *compiler) along(w walk, n *core.Node) *test {
	c.count(n)
	onward := func(part *core.Node) *test { return c.along(w, part) }
	switch single := len(w.steps) == 0; {
	case !n.NeedsPoint():
		return c.compile(n)
	case n.Op == core.At:
		if w.target = n.Args[0]; w.target.Op == core.Centre {
			w.target, w.centreOnly = w.target.Args[0], true
		}
		checkValue(n, w.target)
		return &test{op: reach, walk: &w}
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
	return nil
}

func (c *compiler) step(w walk, n *core.Node) *test {
	checkValue(n, n.Lo)
	checkValue(n, n.Hi)
	if n.Axis.Sign == 0 && n.Lo != nil { // two stretches, with a hole between them
		either := &test{op: core.Or}
		for _, sign := range []int{-1, +1} {
			oneWay := *n
			oneWay.Axis.Sign = sign
			either.parts = append(either.parts, c.step(w, &oneWay))
		}
		return either
	}
	w.steps = append(slices.Clip(w.steps), step{n.Axis, n.Lo, n.Hi})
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
