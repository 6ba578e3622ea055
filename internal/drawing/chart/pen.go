package chart

import (
	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
)

// group tells a pen that cares which shapes belong together, and their words in full.
func group(pen drawing.Pen, words string, draw func()) {
	if grouper, is := pen.(interface{ Group(string, func()) }); is {
		grouper.Group(words, draw)
	} else {
		draw()
	}
}

// A shifted pen has its origin elsewhere.
type shifted struct {
	pen drawing.Pen
	by  r2.Point
}

func (s shifted) Group(words string, draw func()) { group(s.pen, words, draw) }

func (s shifted) Plate(topLeft, bottomRight r2.Point, rounding float64, colour uint32) {
	s.pen.Plate(topLeft.Add(s.by), bottomRight.Add(s.by), rounding, colour)
}

func (s shifted) Polygon(colour uint32, corners ...r2.Point) {
	s.pen.Polygon(colour, each(corners, s.by.Add)...)
}

func (s shifted) Line(from, to r2.Point, width float64, colour uint32, dashed bool) {
	s.pen.Line(from.Add(s.by), to.Add(s.by), width, colour, dashed)
}

func (s shifted) Circle(centre r2.Point, radius float64, rim, inside uint32) {
	s.pen.Circle(centre.Add(s.by), radius, rim, inside)
}

func (s shifted) Text(text string, top r2.Point, size int, alignment float64, colour uint32) {
	s.pen.Text(text, top.Add(s.by), size, alignment, colour)
}
