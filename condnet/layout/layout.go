package layout

import (
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet"
)

// A Layout has a node for each condition and event of a net, and stand-ins that keep its arcs short.
type Layout struct {
	Title      string
	Size       r2.Point
	Nodes      []*Node
	Arcs       []Arc
	Conditions map[condnet.Condition]*Node
	Events     map[int]*Node

	net      condnet.Structure
	letters  letters
	narrow   bool // a row has its name above it, and no heading beside it
	channels []string
	rows     []netRow
	standIns map[standInKey]*Node
}

type netRow struct {
	name, words []string // in lines
	whole       string   // both, with nothing cut
	top, bottom float64
}

func (r *netRow) wordsTop() float64 { return r.top + 21 + 22*float64(len(r.name)) }

type standInKey struct {
	event     int
	condition condnet.Condition
}

func pt(x, y float64) r2.Point { return r2.Point{X: x, Y: y} }

func newLayout(title string, net condnet.Structure) *Layout {
	return &Layout{Title: title, net: net, letters: letters{},
		Conditions: map[condnet.Condition]*Node{}, Events: map[int]*Node{}, standIns: map[standInKey]*Node{}}
}

func (l *Layout) add(n Node) *Node {
	l.Nodes = append(l.Nodes, &n)
	return &n
}

func (l *Layout) place(c condnet.Condition, at r2.Point, side Side, label ...string) *Node {
	symbol := [...]Symbol{condnet.Inner: InnerSymbol, condnet.Input: InputSymbol, condnet.Acting: ModeSymbol}[l.net.Conditions[c].Role]
	l.Conditions[c] = l.add(Node{Symbol: symbol, Condition: c, Name: l.net.Conditions[c].Name, At: at, Label: label, Side: side})
	return l.Conditions[c]
}

func (l *Layout) placeEvent(event int, at r2.Point, side Side) *Node {
	l.Events[event] = l.add(Node{Symbol: EventSymbol, Event: event, Name: l.net.Events[event].Name, At: at,
		Label: []string{l.net.Events[event].Part}, Side: side})
	return l.Events[event]
}

func (l *Layout) placeStandIn(event int, c condnet.Condition, at r2.Point, label ...string) *Node {
	n := l.add(Node{Symbol: StandInSymbol, Condition: c, Event: event, Name: l.net.Conditions[c].Name, At: at, Label: label, Side: RightSide})
	l.standIns[standInKey{event, c}] = n
	return n
}

// Way gives the points through which a token comes to a condition, and last the condition's own centre.
// That of a mode comes down its spine. Others come through an event, from a condition that has just been left.
func (l *Layout) Way(to condnet.Condition, left func(condnet.Condition) bool) []r2.Point {
	way := []r2.Point{l.Conditions[to].At}
	for i, event := range l.net.Events {
		if !slices.Contains(event.Post, to) || event.Part == "give back" {
			continue
		}
		if event.Part == "take" {
			joint := l.Conditions[event.Pre[0]].At
			top := slices.IndexFunc(l.net.Conditions, func(c condnet.ConditionInfo) bool { return c.Marked && c.Channel == event.Channel })
			way = []r2.Point{l.Conditions[condnet.Condition(top)].At, joint, way[0]}
			break
		}
		if from := slices.IndexFunc(event.Pre, left); from >= 0 {
			way = []r2.Point{l.Conditions[event.Pre[from]].At, l.Events[i].At, way[0]}
			break
		}
	}
	return way
}
