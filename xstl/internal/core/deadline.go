package core

import "slices"

// Hoping returns a formula that reads each deadline past the take's end in the way that favours the given value.
// So n is surely true where Hoping(n, false) holds, and surely false where Hoping(n, true) does not.
// It returns n itself if no deadline could be read in that way.
func Hoping(n *Node, value bool) *Node {
	changed := *n
	changed.Args = slices.Clone(n.Args)
	for i, arg := range n.Args {
		changed.Args[i] = Hoping(arg, value != (n.Op == Not))
	}
	changed.Hopeful = value && n.isInTime() && n.Axis.Sign > 0 && (n.Lo != nil || n.Hi != nil)
	if !changed.Hopeful && slices.Equal(changed.Args, n.Args) {
		return n
	}
	return &changed
}

// isInTime reports whether n looks into the future or the past.
func (n *Node) isInTime() bool { return n.Op == Until && n.Axis.Index == 0 }
