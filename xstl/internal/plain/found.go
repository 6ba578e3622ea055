package plain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// found tells in plain words the measurements that decided n, and names the body that a quantifier in it turned on.
func (c *checker) found(n *core.Node, s standpoint) (words, body string) {
	switch n.Op {
	case core.Not:
		return c.found(n.Args[0], s)
	case core.And, core.Or:
		var texts []string
		for _, part := range c.deciding(n, s) {
			text, culprit := c.found(part, s)
			body = cmp.Or(body, culprit)
			if text != "" && !slices.ContainsFunc(texts, func(old string) bool { return strings.HasPrefix(old, text) }) {
				texts = append(slices.DeleteFunc(texts, func(old string) bool { return strings.HasPrefix(text, old) }), text)
			}
		}
		return strings.Join(texts, "; "), body
	case core.Some:
		if len(c.candidates(n, s)) == 0 {
			noun := cmp.Or(n.Text, "body")
			if len(c.views[s.frame].OfKind(n.Text)) > 0 { // the agent itself
				noun = "other " + noun
			}
			return "there is no " + noun + " in the scene", ""
		}
		closest := c.closest(n, s)
		words, _ = c.found(n.Args[0], s.binding(n, closest))
		return "for “" + closest.ID + "”, " + words, closest.ID
	case core.Compare:
		return c.comparison(n, s), ""
	case core.Context:
		return c.whereabouts(n, s), ""
	case core.Until:
		return c.moment(n, s), ""
	}
	for _, fact := range c.facts(n, s) {
		words = fact.Text
	}
	return words, ""
}

// comparison gives a number, and how far it lies from its limit.
func (c *checker) comparison(n *core.Node, s standpoint) string {
	if idiom := syntax.IdiomOf(n.Source); idiom != syntax.NoIdiom {
		return c.idiom(idiom, n, s)
	}
	left, right := n.Args[0], n.Args[1]
	value, limit, unit := c.number(left, s), c.number(right, s), cmp.Or(units[left.Type], units[right.Type])
	name := c.noun(left, s)
	if right.Op == core.Variable || right.Op == core.Global {
		return fmt.Sprintf("%s is %s, and %s is %s", name, rounded(value, unit), c.noun(right, s), rounded(limit, unit))
	}
	if apart := value - limit; math.IsNaN(apart) || math.IsInf(apart, 0) || limit == 0 && right.Op != core.Threshold {
		return name + " is " + rounded(value, unit)
	}
	bound, side := rounded(limit, unit), "over"
	if right.Op == core.Threshold {
		bound = fmt.Sprintf("%s (%s)", syntax.QuotedThreshold(right.Text), bound)
	}
	if value < limit {
		side = "under"
	} else if value == limit {
		return fmt.Sprintf("%s is exactly %s", name, bound)
	}
	return fmt.Sprintf("%s is %s, which is %s %s %s", name, rounded(value, unit), rounded(math.Abs(value-limit), unit), side, bound)
}

// noun names a value that is compared.
func (c *checker) noun(n *core.Node, s standpoint) string {
	switch {
	case n.Op == core.Measured:
		return syntax.MeasureNamed(n.Text).Noun
	case n.Op == core.Variable && n.Args[0].Op == core.Agent:
		return "my " + n.Text
	case n.Op == core.Variable:
		return fmt.Sprintf("the %s of “%s”", n.Text, c.name(n.Args[0], s))
	}
	return cmp.Or(c.name(n, s), "the value")
}

// idiom gives the lengths and speeds that a designer would compare, in place of the two sides of the formula.
func (c *checker) idiom(idiom syntax.Idiom, n *core.Node, s standpoint) string {
	left, right := n.Args[0], n.Args[1]
	told := func(n *core.Node) string { return rounded(c.number(n, s), units[n.Type]) }
	switch idiom {
	case syntax.Headway:
		return fmt.Sprintf("the gap is %s, and at %s I cover %s in %s", told(left), told(right.Args[1]), rounded(c.number(right, s), "m"),
			told(right.Args[0]))
	case syntax.Braking:
		return fmt.Sprintf("the gap is %s, and at %s I need %s to stop", told(right.Args[1]), told(left.Args[0]),
			rounded(c.number(left, s)/c.number(right.Args[0], s), "m"))
	}
	rise := c.number(left, s)
	if rise < 0 {
		return "the downward speed is " + rounded(-rise, "m/s")
	}
	return "the upward speed is " + rounded(rise, "m/s")
}

// rounded keeps one decimal, or two of a number that would vanish.
func rounded(x float64, unit string) string {
	steps := 10.0
	if math.Abs(x) < 0.1 {
		steps = 100
	}
	return amount(math.Round(x*steps)/steps, unit)
}

// whereabouts tells where the body lies that a context walks to, and the threshold that bounds the walk.
func (c *checker) whereabouts(n *core.Node, s standpoint) (words string) {
	from, limit := c.box(n.Args[0], s), ""
	n.Args[1].Contains(func(part *core.Node) bool {
		if part.Hi != nil && part.Hi.Op == core.Threshold {
			limit = fmt.Sprintf(", and %s is %s", syntax.QuotedThreshold(part.Hi.Text), rounded(c.number(part.Hi, s), "m"))
		}
		if part.Op == core.Some || from == nil {
			return true
		}
		if part.Op != core.Centre && (part.Op != core.At || part.Args[0].Type == core.Point) {
			return false
		}
		if body := c.body(part.Args[0], s); body != nil {
			p := from.Local(body.Box.Centre)
			words = fmt.Sprintf("the centre of “%s” is %s and %s", body.ID, way(p.X, "ahead", "behind"), way(p.Y, "to the left", "to the right"))
			if math.Abs(p.Z) > 1 {
				words += " and " + way(p.Z, "above", "below")
			}
			words += limit
		}
		return true
	})
	return words
}

func way(x float64, positive, negative string) string {
	if x < 0 {
		positive = negative
	}
	return rounded(math.Abs(x), "m") + " " + positive
}

// moment tells when an operator of time found what it looks for, or else how things stand now.
func (c *checker) moment(n *core.Node, s standpoint) string {
	if n.Axis.Index > 0 {
		return ""
	}
	ago := func(frame int) string { return rounded((c.views[s.frame].Time - c.views[frame].Time).Seconds(), "s") }
	if at := c.witness(n, s); at != never && at < s.frame {
		return "it was so " + ago(at) + " ago"
	}
	if since := s.frame; n.Lo != nil && c.holds(n.Args[1], s) {
		for since > 0 && c.holds(n.Args[1], s.at(since-1)) {
			since--
		}
		return "it has been so for " + ago(since)
	}
	words, _ := c.found(n.Args[1], s)
	return words
}
