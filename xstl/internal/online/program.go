package online

import (
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// The limits of a program.
const (
	// maxWindows is how many separate stretches of time one cell remembers.
	maxWindows = 64

	mostKinds      = 1000
	largestProgram = 500_000 // parts, in all its stimuli
)

// A group is the cells that each body of one quantifier has.
type group struct {
	kind        string
	slot, cells int
	number      int // from 1, once it has a cell
}

// A Program is compiled stimuli, which any number of agents share.
type Program struct {
	roots      []tree
	thresholds []float64
	cells      []tree // inner ones first
	ownCells   int
	groups     []*group
	kinds      []string
	size       int // in parts
}

// Add compiles a stimulus, whose thresholds count into the given values, and returns
// its number. It refuses a formula outside the monitorable fragment.
func (p *Program) Add(formula core.Formula, thresholds []float64) (number int, err error) {
	defer syntax.Catch(&err)
	larger := *p
	larger.kinds, larger.thresholds = slices.Clip(p.kinds), thresholds
	c := &compiler{Program: &larger, quantifiers: map[int]*group{}, early: map[*core.Node]bool{}}
	root := c.compile(c.completed(nil, formula.Root))
	larger.size += max(formula.Parts, c.parts)
	if larger.size > largestProgram {
		return 0, &diag.Error{Column: 1,
			Cause:  fmt.Sprintf("this formula and those before it have more than %d parts once their phrases are written out", largestProgram),
			Remedy: "Use fewer formulas, or simpler ones."}
	}
	if len(larger.kinds) > mostKinds {
		return 0, &diag.Error{Column: 1, Cause: fmt.Sprintf("this formula and those before it name more than %d kinds", mostKinds),
			Remedy: "Tell bodies apart by their states."}
	}
	larger.roots = append(larger.roots, root)
	*p = larger
	return len(p.roots) - 1, nil
}

// Remembers reports whether an agent carries anything from one frame to the next.
func (p *Program) Remembers() bool { return len(p.cells) > 0 }

type compiler struct {
	*Program
	quantifiers map[int]*group // by slot
	early       map[*core.Node]bool
	parts       int
}

func refuse(n *core.Node, why, remedy string) {
	syntax.Fail(n.Origin, "an agent cannot perceive this: "+why, remedy)
}

func (c *compiler) count(n *core.Node) {
	c.parts++
	if c.parts > core.MaxParts && n.Origin != nil {
		refuse(n, fmt.Sprintf("it takes more than %d steps in each frame", core.MaxParts),
			"Use fewer representative points, or a simpler formula.")
	}
}

func (c *compiler) compile(n *core.Node) tree {
	c.count(n)
	switch n.Op {
	case core.Not, core.And, core.Or:
		return c.combine(n, c.compile)
	case core.Some:
		return c.quantify(n, c.compile)
	case core.Context:
		return c.context(n)
	case core.Until:
		return c.since(n)
	case core.Freeze:
		refuse(n, "a frozen point or time would need the whole past to be kept",
			`Use time bounds, or words such as approaching and moving. "trainer eval" takes the formula as it is.`)
	}
	for _, value := range n.Args {
		checkValue(n, value)
	}
	return costed(termOf(n))
}

func checkValue(n, value *core.Node) {
	if value.Contains(func(part *core.Node) bool { return part.Type == core.Point || part.Op == core.Now }) {
		refuse(n, "it measures single points or the clock", "Use gap(me, it) for a distance, and bounds such as [2 s] for a time.")
	}
}

func (c *compiler) combine(n *core.Node, compile func(*core.Node) tree) tree {
	t := tree{Op: opNames[n.Op]}
	for _, arg := range n.Args {
		t.Args = append(t.Args, compile(arg))
	}
	return costed(t)
}

func (c *compiler) quantify(n *core.Node, compile func(*core.Node) tree) tree {
	remembered := &group{kind: n.Text, slot: n.Slot}
	c.quantifiers[n.Slot] = remembered
	t := tree{Op: "some", Text: n.Text, Slot: n.Slot, Args: []tree{compile(n.Args[0])}}
	t.Group = remembered.number
	if vicinity := vicinityOf(t.Args[0], n.Slot); vicinity != nil {
		t.Args = append(t.Args, *vicinity)
	}
	if !slices.Contains(c.kinds, n.Text) {
		c.kinds = append(c.kinds, n.Text)
	}
	return costed(t)
}

func (c *compiler) since(n *core.Node) tree {
	if n.Axis.Sign > 0 {
		refuse(n, "it looks forward from inside another operator", `Say it with "once", "historically" or "since".`)
	}
	// Stretches of length to-from merge unless they are apart, so this many wait at most.
	if from, to := core.Span(n.Lo, n.Hi, c.thresholds); to-from < from/(maxWindows-2) {
		refuse(n, "its time bounds are too close together", fmt.Sprintf("Set them apart by at least 1/%d of the first.", maxWindows-2))
	}
	cell := tree{Op: "since", Args: append([]tree{c.compile(n.Args[0]), c.compile(n.Args[1])}, bounds(n)...)}
	if c.early[n] {
		cell.Text = "early"
	}
	switch slots := n.FreeSlots(); len(slots) {
	case 0:
		cell.Slot = c.ownCells
		c.ownCells++
	case 1:
		g := c.quantifiers[slots[0]]
		if g.number == 0 {
			c.groups = append(c.groups, g)
			g.number = len(c.groups)
		}
		cell.Group, cell.Slot = g.number, g.cells
		g.cells++
	default:
		refuse(n, "it would have to remember every pair of bodies",
			"Name the second body inside the time operator, as in: a car is once (near a bus).")
	}
	c.cells = append(c.cells, cell)
	return costed(tree{Op: "recall", Slot: cell.Slot, Group: cell.Group})
}
