package drawing

import (
	"github.com/golang/geo/r2"

	"understudy/condnet"
	"understudy/condnet/layout"
)

// A Pen draws flat shapes, with y growing downwards. A colour is 0xRRGGBB.
type Pen interface {
	Plate(topLeft, bottomRight r2.Point, rounding float64, colour uint32)
	Polygon(colour uint32, corners ...r2.Point)
	Line(from, to r2.Point, width float64, colour uint32, dashed bool)
	Circle(centre r2.Point, radius float64, rim, inside uint32)
	// Text draws a line of Go Medium below a point. The alignment is the share of it that lies to the left.
	Text(text string, top r2.Point, size int, alignment float64, colour uint32)
}

// Wrap breaks text into the lines that a pen can draw within some room, and measures the widest. What does not fit ends in an ellipsis.
func Wrap(text string, size int, room float64, mostLines int) (lines []string, width float64) {
	return layout.Fit(text, size, room, mostLines)
}

// A Net is a comb's net, laid out.
type Net struct {
	Size       r2.Point
	Conditions []condnet.ConditionInfo // by number

	layout *layout.Layout
}

// Of lays out a comb's net. A narrow one leaves out the teeth's words.
func Of(comb *condnet.Comb, narrow bool) (*Net, error) {
	net, err := comb.Compile()
	if err != nil {
		return nil, err
	}
	l, err := layout.OfComb(comb, net.Structure(), narrow)
	if err != nil {
		return nil, err
	}
	return &Net{Size: l.Size, Conditions: net.Structure().Conditions, layout: l}, nil
}

// Draw draws the net with no tokens.
func (n *Net) Draw(pen Pen) { n.layout.Draw(pen) }

// DrawToken draws a condition again, as true.
func (n *Net) DrawToken(pen Pen, c condnet.Condition) { n.layout.DrawToken(pen, c) }

// Way gives the points through which a token comes to a condition, and last the condition's own centre.
// That of a mode comes down its spine. Others come through an event, from a condition that has just been left.
func (n *Net) Way(to condnet.Condition, left func(condnet.Condition) bool) []r2.Point {
	return n.layout.Way(to, left)
}
