package layout

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet"
)

// An Arc leads from a condition to an event, or the other way.
type Arc struct {
	From, To *Node
	Via      []r2.Point
	Reads    bool // it leaves its condition true
	Spine    bool
}

// connect adds every arc of the net.
func (l *Layout) connect() {
	for i, info := range l.net.Events {
		event, onSpine := l.Events[i], info.Part == "pass"
		nodeOf := func(c condnet.Condition) *Node {
			if standIn := l.standIns[standInKey{i, c}]; standIn != nil {
				return standIn
			}
			return l.Conditions[c]
		}
		for _, c := range info.Reads {
			a := Arc{From: nodeOf(c), To: event, Reads: true}
			if info.Channel != "" && a.From != nil && a.From.Symbol != StandInSymbol { // runs level along the row, clear of the seats
				a.Via = []r2.Point{pt(event.At.X+34, a.From.At.Y)}
			}
			l.Arcs = append(l.Arcs, a)
		}
		for _, c := range info.Pre {
			l.Arcs = append(l.Arcs, Arc{From: nodeOf(c), To: event, Spine: onSpine})
		}
		for _, c := range info.Post {
			l.Arcs = append(l.Arcs, Arc{From: event, To: nodeOf(c), Spine: onSpine})
		}
	}
}

// Path runs from the edge of one node to the edge of the other.
func (a *Arc) Path() []r2.Point {
	points := slices.Concat([]r2.Point{a.From.At}, a.Via, []r2.Point{a.To.At})
	last := len(points) - 1
	points[0], points[last] = a.From.edge(points[1]), a.To.edge(points[last-1])
	return points
}

// edge is where an arc from a point meets a node. On a bar, arcs from different sides spread out.
func (n *Node) edge(towards r2.Point) r2.Point {
	direction := towards.Sub(n.At).Normalize()
	switch {
	case n.Symbol != EventSymbol:
		return n.At.Add(direction.Mul(n.Radius() + 1))
	case n.Level:
		return n.At.Add(pt(direction.X*barHalfLength*0.9, math.Copysign(barHalfWidth+1, direction.Y)))
	}
	return n.At.Add(pt(math.Copysign(barHalfWidth+1, direction.X), direction.Y*barHalfLength))
}
