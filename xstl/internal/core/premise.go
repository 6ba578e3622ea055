package core

// A formula can hold without demanding anything: "F implies G" where F never holds, "no car is touching" where there is
// no car, "not my health < 3" where there is no health. Its premises are formulas that must each hold in some frame
// before it counts as tried. They are found by walking down with the value that the whole wants of each part,
// and on the way up each is wrapped in the quantifiers, operators of time and premises that it stood under.

import (
	"fmt"
	"slices"
	"strings"

	"understudy/scene"
	"understudy/xstl/internal/syntax"
)

// A Premise must hold in some frame for a formula to demand anything.
type Premise struct {
	Formula *Node
	Lack    string // what is so if it never does
}

// Premises lists those of a formula that should have the given value, each before those that stand under it.
func Premises(n *Node, wanted bool) []Premise {
	switch n.Op {
	case Not:
		return Premises(n.Args[0], !wanted)
	case And, Or:
		return premisesOfJunction(n, wanted)
	case Some:
		return premisesOfQuantifier(n, wanted)
	case Freeze:
		return wrapped(Premises(n.Args[1], wanted), func(f *Node) *Node {
			if !slices.Contains(f.FreeSlots(), n.Slot) {
				return f
			}
			return withArgs(n, n.Args[0], f)
		})
	case Context:
		inner := slices.DeleteFunc(Premises(n.Args[1], wanted), func(p Premise) bool { return p.Formula.NeedsPoint() })
		return append(premisesOfValues(n.Args[0], wanted), inner...)
	case Until:
		return premisesOfUntil(n, wanted)
	}
	return premisesOfValues(n, wanted)
}

func premisesOfJunction(n *Node, wanted bool) (premises []Premise) {
	if n.Premise != nil && wanted {
		under := wrapped(Premises(n.Args[1], true), func(f *Node) *Node { return Joined(And, n.Premise, f) })
		for i := range under {
			under[i].Lack += " while " + inWords(n.Premise)
		}
		return append([]Premise{situation(n.Premise, inWords(n.Premise))}, under...)
	}
	for _, part := range n.Args {
		premises = append(premises, Premises(part, wanted)...)
	}
	// "not (F and I am doing X)" and "not F or I am doing X" are implications in other words.
	others := slices.DeleteFunc(slices.Clone(n.Args), isDecision)
	if wanted != (n.Op == Or) || n.Source == nil || n.Source.Op == syntax.Is || len(others) == 0 || len(others) == len(n.Args) {
		return premises
	}
	var words []string
	for i, other := range others {
		if wanted {
			others[i] = &Node{Op: Not, Args: []*Node{other}}
			words = append(words, syntax.Words(opposite(other.Origin)))
		} else {
			words = append(words, inWords(other))
		}
	}
	return append(premises, situation(Joined(And, others...), strings.Join(words, " and ")))
}

func opposite(n *syntax.Node) *syntax.Node {
	if n.Op == syntax.Not {
		return n.Args[0]
	}
	return &syntax.Node{Op: syntax.Not, Args: []*syntax.Node{n}}
}

// isDecision reports whether n speaks of what the agent does or emits.
func isDecision(n *Node) bool {
	return n.Contains(func(part *Node) bool { return (part.Op == Doing || part.Op == Emitting) && part.Args[0].Op == Agent })
}

func situation(f *Node, words string) Premise {
	return Premise{f, fmt.Sprintf("its premise (%s) never arose", words)}
}

func inWords(n *Node) string { return syntax.Words(n.Origin) }

func premisesOfQuantifier(n *Node, wanted bool) (premises []Premise) {
	if strings.HasPrefix(n.Text, scene.LastSeen) { // half of "known", and no take has memories
		return nil
	}
	if !wanted {
		lack := fmt.Sprintf("no other body of the kind “%s” was ever there", n.Text)
		if n.Text == "" {
			lack = "no other body was ever there"
		}
		premises = append(premises, Premise{withArgs(n, &Node{Op: True}), lack})
	}
	return append(premises, wrapped(Premises(n.Args[0], wanted), func(f *Node) *Node { return withArgs(n, f) })...)
}

func premisesOfUntil(n *Node, wanted bool) []Premise {
	held, goal := Premises(n.Args[0], wanted), Premises(n.Args[1], wanted)
	if !n.isInTime() {
		return append(held, goal...)
	}
	fromNow := *n
	fromNow.Lo = nil
	held = wrapped(held, func(f *Node) *Node { return withArgs(&fromNow, &Node{Op: True}, f) })
	return append(held, wrapped(goal, func(f *Node) *Node { return withArgs(n, &Node{Op: True}, f) })...)
}

// premisesOfValues wants the bodies and variables to be there, since nothing holds of one that is not.
func premisesOfValues(n *Node, wanted bool) (premises []Premise) {
	if wanted {
		return nil
	}
	for _, arg := range n.Args {
		premises = append(premises, premisesOfValues(arg, wanted)...)
	}
	switch n.Op {
	case BodyID:
		return []Premise{{&Node{Op: Present, Args: []*Node{n}}, fmt.Sprintf("the body “%s” was never there", n.Text)}}
	case Variable, Global:
		same := &Node{Op: Same, Relation: Equal, Args: []*Node{n, n}}
		return append(premises, Premise{same, fmt.Sprintf("the variable “%s” never had a value", n.Text)})
	}
	return premises
}

func wrapped(premises []Premise, wrap func(*Node) *Node) []Premise {
	for i := range premises {
		premises[i].Formula = wrap(premises[i].Formula)
	}
	return premises
}

func withArgs(n *Node, args ...*Node) *Node {
	changed := *n
	changed.Args = args
	return &changed
}
