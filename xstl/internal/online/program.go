package online

import (
	"fmt"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// The limits of a program.
const (
	// MaxWindows is how many separate stretches of time one cell remembers.
	MaxWindows = 64

	mostKinds      = 1000
	largestProgram = 500_000 // parts, in all its stimuli
)

// Operations that only compiled formulas have.
const (
	reach  core.Op = 32 + iota // a walk's region meets its target
	recall                     // the value of a cell
	exists                     // as Present, but the body does not count as a subject
)

// A test is a compiled formula.
type test struct {
	op    core.Op
	parts []*test
	node  *core.Node // for what is evaluated as it stands, and for a quantifier's kind and slot
	walk  *walk
	cell  *cell
	group *group // of a quantifier whose formula has cells

	vicinity *vicinity // of a quantifier, or nil
}

// A walk is a chain of "eventually" through space, in closed form.
type walk struct {
	from, target *core.Node
	centreOnly   bool
	start        r3.Vector // in a box of half size 1
	steps        []step
}

type step struct {
	axis   syntax.Axis
	lo, hi *core.Node // nil stands for zero and for no end
}

// A cell is "hold since[lo, hi] start".
type cell struct {
	hold, start *test
	lo, hi      *core.Node
	// early makes hold count from the frame of start up to the one before this, as until needs.
	early bool
	group *group // nil if there is one for the agent
	index int    // among its group's cells, or the agent's
}

// A group is the cells that each body of one quantifier has.
type group struct {
	kind        string
	slot, cells int
	index       int
}

// A Program is compiled stimuli, which any number of agents share.
type Program struct {
	roots      []*test
	thresholds []float64
	cells      []*cell // inner ones first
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
	c := &compiler{Program: &larger, quantifiers: map[int]*test{}, early: map[*core.Node]bool{}}
	root := c.compile(c.completed(nil, formula.Root))
	if larger.size += max(formula.Parts, c.parts); larger.size > largestProgram {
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
	quantifiers map[int]*test // by slot
	early       map[*core.Node]bool
	parts       int
}

func refuse(n *core.Node, why, remedy string) {
	syntax.Fail(n.Origin, "an agent cannot perceive this: "+why, remedy)
}

func (c *compiler) count(n *core.Node) {
	if c.parts++; c.parts > core.MaxParts && n.Origin != nil {
		refuse(n, fmt.Sprintf("it takes more than %d steps in each frame", core.MaxParts),
			"Use fewer representative points, or a simpler formula.")
	}
}

func (c *compiler) compile(n *core.Node) *test {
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
	return &test{op: n.Op, node: n}
}

func checkValue(n, value *core.Node) {
	if value.Contains(func(part *core.Node) bool { return part.Type == core.Point || part.Op == core.Now }) {
		refuse(n, "it measures single points or the clock", "Use gap(me, it) for a distance, and bounds such as [2 s] for a time.")
	}
}

func (c *compiler) combine(n *core.Node, compile func(*core.Node) *test) *test {
	t := &test{op: n.Op}
	for _, arg := range n.Args {
		t.parts = append(t.parts, compile(arg))
	}
	return t
}

func (c *compiler) quantify(n *core.Node, compile func(*core.Node) *test) *test {
	t := &test{op: core.Some, node: n}
	c.quantifiers[n.Slot] = t
	t.parts = []*test{compile(n.Args[0])}
	t.vicinity = vicinityOf(t.parts[0], n.Slot)
	if !slices.Contains(c.kinds, n.Text) {
		c.kinds = append(c.kinds, n.Text)
	}
	return t
}

func (c *compiler) since(n *core.Node) *test {
	if n.Axis.Sign > 0 {
		refuse(n, "it looks forward from inside another operator", `Say it with "once", "historically" or "since".`)
	}
	// Stretches of length to-from merge unless they are apart, so this many wait at most.
	if from, to := core.Span(n.Lo, n.Hi, c.thresholds); to-from < from/(MaxWindows-2) {
		refuse(n, "its time bounds are too close together", fmt.Sprintf("Set them apart by at least 1/%d of the first.", MaxWindows-2))
	}
	memory := &cell{hold: c.compile(n.Args[0]), start: c.compile(n.Args[1]), lo: n.Lo, hi: n.Hi, early: c.early[n]}
	switch slots := n.FreeSlots(); len(slots) {
	case 0:
		memory.index = c.ownCells
		c.ownCells++
	case 1:
		quantifier := c.quantifiers[slots[0]]
		if quantifier.group == nil {
			quantifier.group = &group{kind: quantifier.node.Text, slot: slots[0], index: len(c.groups)}
			c.groups = append(c.groups, quantifier.group)
		}
		memory.group, memory.index = quantifier.group, quantifier.group.cells
		memory.group.cells++
	default:
		refuse(n, "it would have to remember every pair of bodies",
			"Name the second body inside the time operator, as in: a car is once (near a bus).")
	}
	c.cells = append(c.cells, memory)
	return &test{op: recall, cell: memory}
}
