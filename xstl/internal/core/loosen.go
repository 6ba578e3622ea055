package core

// A Margin is how far a number may pass its limit: a share of the limit, and for a length so many metres more.
type Margin struct{ Share, Metres float64 }

// Loosened returns a formula that holds wherever n does, and a margin beyond each limit in it.
// Limits of zero stay, since they mark a side or a touch.
func (m Margin) Loosened(n *Node) *Node { return m.moved(n, +1) }

// moved makes n easier to satisfy if way is +1, and harder if it is -1.
func (m Margin) moved(n *Node, way float64) *Node {
	changed := *n
	switch n.Op {
	case Not:
		way = -way
	case Compare:
		direction := map[Relation]float64{Below: way, AtMost: way, AtLeast: -way, Above: -way}[n.Relation]
		changed.Args = []*Node{n.Args[0], m.shifted(n.Args[1], direction)}
		if !isFixed(n.Args[1]) {
			changed.Args[0] = m.shifted(n.Args[0], -direction)
		}
		return &changed
	case Until:
		if n.Axis.Index > 0 && n.Hi != nil {
			changed.Hi = m.shifted(n.Hi, way)
		}
	case And, Or, Some, Context, Freeze:
	default:
		return n
	}
	changed.Args = make([]*Node, len(n.Args))
	for i, arg := range n.Args {
		changed.Args[i] = m.moved(arg, way)
	}
	return &changed
}

func (m Margin) shifted(limit *Node, direction float64) *Node {
	if direction == 0 || !isFixed(limit) || limit.Op == Constant && limit.Number == 0 {
		return limit
	}
	constant := func(x float64) *Node { return &Node{Op: Constant, Number: direction * x} }
	by := &Node{Op: Multiply, Args: []*Node{{Op: Abs, Args: []*Node{limit}}, constant(m.Share)}}
	if limit.Type == Length {
		by = &Node{Op: Add, Args: []*Node{by, constant(m.Metres)}}
	}
	return &Node{Op: Add, Type: limit.Type, Args: []*Node{limit, by}}
}
