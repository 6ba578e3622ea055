package render

import "github.com/golang/geo/r2"

func pt(x, y float64) r2.Point { return r2.Point{X: x, Y: y} }

// A netPen draws a net on a sheet.
type netPen struct{ *sheet }

func (p netPen) Plate(topLeft, bottomRight r2.Point, rounding float64, colour uint32) {
	p.plate(topLeft, bottomRight, rounding, rgb(colour))
}

func (p netPen) Polygon(colour uint32, corners ...r2.Point) { p.fill(rgb(colour), corners...) }

func (p netPen) Line(from, to r2.Point, width float64, colour uint32, dashed bool) {
	if dashed {
		p.dashes(to, from, width, rgb(colour))
	} else {
		p.line(from, to, width, rgb(colour))
	}
}

func (p netPen) Circle(centre r2.Point, radius float64, rim, inside uint32) {
	p.circle(centre, radius, rgb(rim), rgb(inside))
}

func (p netPen) Text(text string, top r2.Point, size int, alignment float64, colour uint32) {
	p.text(text, top, size, alignment, rgb(colour))
}
