package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/condnet/petri"
)

// A Layout has a node for each condition and event of a net, and stand-ins that keep its arcs short.
type Layout struct {
	drawing.Net
	Structure  petri.Structure
	Conditions []*drawing.Node // by number
	Events     []*drawing.Node
	StandIns   map[Use]*drawing.Node

	narrow   bool // a row has its name above it, and no heading beside it
	channels []string
}

// A Use is a condition, as one event needs or sets it.
type Use struct {
	Event     int
	Condition petri.Condition
}

// RowColour lies behind each tooth.
const RowColour drawing.Colour = 0xf3f5f9

const activeModeFill = 0x7fe0a0

// The symbols of the notation.
var (
	conditionSymbols = [...]drawing.Node{
		petri.Inner:  {Size: drawing.Pt(28, 28), Fill: drawing.White},
		petri.Input:  {Size: drawing.Pt(28, 28), Fill: 0xffe9a8},
		petri.Acting: {Size: drawing.Pt(36, 36), Fill: 0xd6e6ff, Ringed: true},
	}
	standInSymbol = drawing.Node{Size: drawing.Pt(14, 14), Fill: 0xe3e7ed, Faint: true}
	eventSymbol   = drawing.Node{Size: drawing.Pt(5, 30), Fill: drawing.Ink, Shape: drawing.Bar}

	plainArc = drawing.Stroke{Ink: drawing.Ink}
	readArc  = drawing.Stroke{Ink: drawing.FaintInk, Dashed: true}
	spineArc = drawing.Stroke{Ink: drawing.Accent, Bold: true}
)

// add places a copy of a symbol. Its tooltip is its whole name.
func (l *Layout) add(n drawing.Node, name string, at r2.Point, side drawing.Side, label drawing.Label) *drawing.Node {
	label.Whole = []string{name}
	n.Name, n.At, n.Side, n.Label = name, at, side, label
	l.Nodes = append(l.Nodes, &n)
	return &n
}

func (l *Layout) place(c petri.Condition, at r2.Point, side drawing.Side, label drawing.Label) *drawing.Node {
	info := l.Structure.Conditions[c]
	l.Conditions[c] = l.add(conditionSymbols[info.Role], info.Name, at, side, label)
	return l.Conditions[c]
}

func (l *Layout) placeEvent(event int, at r2.Point, side drawing.Side) *drawing.Node {
	info := l.Structure.Events[event]
	l.Events[event] = l.add(eventSymbol, info.Name, at, side, faintWords.Label(info.Part))
	return l.Events[event]
}

func (l *Layout) placeStandIn(event int, c petri.Condition, at r2.Point, words string) *drawing.Node {
	n := l.add(standInSymbol, l.Structure.Conditions[c].Name, at, drawing.Right, faintWords.Label(words))
	l.StandIns[Use{event, c}] = n
	return n
}

// connect adds every arc, once every node has its place.
func (l *Layout) connect() {
	for i, info := range l.Structure.Events {
		event, stroke := l.Events[i], plainArc
		if info.Part == "pass" || info.Part == "wait" {
			stroke = spineArc
		}
		nodeOf := func(c petri.Condition) *drawing.Node { return cmp.Or(l.StandIns[Use{i, c}], l.Conditions[c]) }
		for _, c := range info.Reads {
			if from := nodeOf(c); info.Channel != "" && from == l.Conditions[c] { // runs level along the row, clear of the seats
				l.addArc(from, event, readArc, drawing.Pt(event.At.X+34, from.At.Y))
			} else {
				l.addArc(from, event, readArc)
			}
		}
		for _, c := range info.Pre {
			l.addArc(nodeOf(c), event, stroke)
		}
		for _, c := range info.Post {
			l.addArc(event, nodeOf(c), stroke)
		}
	}
}

func (l *Layout) addArc(from, to *drawing.Node, stroke drawing.Stroke, via ...r2.Point) {
	path := slices.Concat([]r2.Point{from.At}, via, []r2.Point{to.At})
	last := len(path) - 1
	path[0], path[last] = edge(from, path[1]), edge(to, path[last-1])
	l.Arcs = append(l.Arcs, drawing.Arc{From: from, To: to, Path: path, Stroke: stroke})
}

// edge is where an arc from a point meets a node. On a bar, arcs from different sides spread out.
func edge(n *drawing.Node, towards r2.Point) r2.Point {
	direction, half := towards.Sub(n.At).Normalize(), n.Size.Mul(0.5)
	switch {
	case !n.IsEvent():
		return n.At.Add(direction.Mul(n.Radius() + 1))
	case half.X > half.Y:
		return n.At.Add(drawing.Pt(direction.X*half.X*0.9, math.Copysign(half.Y+1, direction.Y)))
	}
	return n.At.Add(drawing.Pt(math.Copysign(half.X+1, direction.X), direction.Y*half.Y))
}

// Token gives a node that shows a condition as true, to be drawn over its own.
func (l *Layout) Token(c petri.Condition) *drawing.Node {
	n := *l.Conditions[c]
	n.Marked = true
	n.Label.Lines = nil
	if l.Structure.Conditions[c].Role == petri.Acting {
		n.Fill = activeModeFill
	}
	return &n
}

// Way gives the points through which a token comes to a condition, and last the condition's own centre.
// That of a mode comes down its spine. Others come through an event, from a condition that has just been left.
func (l *Layout) Way(to petri.Condition, left func(petri.Condition) bool) []r2.Point {
	end := l.Conditions[to].At
	for i, event := range l.Structure.Events {
		if !slices.Contains(event.Post, to) || event.Part == "give back" {
			continue
		}
		if event.Part == "take" {
			top := slices.IndexFunc(l.Structure.Conditions, func(c petri.ConditionInfo) bool { return c.Marked && c.Channel == event.Channel })
			return []r2.Point{l.Conditions[top].At, l.Conditions[event.Pre[0]].At, end}
		}
		if from := slices.IndexFunc(event.Pre, left); from >= 0 {
			return []r2.Point{l.Conditions[event.Pre[from]].At, l.Events[i].At, end}
		}
	}
	return []r2.Point{end}
}
