package core

import (
	"math"
	"slices"
)

// A Reasoner tells when one formula plainly implies another. Its thresholds must
// have been made constants. What it affirms is so, but it misses much that is so too.
type Reasoner struct {
	slots [][2]int // of the quantifiers that stand for the same body in both
	steps int
}

// WithValues returns n with each threshold replaced by its value.
func WithValues(n *Node, thresholds []float64) *Node {
	if n == nil {
		return nil
	}
	if n.Op >= Constant && isFixed(n) {
		return &Node{Op: Constant, Type: n.Type, Number: Fixed(n, thresholds)}
	}
	changed := *n
	changed.Lo, changed.Hi, changed.Args = WithValues(n.Lo, thresholds), WithValues(n.Hi, thresholds), nil
	for _, arg := range n.Args {
		changed.Args = append(changed.Args, WithValues(arg, thresholds))
	}
	return &changed
}

// Implies reports whether b holds wherever a does.
func (r *Reasoner) Implies(a, b *Node) bool {
	const mostSteps = 100_000
	from := func(part *Node) bool { return r.Implies(part, b) }
	to := func(part *Node) bool { return r.Implies(a, part) }
	not := func(test func(*Node) bool) func(*Node) bool { return func(part *Node) bool { return !test(part) } }
	r.steps++
	switch {
	case r.steps > mostSteps:
		return false
	case b.Op == True, r.isImpossible(a):
		return true
	case a.Op == Not && a.Args[0].Op == Not:
		return r.Implies(a.Args[0].Args[0], b)
	case b.Op == Not && b.Args[0].Op == Not:
		return r.Implies(a, b.Args[0].Args[0])
	case b.Op == And:
		return !slices.ContainsFunc(b.Args, not(to))
	case a.Op == Or:
		return !slices.ContainsFunc(a.Args, not(from))
	case b.Op == Or && slices.ContainsFunc(b.Args, to), a.Op == And && slices.ContainsFunc(a.Args, from):
		return true
	case b.Op == Until && b.Axis.Index == 0 && b.Lo == nil && r.Implies(a, b.Args[1]): // what holds now has held lately
		return true
	// And what has lasted holds now.
	case a.Op == Until && a.Axis.Index == 0 && a.Axis.Sign < 0 && r.Implies(a.Args[0], b) && r.Implies(a.Args[1], b):
		return true
	case b.Op == Not && a.Op == Compare && b.Args[0].Op == Compare:
		return r.compares(a, b.Args[0], true)
	}
	return a.Op == b.Op && r.impliesAlike(a, b)
}

// swapped reasons from b's side to a's.
func (r *Reasoner) swapped(work func() bool) bool {
	swap := func() {
		for i, pair := range r.slots {
			r.slots[i] = [2]int{pair[1], pair[0]}
		}
	}
	swap()
	defer swap()
	return work()
}

func (r *Reasoner) impliesAlike(a, b *Node) bool {
	switch a.Op {
	case Not:
		return r.swapped(func() bool { return r.Implies(b.Args[0], a.Args[0]) })
	case Some:
		r.slots = append(r.slots, [2]int{a.Slot, b.Slot})
		defer func() { r.slots = r.slots[:len(r.slots)-1] }()
		return (b.Text == "" || a.Text == b.Text) && r.Implies(a.Args[0], b.Args[0])
	case Compare:
		return r.compares(a, b, false)
	case Context:
		return a.Points == b.Points && r.same(a.Args[0], b.Args[0]) && r.Implies(a.Args[1], b.Args[1])
	case Until:
		return a.Axis == b.Axis && r.within(a, b) && r.Implies(a.Args[0], b.Args[0]) && r.Implies(a.Args[1], b.Args[1])
	}
	return r.same(a, b)
}

// within reports whether a's bounds lie within b's.
func (r *Reasoner) within(a, b *Node) bool {
	value := func(bound *Node, otherwise float64) float64 {
		switch {
		case bound == nil:
			return otherwise
		case bound.Op == Constant:
			return bound.Number
		}
		return math.NaN()
	}
	return (r.same(a.Lo, b.Lo) || value(a.Lo, 0) >= value(b.Lo, 0)) &&
		(r.same(a.Hi, b.Hi) || value(a.Hi, math.Inf(1)) <= value(b.Hi, math.Inf(1)))
}

// compares reports whether one comparison of a number with a constant implies another, or else its denial.
func (r *Reasoner) compares(a, b *Node, denied bool) bool {
	if a.Args[1].Op != Constant || b.Args[1].Op != Constant || !r.same(a.Args[0], b.Args[0]) {
		return !denied && r.same(a, b)
	}
	x, y := a.Args[1].Number, b.Args[1].Number
	return !slices.ContainsFunc([]float64{math.Inf(-1), x, (x + y) / 2, y, math.Inf(1)}, func(number float64) bool {
		return a.Relation.Holds(number, x) && b.Relation.Holds(number, y) == denied
	})
}

// isImpossible finds "false", and two parts of one conjunction that deny each other.
func (r *Reasoner) isImpossible(n *Node) bool {
	switch n.Op {
	case Not:
		return n.Args[0].Op == True
	case Some:
		return r.isImpossible(n.Args[0])
	case And:
		parts := conjuncts(n)
		inner := &Reasoner{steps: r.steps}
		defer func() { r.steps = inner.steps }()
		for _, slot := range n.FreeSlots() {
			inner.slots = append(inner.slots, [2]int{slot, slot})
		}
		return slices.ContainsFunc(parts, func(a *Node) bool {
			return slices.ContainsFunc(parts, func(b *Node) bool { return inner.Implies(a, &Node{Op: Not, Args: []*Node{b}}) })
		})
	}
	return false
}

func conjuncts(n *Node) (parts []*Node) {
	if n.Op != And {
		return []*Node{n}
	}
	for _, arg := range n.Args {
		parts = append(parts, conjuncts(arg)...)
	}
	return parts
}

func (r *Reasoner) same(a, b *Node) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case a.Op == Bound && b.Op == Bound:
		return slices.Contains(r.slots, [2]int{a.Slot, b.Slot})
	}
	return a.Op == b.Op && a.Op != Some && a.Op != Freeze && a.Op != Then && a.Text == b.Text && a.Number == b.Number &&
		a.Relation == b.Relation &&
		a.Axis == b.Axis && a.Points == b.Points && r.same(a.Lo, b.Lo) && r.same(a.Hi, b.Hi) && slices.EqualFunc(a.Args, b.Args, r.same)
}
