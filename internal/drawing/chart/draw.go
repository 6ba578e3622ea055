package chart

import (
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
)

// Draw draws the chart on white, with no tokens.
func (c *Chart) Draw(pen drawing.Pen) {
	pen.Plate(pt(0, 0), c.Size, 0, white)
	c.drawNet(pen)
}

func (c *Chart) drawNet(pen drawing.Pen) {
	drawn := map[[2]r2.Point]bool{} // arcs that merge would grow darker
	for _, a := range c.arcs {
		drawArc(pen, a.Path, a.Back, drawn)
	}
	for i := range c.Nodes {
		n := &c.Nodes[i]
		group(pen, strings.Join(n.label.whole, "\n"), func() { n.draw(pen) })
	}
}

func drawArc(pen drawing.Pen, path []r2.Point, back bool, drawn map[[2]r2.Point]bool) {
	const width, head = 1.3, 8.0
	colour, last := wordsInk, len(path)-1
	if back {
		colour = accent
	}
	tip, shaft := path[last], path[last-1].Sub(path[last]).Normalize().Mul(head)
	for i, from := range path[:last] {
		to := path[i+1]
		if i+1 == last {
			to = tip.Add(shaft.Mul(0.8))
		}
		if piece := [2]r2.Point{from, to}; !drawn[piece] {
			drawn[piece] = true
			pen.Line(from, to, width, colour, false)
		}
	}
	wing := shaft.Ortho().Mul(0.45)
	pen.Polygon(colour, tip, tip.Add(shaft).Add(wing), tip.Add(shaft).Sub(wing))
}
