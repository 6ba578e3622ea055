package drawing

import "github.com/golang/geo/r2"

// A Node is a condition or an event, with its label.
type Node struct {
	ID       string // in exported files
	Name     string
	At, Size r2.Point // its centre, and its width and height
	Shape    Shape
	Fill     Colour

	// These are for a circle.
	Faint  bool // its rim is
	Ringed bool // it has a second rim
	Holds  bool // it shows a small net
	Marked bool // it shows a token

	Label Label
	Side  Side
	Nudge float64 // moves the label to the right, clear of arcs
}

// A Shape is what a node looks like.
type Shape uint8

// The shapes. A condition is a circle, and an event is one of the others.
const (
	Circle Shape = iota
	Bar
	Card
)

// A Side is where a node has its label.
type Side uint8

// The sides.
const (
	Right Side = iota
	Left
	Above
	Below
	Inside
)

// IsEvent is false for a condition.
func (n *Node) IsEvent() bool { return n.Shape != Circle }

// Radius is that of a circle, or half the length of a bar.
func (n *Node) Radius() float64 { return max(n.Size.X, n.Size.Y) / 2 }

// Box is the area of its shape.
func (n *Node) Box() r2.Rect { return r2.RectFromCenterSize(n.At, n.Size) }

// LabelBox is the area of its label.
func (n *Node) LabelBox() r2.Rect {
	top, alignment := n.labelTop()
	size := n.Label.Size
	return r2.RectFromCenterSize(top.Add(Pt((0.5-alignment)*size.X, size.Y/2)), size)
}

func (n *Node) labelTop() (top r2.Point, alignment float64) {
	gap, height := n.Radius()+6, n.Label.Size.Y
	at := n.At.Add(Pt(n.Nudge, 0))
	switch n.Side {
	case Right:
		return at.Add(Pt(gap, -height/2)), 0
	case Left:
		return at.Add(Pt(-gap, -height/2)), 1
	case Above:
		return at.Add(Pt(0, 3-gap-height)), 0.5
	case Below:
		return at.Add(Pt(0, gap-4)), 0.5
	}
	return at.Add(Pt(0, -height/2)), 0.5
}

// Rim is the colour of its outline.
func (n *Node) Rim() Colour {
	if n.Faint || n.Shape == Card {
		return FaintInk
	}
	return Ink
}

// Draw draws the node and its label.
func (n *Node) Draw(pen Pen) {
	pen.Group(n.Label.tooltip(), func() {
		switch n.Shape {
		case Circle:
			n.drawCircle(pen)
		case Bar:
			corners := n.Box().Vertices()
			pen.Polygon(n.Fill, corners[:]...)
		case Card:
			pen.Plate(n.Box(), 6, n.Rim())
			pen.Plate(n.Box().ExpandedByMargin(-1), 5, n.Fill)
		}
		top, alignment := n.labelTop()
		n.Label.draw(pen, top, alignment)
	})
}

func (n *Node) drawCircle(pen Pen) {
	const tokenRadius, black = 5.5, 0
	radius := n.Radius()
	pen.Circle(n.At, radius, n.Rim(), n.Fill)
	if n.Ringed {
		pen.Circle(n.At, 0.75*radius, Ink, n.Fill)
	}
	if n.Holds {
		left, right := n.At.Sub(Pt(9, 0)), n.At.Add(Pt(9, 0))
		pen.Line(left, right, 1, Ink, false)
		pen.Line(n.At.Sub(Pt(0, 6)), n.At.Add(Pt(0, 6)), 3, Ink, false)
		pen.Circle(left, 4, Ink, White)
		pen.Circle(right, 4, Ink, White)
	}
	if n.Marked {
		pen.Circle(n.At, min(tokenRadius, 0.4*radius), black, black)
	}
}
