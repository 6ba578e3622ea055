package formats

import (
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet"
	"understudy/condnet/layout"
)

// SVG draws the net as the studio does, with its marking at the start.
func (n *Net) SVG() []byte {
	return Picture(n.name, n.heading, n.layout.Size, func(pen layout.Pen) {
		n.layout.Draw(pen)
		for c, info := range n.Conditions {
			if info.Marked {
				n.layout.DrawToken(pen, condnet.Condition(c))
			}
		}
	})
}

// Picture writes any drawing as SVG.
func Picture(title, heading string, size r2.Point, draw func(layout.Pen)) []byte {
	pen := svgPen{newXML(heading)}
	width, height := pixels(size.X), pixels(size.Y)
	pen.element(tag{"svg", "xmlns", "http://www.w3.org/2000/svg", "version", "1.1", "width", width, "height", height,
		"viewBox", "0 0 " + width + " " + height,
		"font-family", "'Go Medium', Helvetica, Arial, 'Liberation Sans', sans-serif"}, func() {
		pen.leaf(tag{"title"}, title)
		draw(pen)
	})
	return pen.Bytes()
}

type svgPen struct{ *text }

func (p svgPen) Group(title string, draw func()) {
	p.element(tag{"g"}, func() {
		if title != "" {
			p.leaf(tag{"title"}, title)
		}
		draw()
	})
}

func (p svgPen) Plate(topLeft, bottomRight r2.Point, rounding float64, fill uint32) {
	size := bottomRight.Sub(topLeft)
	p.empty(tag{"rect", "x", pixels(topLeft.X), "y", pixels(topLeft.Y), "width", pixels(size.X), "height", pixels(size.Y),
		"rx", pixels(rounding), "fill", colour(fill)})
}

func (p svgPen) Polygon(fill uint32, corners ...r2.Point) {
	var points []string
	for _, corner := range corners {
		points = append(points, pixels(corner.X)+","+pixels(corner.Y))
	}
	p.empty(tag{"polygon", "points", strings.Join(points, " "), "fill", colour(fill)})
}

func (p svgPen) Line(from, to r2.Point, width float64, stroke uint32, dashed bool) {
	line := tag{"line", "x1", pixels(from.X), "y1", pixels(from.Y), "x2", pixels(to.X), "y2", pixels(to.Y), "stroke",
		colour(stroke), "stroke-width", pixels(width)}
	if dashed {
		line = append(line, "stroke-dasharray", "5 4")
	}
	p.empty(line)
}

func (p svgPen) Circle(centre r2.Point, radius float64, rim, inside uint32) {
	const rimWidth = 1.5
	p.empty(tag{"circle", "cx", pixels(centre.X), "cy", pixels(centre.Y), "r", pixels(radius - rimWidth/2), "fill",
		colour(inside), "stroke", colour(rim), "stroke-width", pixels(rimWidth)})
}

func (p svgPen) Text(words string, top r2.Point, size int, alignment float64, fill uint32) {
	const ascent, shrunk = 0.92, 0.95 // the layout measures Go Medium, and a viewer may have only a wider font
	if words != "" {
		p.leaf(tag{"text", "x", pixels(top.X), "y", pixels(top.Y + ascent*float64(size)), "font-size", pixels(shrunk * float64(size)),
			"text-anchor", map[float64]string{0.5: "middle", 1: "end"}[alignment], "fill", colour(fill)}, words)
	}
}
