package layered

import "github.com/golang/geo/r2"

// A Node is a place or a step.
type Node struct {
	Size  r2.Point
	Label r2.Point // the size of what stands to its right
	Place bool     // it is a circle
	Start bool
	End   bool

	At r2.Point // its centre, once laid out
}

// An Arc joins a place and a step, by their numbers.
type Arc struct {
	From, To int

	Path []r2.Point // from edge to edge, once laid out
	Back bool       // it runs upwards
}

// Margin is left free all round.
const Margin = 24.0

// A vertex is a node, or a bend of arcs that pass through a row.
type vertex struct {
	*Node        // nil for a bend
	number       int
	row, order   int
	above, below []*vertex
	x            float64
}

type graph struct {
	nodes    []Node
	arcs     []Arc
	vertices []*vertex // the nodes' come first
	rows     [][]*vertex
	chains   [][]*vertex // by arc, from the top down
}

// Lay fills in where the nodes and arcs lie, and returns the size of the whole. The same net always gets the same layout.
func Lay(nodes []Node, arcs []Arc) r2.Point {
	g := &graph{nodes: nodes, arcs: arcs}
	for i := range nodes {
		g.add(&nodes[i], 0)
	}
	g.turnLoops()
	g.assignRows()
	g.addBends()
	g.orderRows()
	width := g.lineUp()
	return r2.Point{X: width, Y: g.route()}
}

func (g *graph) add(node *Node, row int) *vertex {
	v := &vertex{Node: node, number: len(g.vertices), row: row}
	g.vertices = append(g.vertices, v)
	return v
}

// ends gives an arc's nodes from the top down.
func (a *Arc) ends() (upper, lower int) {
	if a.Back {
		return a.To, a.From
	}
	return a.From, a.To
}
