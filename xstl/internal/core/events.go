package core

import "slices"

// NeedsEvent reports whether the formula holds only while the agent, or a body that it has as its subject, emits an event.
func (n *Node) NeedsEvent() bool {
	switch n.Op {
	case Or:
		return !slices.ContainsFunc(n.Args, func(part *Node) bool { return !part.NeedsEvent() })
	case Some:
		return n.Args[0].needsEventOf(func(body *Node) bool { return body.Op == Agent || body.Op == Bound && body.Slot == n.Slot })
	case And:
		if n.needsEventOf(func(body *Node) bool { return body.Op == Agent }) {
			return true
		}
		// The subjects are those of the first part that can have any.
		at := slices.IndexFunc(n.Args, (*Node).hasSubjects)
		if at >= 0 && n.Args[at].Op == Present {
			return n.needsEventOf(func(body *Node) bool { return body == n.Args[at].Args[0] })
		}
		return at >= 0 && n.Args[at].NeedsEvent()
	}
	return false
}

func (n *Node) hasSubjects() bool {
	return n.Op == Some || n.Op == Present && n.Args[0].Op != Agent ||
		(n.Op == And || n.Op == Or) && slices.ContainsFunc(n.Args, (*Node).hasSubjects)
}

func (n *Node) needsEventOf(isSender func(body *Node) bool) bool {
	needs := func(part *Node) bool { return part.needsEventOf(isSender) }
	switch n.Op {
	case Emitting:
		return isSender(n.Args[0])
	case And, Some:
		return slices.ContainsFunc(n.Args, needs)
	case Or:
		return !slices.ContainsFunc(n.Args, func(part *Node) bool { return !needs(part) })
	}
	return false
}
