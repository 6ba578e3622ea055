package drawing

import (
	"fmt"

	"github.com/golang/geo/r2"
)

// A Colour is opaque, and written 0xRRGGBB.
type Colour uint32

// The colours that all nets share.
const (
	Ink      Colour = 0x1d2633
	WordsInk Colour = 0x414d5e
	FaintInk Colour = 0x66748a
	Accent   Colour = 0x2f7df6
	White    Colour = 0xffffff
)

func (c Colour) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// Sizes that every pen keeps to, in pixels at scale 1.
const (
	RimWidth   = 1.5
	DashLength = 5.0
	DashGap    = 4.0
)

// A Pen draws flat shapes, with y growing downwards.
type Pen interface {
	Plate(area r2.Rect, rounding float64, colour Colour)
	Polygon(colour Colour, corners ...r2.Point)
	Line(from, to r2.Point, width float64, colour Colour, dashed bool)
	Circle(centre r2.Point, radius float64, rim, inside Colour)
	// Text draws one line below a point. The alignment is the share of it that lies to the left.
	Text(text string, top r2.Point, size int, alignment float64, colour Colour)
	// Group calls draw. A pen that can show a tooltip gives one to those shapes.
	Group(tooltip string, draw func())
}

// Pt makes a point.
func Pt(x, y float64) r2.Point { return r2.Point{X: x, Y: y} }
