package drawing

import "github.com/golang/geo/r2"

// A Net is laid out, in pixels at scale 1. Its lists are drawn in this order, on white.
type Net struct {
	Size     r2.Point
	Panels   []Panel
	Captions []Caption
	Arcs     []Arc
	Nodes    []*Node
}

// A Panel is a tinted area behind a part of the net.
type Panel struct {
	Area r2.Rect
	Fill Colour
}

// A Caption is a label that belongs to no node.
type Caption struct {
	Label     Label
	Top       r2.Point
	Alignment float64 // the share of each line that lies to the left of Top
}

// An Arc is an arrow. One in a legend joins no nodes.
type Arc struct {
	From, To *Node
	Path     []r2.Point // from edge to edge
	Stroke
}

// A Stroke is how an arc looks.
type Stroke struct {
	Ink    Colour
	Dashed bool
	Bold   bool
}

// Write adds a caption that begins at a point.
func (n *Net) Write(label Label, topLeft r2.Point) {
	n.Captions = append(n.Captions, Caption{Label: label, Top: topLeft})
}

// Take moves all the parts of another net into this one, with their origin at a point. The size stays as it is.
func (n *Net) Take(other *Net, origin r2.Point) {
	for _, panel := range other.Panels {
		panel.Area = r2.RectFromCenterSize(panel.Area.Center().Add(origin), panel.Area.Size())
		n.Panels = append(n.Panels, panel)
	}
	for _, caption := range other.Captions {
		caption.Top = caption.Top.Add(origin)
		n.Captions = append(n.Captions, caption)
	}
	for _, arc := range other.Arcs {
		for i, point := range arc.Path {
			arc.Path[i] = point.Add(origin)
		}
		n.Arcs = append(n.Arcs, arc)
	}
	for _, node := range other.Nodes {
		node.At = node.At.Add(origin)
		n.Nodes = append(n.Nodes, node)
	}
}

// At returns the node at a point, or nil. Its label counts as part of it.
func (n *Net) At(point r2.Point) *Node {
	for _, node := range n.Nodes {
		if node.Box().Union(node.LabelBox()).ContainsPoint(point) {
			return node
		}
	}
	return nil
}

// Draw draws the whole net.
func (n *Net) Draw(pen Pen) {
	pen.Plate(r2.RectFromPoints(Pt(0, 0), n.Size), 0, White)
	for _, panel := range n.Panels {
		pen.Plate(panel.Area, 10, panel.Fill)
	}
	for _, c := range n.Captions {
		pen.Group(c.Label.tooltip(), func() { c.Label.draw(pen, c.Top, c.Alignment) })
	}
	drawn := map[[2]r2.Point]bool{}
	for _, arc := range n.Arcs {
		arc.draw(pen, drawn)
	}
	for _, node := range n.Nodes {
		node.Draw(pen)
	}
}

// draw leaves out the pieces that are already drawn, as arcs that merge would grow darker.
func (a *Arc) draw(pen Pen, drawn map[[2]r2.Point]bool) {
	width, head := 1.3, 8.0
	if a.Bold {
		width, head = 3.5, 12
	}
	last := len(a.Path) - 1
	tip := a.Path[last]
	back := a.Path[last-1].Sub(tip).Normalize().Mul(head)
	for i, from := range a.Path[:last] {
		to := a.Path[i+1]
		if i+1 == last {
			to = tip.Add(back.Mul(0.9))
		}
		if piece := [2]r2.Point{from, to}; !drawn[piece] {
			drawn[piece] = true
			pen.Line(from, to, width, a.Ink, a.Dashed)
		}
	}
	wing := back.Ortho().Mul(0.42)
	pen.Polygon(a.Ink, tip, tip.Add(back).Add(wing), tip.Add(back).Sub(wing))
}
