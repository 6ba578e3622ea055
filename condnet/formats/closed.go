package formats

// As it stands a net is of no use to a tool for place/transition nets: nothing marks its inputs, and its events have an order of firing,
// which such a tool does not know. So it is closed with the world of package world, and with a clock: one token that goes through a tick.
//
//  1. Between ticks a timer or a mode may come to its end. A tick begins only if some event could fire in it,
//     so where the comb is in a deadlock, nothing at all can fire.
//  2. The inputs are chosen, one after another.
//  3. The token visits each event in order, and the event fires or is skipped. If any has fired, it goes round again.
//  4. The inputs are forgotten.
//
// Plain arcs cannot tell that a place is empty, so each condition has a complement.

import (
	"fmt"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/condnet/internal/world"
	"understudy/condnet/petri"
	"understudy/condnet/pnml"
)

// A ptNode is a place or a transition.
type ptNode struct {
	petri.Place
	id, name, role   string
	node             *drawing.Node
	marked           bool
	not              *ptNode // a place's complement
	reads, pre, post []*ptNode
}

// A closedNet begins with the net's own conditions and events, in their order.
type closedNet struct {
	*Net
	*world.Logic
	places, transitions []*ptNode
	between, fired      *ptNode     // the clock's token is between ticks; an event has fired in this round
	rows                map[int]int // how many of the world's nodes each row has
}

func (n *Net) closed() *closedNet {
	c := &closedNet{Net: n, Logic: n.world.Logic(), rows: map[int]int{}}
	ranked := n.comb.Ranked()
	for i, info := range n.Conditions {
		c.places = append(c.places, &ptNode{Place: info.Place, id: n.conditionIDs[i], name: info.Name, role: roles[info.Role],
			node: n.layout.Conditions[i], marked: info.Marked})
		if info.Part == "engaged" && ranked.IsRound(info.Tooth) {
			c.places[i].role = pnml.RoundRole
		}
	}
	for i, e := range n.Events {
		c.transitions = append(c.transitions, &ptNode{Place: e.Place, id: n.eventIDs[i], name: e.Name, role: "event", node: n.layout.Events[i],
			reads: placesOf(c, e.Reads), pre: placesOf(c, e.Pre), post: placesOf(c, e.Post)})
	}
	c.addComplements()
	clock := &ptNode{id: "clock", node: &drawing.Node{At: r2.Point{Y: rowHeight}}}
	c.between = c.addPlace(clock, "between ticks", "between ticks")
	c.between.marked = true
	c.between.Part = "between ticks"
	c.fired = c.addPlace(clock, "fired", "an event has fired in this round")
	c.addComplement(c.fired)

	begun := c.addPlace(clock, "begun", "a tick has begun")
	c.addOpenings(begun)
	settled := c.addRounds(c.addChoices(begun))
	var afresh []*ptNode
	for i, in := range c.Inputs {
		if !in.Lasts() {
			afresh = append(afresh, c.placeOf(world.LiteralOf(i, true)))
		}
	}
	if c.NewTick != none {
		afresh = append(afresh, c.places[c.NewTick])
	}
	c.addStep(clock, "ends", "the tick ends", c.addClearing(settled, afresh), c.between).Part = "tick"
	return c
}

func placesOf[C ~int](c *closedNet, conditions []C) (places []*ptNode) {
	for _, condition := range conditions {
		if !slices.Contains(places, c.places[condition]) {
			places = append(places, c.places[condition])
		}
	}
	return places
}

func (c *closedNet) placeOf(l world.Literal) *ptNode {
	in := c.Inputs[l.Input()]
	switch {
	case !l.Value():
		return c.placeOf(l.Not()).not
	case in.On == none:
		return c.places[in.Off].not
	}
	return c.places[in.On]
}

const rowHeight, columnWidth = 40, 130

// newNode puts a node of the world to the right of the picture, level with the node that it serves.
func (c *closedNet) newNode(beside *ptNode, size r2.Point, suffix, name string) *ptNode {
	row := int(beside.node.At.Y / rowHeight)
	at := r2.Point{X: c.layout.Size.X + float64(columnWidth*c.rows[row]), Y: (float64(row) + 0.5) * rowHeight}
	c.rows[row]++
	return &ptNode{id: c.claim(beside.id, suffix), name: name, role: "world", node: &drawing.Node{Size: size, At: at}}
}

func (c *closedNet) addPlace(beside *ptNode, suffix, name string) *ptNode {
	p := c.newNode(beside, drawing.Pt(28, 28), suffix, name)
	c.places = append(c.places, p)
	return p
}

// addStep adds a transition that moves the clock's token, or needs it where it is.
func (c *closedNet) addStep(beside *ptNode, suffix, name string, from, to *ptNode, reads ...*ptNode) *ptNode {
	e := c.newNode(beside, drawing.Pt(barThickness, 30), suffix, name)
	e.reads = slices.Clone(reads)
	e.move(from, to)
	c.transitions = append(c.transitions, e)
	return e
}

func (e *ptNode) move(from, to *ptNode) {
	e.pre = append(e.pre, from)
	e.post = append(e.post, to)
}

// set makes a transition mark a place that is empty.
func (e *ptNode) set(p *ptNode) { e.move(p.not, p) }

