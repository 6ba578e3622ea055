package plain

import (
	"cmp"
	"context"
	"slices"

	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// Checklist goes through the parts that the user wrote, whether they hold or not.
func (e *Evaluator) Checklist(ctx context.Context, frame int, favoured string) ([]explain.Check, error) {
	c := &checker{Evaluator: e, favoured: favoured}
	err := e.from(ctx, frame, func(s standpoint) { c.check(e.root, s, explain.Check{}) })
	return c.checks, err
}

type checker struct {
	*Evaluator
	favoured string
	checks   []explain.Check
}

// check adds n's lines. The line that it is given has their depth, and the body in hand.
func (c *checker) check(n *core.Node, s standpoint, line explain.Check) {
	line.Words, line.Holds = syntax.Words(n.Source), c.holds(n, s)
	inner := explain.Check{Depth: line.Depth + 1, Body: line.Body}
	switch written := n.Source.Op; {
	case written == syntax.And && n.Op == core.And:
		for _, part := range n.Args {
			c.check(part, s, line)
		}
	case written == syntax.Or && n.Op == core.Or:
		line.Words = "one of these"
		c.checks = append(c.checks, line)
		for _, part := range n.Args {
			c.check(part, s, inner)
		}
	case written == syntax.Some && len(c.candidates(n, s)) > 0:
		body := c.closest(n, s)
		line.Words, line.Body, inner.Body = prose.Body(body.Kind, body.ID)+" is", body.ID, body.ID
		c.checks = append(c.checks, line)
		c.check(n.Args[0], s.binding(n, body), inner)
	default:
		var culprit string
		line.Found, culprit = c.found(n, s)
		line.Body = cmp.Or(line.Body, culprit)
		c.checks = append(c.checks, line)
	}
}

// closest picks the body that fails the fewest parts of a quantifier, and then the favoured or the nearest.
func (c *checker) closest(n *core.Node, s standpoint) *scene.Seen {
	parts, me := n.Args, c.views[s.frame].Body(c.agent)
	if parts[0].Op == core.And {
		parts = parts[0].Args
	}
	bodies := c.candidates(n, s)
	lacks := make(map[*scene.Seen]int, len(bodies))
	for _, body := range bodies {
		for _, part := range parts {
			if !c.holds(part, s.binding(n, body)) {
				lacks[body] += 2
			}
		}
		if body.ID != c.favoured {
			lacks[body]++
		}
	}
	return slices.MinFunc(bodies, func(a, b *scene.Seen) int {
		if lacks[a] != lacks[b] || me == nil {
			return lacks[a] - lacks[b]
		}
		return cmp.Compare(core.Measure("gap", me, a), core.Measure("gap", me, b))
	})
}
