package core

import (
	"slices"

	"understudy/xstl/internal/syntax"
)

// An Op says what a Node is.
type Op uint8

// Formulas.
const (
	True Op = iota
	Not
	And
	Or
	Some     // some body of kind Text, other than the agent, satisfies Args[0] when put in Slot
	Present  // body Args[0] is in the scene
	State    // body Args[0] is in state Text
	Doing    // body Args[0] does action Text
	Emitting // body Args[0] emits event Text
	Compare  // numbers Args[0] and Args[1] stand in Relation
	Same     // Args[0] and Args[1] are the same word, body or number; Relation is Equal or Unequal

	Context // Args[1] holds at each of Points in body Args[0], or at point Args[0]
	At      // body or point Args[0] stands over the present point
	Freeze  // Args[1] holds with Args[0], Now or Here, put in Slot
	// Until is the one operator of space and time. Args[1] holds somewhere along Axis between
	// Lo and Hi, and Args[0] from here up to there. Time's Sign is -1 for the past.
	Until
)

// Values.
const (
	Constant  Op = iota + 64 // Number
	Threshold                // the one numbered Slot
	Word                     // Text
	Agent
	BodyID   // Text
	Bound    // the body, point or time in Slot
	Variable // Text, of body Args[0]
	Global   // the world's variable Text
	Measured // the measure Text, of Args
	Centre   // of body Args[0]
	Distance // between points Args[0] and Args[1]
	Here
	Now
	Then // Args[0] at the time in Slot
	Abs
	Add
	Subtract
	Multiply
	Divide
)

// A Type is what a value is.
type Type uint8

// The types of values. The first four are numbers.
const (
	Plain Type = iota // a number with no unit, which goes with any
	Length
	Duration
	Speed
	Body
	Point
	Text
	Dynamic // a variable: a number, a word or a body
)

// A Node is a checked formula or value.
type Node struct {
	Op       Op
	Type     Type
	Relation Relation
	Args     []*Node
	Text     string
	Number   float64
	Slot     int
	Axis     syntax.Axis
	Lo, Hi   *Node // nil stands for zero and for no end
	Points   Points

	// Premise is the F of an Or that was written "F implies G".
	Premise *Node
	// Hopeful makes an Until hold where the take ends before its bounds do. See [Hoping].
	Hopeful bool

	// Source is the part of the user's formula that this node stands for, or nil within a definition.
	Source *syntax.Node
	// Origin is the nearest such part, which is where a fault is shown.
	Origin *syntax.Node
}

// Contains reports whether test holds for n or anything in it.
func (n *Node) Contains(test func(*Node) bool) bool {
	if n == nil {
		return false
	}
	return test(n) || n.Lo.Contains(test) || n.Hi.Contains(test) ||
		slices.ContainsFunc(n.Args, func(arg *Node) bool { return arg.Contains(test) })
}

// FreeSlots lists the slots that n reads and something outside it fills.
func (n *Node) FreeSlots() []int {
	var read, filled []int
	n.Contains(func(part *Node) bool {
		switch part.Op {
		case Bound, Then:
			read = append(read, part.Slot)
		case Some, Freeze:
			filled = append(filled, part.Slot)
		}
		return false
	})
	slices.Sort(read)
	return slices.DeleteFunc(slices.Compact(read), func(slot int) bool { return slices.Contains(filled, slot) })
}

// NeedsPoint reports whether n's value depends on the present point of a context outside it.
func (n *Node) NeedsPoint() bool {
	switch {
	case n == nil:
		return false
	case n.Op == At, n.Op == Here, n.Op == Until && n.Axis.Index > 0:
		return true
	case n.Op == Context:
		return n.Args[0].NeedsPoint()
	}
	return slices.ContainsFunc(n.Args, (*Node).NeedsPoint)
}

// Negation returns a formula that holds when n does not.
func Negation(n *Node) *Node {
	if n.Op == Not && n.Source == nil {
		return n.Args[0]
	}
	return &Node{Op: Not, Args: []*Node{n}, Origin: n.Origin}
}

// Joined returns the And or the Or of parts.
func Joined(op Op, parts ...*Node) *Node {
	if len(parts) == 1 {
		return parts[0]
	}
	return &Node{Op: op, Args: parts, Origin: parts[0].Origin}
}