func (c *closedNet) addComplement(of *ptNode) {
	of.not = c.addPlace(of, "not", "not: "+of.name)
	of.not.not = of
	of.not.marked = !of.marked
}

func (c *closedNet) addComplements() {
	for _, in := range c.Inputs {
		if in.Off != none {
			c.places[in.Off].marked = true
		}
		if in.On != none && in.Off != none {
			c.places[in.On].not = c.places[in.Off]
			c.places[in.Off].not = c.places[in.On]
		}
	}
	for _, p := range c.places {
		if p.not == nil {
			c.addComplement(p)
		}
	}
	for _, in := range c.Inputs {
		if in.On == none {
			c.places[in.Off].not.name = in.Formula.Words()
		}
	}
	for i, info := range c.Events {
		e := c.transitions[i]
		for _, p := range placesOf(c, info.Pre) {
			e.post = append(e.post, p.not)
		}
		for _, p := range placesOf(c, info.Post) {
			e.pre = append(e.pre, p.not)
		}
	}
}

// addOpenings adds all that can fire between ticks.
func (c *closedNet) addOpenings(begun *ptNode) {
	for _, in := range c.Inputs {
		if in.Lasts() {
			e := c.addStep(c.places[in.On], "begins", in.Begins, c.between, c.between, c.places[in.Needs])
			e.set(c.places[in.On])
			e.Part = "input"
		}
	}
	seen := map[string]bool{}
	for i, info := range c.Events {
		for _, opening := range c.Openings(info) {
			if key := fmt.Sprint(opening); !seen[key] {
				seen[key] = true
				c.addTick(c.transitions[i], begun, placesOf(c, opening))
			}
		}
	}
	if len(c.comb.Teeth) == 0 { // such a comb is meant to do one thing for ever
		c.addTick(c.between, begun, nil)
	}
}

func (c *closedNet) addTick(beside, begun *ptNode, needs []*ptNode) {
	e := c.addStep(beside, "tick", "a tick begins", c.between, begun, needs...)
	if c.NewTick != none {
		e.set(c.places[c.NewTick])
	}
}

// addChoices takes the clock's token through the inputs that are set afresh, and returns the place where it then is.
func (c *closedNet) addChoices(at *ptNode) *ptNode {
	for i, in := range c.Inputs {
		if in.Lasts() {
			continue
		}
		yes := world.LiteralOf(i, true)
		on := c.placeOf(yes)
		next := c.addPlace(on, "chosen", "chosen: "+on.name)
		if c.Allows(yes.Not()) {
			c.addStep(on, "fails", on.not.name, at, next, c.requiredBy(yes.Not())...)
		}
		for _, reads := range c.waysTo(yes) {
			e := c.addStep(on, "holds", on.name, at, next, reads...)
			e.set(on)
			e.Part = "input"
		}
		at = next
	}
	return at
}

func (c *closedNet) requiredBy(l world.Literal) (places []*ptNode) {
	for _, earlier := range c.Requires(l) {
		places = append(places, c.placeOf(earlier))
	}
	return places
}

// waysTo lists the sets of places of which any lets an input be true.
func (c *closedNet) waysTo(l world.Literal) (ways [][]*ptNode) {
	if !c.Allows(l) {
		return nil
	}
	during := c.Inputs[l.Input()].During
	if during == nil {
		return [][]*ptNode{c.requiredBy(l)}
	}
	for _, p := range placesOf(c, during) {
		ways = append(ways, append(c.requiredBy(l), p))
	}
	return ways
}

// addRounds takes the token round the events until none fires, and returns the place where it then is.
func (c *closedNet) addRounds(first *ptNode) *ptNode {
	at := first
	for i, info := range c.Events {
		at = c.addVisit(at, c.transitions[i], info)
	}
	c.addStep(at, "again", "another round", at, first).set(c.fired.not)
	settled := c.addPlace(at, "settled", "the net has settled")
	c.addStep(at, "settles", "the net settles", at, settled, c.fired.not)
	return settled
}

// addVisit fires or skips one event.
func (c *closedNet) addVisit(at, e *ptNode, info petri.EventInfo) (next *ptNode) {
	needs := placesOf(c, slices.Concat(info.Reads, info.Pre))
	// These may have a token already, which first makes way for the event's.
	marks := slices.DeleteFunc(placesOf(c, info.Post), func(p *ptNode) bool { return p.Part != "recall" })
	for _, p := range append(marks, c.fired) {
		c.addStep(e, "prepare", "make way for "+e.name, at, at, needs...).set(p.not)
	}
	done := c.addPlace(e, "done", "after "+e.name)
	e.move(at, done)
	e.set(c.fired)
	next = c.addClearing(done, placesOf(c, c.ClearedBy(info)))
	for _, p := range needs {
		c.addStep(e, "skip", "skip "+e.name, at, next, p.not)
	}
	return next
}

// addClearing empties some places, one after another, and returns the place where the clock's token then is.
func (c *closedNet) addClearing(at *ptNode, places []*ptNode) *ptNode {
	for _, p := range places {
		next := c.addPlace(p, "cleared", "cleared: "+p.name)
		c.addStep(p, "clear", "clear: "+p.name, at, next).set(p.not)
		c.addStep(p, "is clear", "already clear: "+p.name, at, next, p.not)
		at = next
	}
	return at
}
