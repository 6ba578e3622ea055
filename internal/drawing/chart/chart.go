package chart

import (
	"cmp"
	"image"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/chart/internal/layered"
	"understudy/internal/drawing/render"
	"understudy/playback/procedure"
)

// A Chart is one level of a procedure, laid out from the top down.
type Chart struct {
	Size  r2.Point
	Nodes []Node // the places as Net.Places lists them, and then the steps

	arcs []layered.Arc
}

// A Node is a place or a step.
type Node struct {
	Name   string
	IsStep bool
	Box    r2.Rect // of a place, its circle

	fill       uint32
	start, end bool
	holds      bool // a subnet
	label      label
}

// Of lays out the net that a path of places leads to, sound or not. The chart is empty if there is none.
func Of(p *procedure.Procedure, path ...string) *Chart {
	return ofNet(cmp.Or(p.Subnet(path...), new(procedure.Net)))
}

func ofNet(net *procedure.Net) *Chart {
	c, numbers := new(Chart), map[string]int{}
	for i, place := range net.Places() {
		numbers[place] = i
		c.Nodes = append(c.Nodes, placeNode(place, net))
	}
	for i := range net.Steps {
		step, at := &net.Steps[i], len(c.Nodes)
		c.Nodes = append(c.Nodes, stepNode(step))
		for j, place := range step.From {
			if !slices.Contains(step.From[:j], place) {
				c.arcs = append(c.arcs, layered.Arc{From: numbers[place], To: at})
			}
		}
		for j, place := range step.To {
			if !slices.Contains(step.To[:j], place) {
				c.arcs = append(c.arcs, layered.Arc{From: at, To: numbers[place]})
			}
		}
	}
	c.lay()
	return c
}

// lay moves the nodes, whose boxes have their sizes, and routes the arcs.
func (c *Chart) lay() {
	nodes := make([]layered.Node, len(c.Nodes))
	for i, n := range c.Nodes {
		if nodes[i] = (layered.Node{Size: n.Box.Size(), Place: !n.IsStep, Start: n.start, End: n.end}); !n.IsStep {
			nodes[i].Label = n.label.size.Add(pt(labelGap, 0))
		}
	}
	c.Size = layered.Lay(nodes, c.arcs)
	for i, n := range nodes {
		c.Nodes[i].Box = r2.RectFromCenterSize(n.At, n.Size)
	}
}

// At returns the node at a point, or nil. A place's label counts as part of it.
func (c *Chart) At(point r2.Point) *Node {
	for i := range c.Nodes {
		if n := &c.Nodes[i]; n.Box.Union(n.labelBox()).ContainsPoint(point) {
			return n
		}
	}
	return nil
}

// Picture draws the chart on white, with no tokens. A very large one gets a smaller scale than asked, so divide its height by Size.Y.
func (c *Chart) Picture(scale float64) *image.RGBA {
	picture, _ := render.Drawn(c.Size, scale, c.Draw)
	return picture
}

func pt(x, y float64) r2.Point { return r2.Point{X: x, Y: y} }
