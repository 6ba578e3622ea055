package render

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet"
)

// An arc leads from a condition to an event, or the other way.
type arc struct {
	from, to *node
	via      []r2.Point
	reads    bool // it leaves its condition true
	spine    bool
}

// connect adds every arc of the net.
func (l *netLayout) connect() {
	for i, info := range l.net.Events {
		event, onSpine := l.events[i], info.Part == "pass"
		nodeOf := func(c condnet.Condition) *node {
			if standIn := l.standIns[standInKey{i, c}]; standIn != nil {
				return standIn
			}
			return l.conditions[c]
		}
		for _, c := range info.Reads {
			a := arc{from: nodeOf(c), to: event, reads: true}
			if info.Channel != "" && a.from != nil { // runs level along the row, clear of the seats
				a.via = []r2.Point{pt(event.at.X+34, a.from.at.Y)}
			}
			l.arcs = append(l.arcs, a)
		}
		for _, c := range info.Pre {
			l.arcs = append(l.arcs, arc{from: nodeOf(c), to: event, spine: onSpine})
		}
		for _, c := range info.Post {
			l.arcs = append(l.arcs, arc{from: event, to: nodeOf(c), spine: onSpine})
		}
	}
}

func (a *arc) isLoose() bool { return a.from == nil || a.to == nil }

// path runs from the edge of one node to the edge of the other.
func (a *arc) path() []r2.Point {
	points := slices.Concat([]r2.Point{a.from.at}, a.via, []r2.Point{a.to.at})
	last := len(points) - 1
	points[0], points[last] = a.from.edge(points[1]), a.to.edge(points[last-1])
	return points
}

// edge is where an arc from a point meets a node. On a bar, arcs from different sides spread out.
func (n *node) edge(towards r2.Point) r2.Point {
	direction := towards.Sub(n.at).Normalize()
	switch {
	case n.symbol != eventSymbol:
		return n.at.Add(direction.Mul(n.radius() + 1))
	case n.level:
		return n.at.Add(pt(direction.X*barHalfLength*0.9, math.Copysign(barHalfWidth+1, direction.Y)))
	}
	return n.at.Add(pt(math.Copysign(barHalfWidth+1, direction.X), direction.Y*barHalfLength))
}

func (s *sheet) drawArc(a *arc) {
	colour, width, head := ink, 1.3, 8.0
	switch {
	case a.reads:
		colour = faintInk
	case a.spine:
		colour, width, head = accent, 3.5, 12
	}
	path := a.path()
	last := len(path) - 1
	tip, back := path[last], path[last-1].Sub(path[last]).Normalize().Mul(head)
	path[last] = tip.Add(back.Mul(0.9))
	for i := range last {
		if a.reads {
			s.dashes(path[i+1], path[i], width, colour)
		} else {
			s.line(path[i], path[i+1], width, colour)
		}
	}
	wing := back.Ortho().Mul(0.42)
	s.fill(colour, tip, tip.Add(back).Add(wing), tip.Add(back).Sub(wing))
}
