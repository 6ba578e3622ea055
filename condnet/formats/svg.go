package formats

import (
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/condnet/petri"
)

// SVG draws the net as the studio does, with its marking at the start.
func (n *Net) SVG() []byte {
	picture := n.layout.Net
	picture.Nodes = slices.Clip(picture.Nodes)
	for c, info := range n.Conditions {
		if info.Marked {
			picture.Nodes = append(picture.Nodes, n.layout.Token(petri.Condition(c)))
		}
	}
	return SVG(n.name, n.heading, &picture)
}

// SVG writes the picture of any net.
func SVG(title, heading string, picture *drawing.Net) []byte {
	pen := svgPen{newXML(heading)}
	width, height := pixels(picture.Size.X), pixels(picture.Size.Y)
	pen.element(tag{"svg", "xmlns", "http://www.w3.org/2000/svg", "version", "1.1", "width", width, "height", height,
		"viewBox", "0 0 " + width + " " + height,
		"font-family", "'Go Medium', Helvetica, Arial, 'Liberation Sans', sans-serif"}, func() {
		pen.leaf(tag{"title"}, title)
		picture.Draw(pen)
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

func (p svgPen) Plate(area r2.Rect, rounding float64, fill drawing.Colour) {
	topLeft, size := area.Lo(), area.Size()
	p.empty(tag{"rect", "x", pixels(topLeft.X), "y", pixels(topLeft.Y), "width", pixels(size.X), "height", pixels(size.Y),
		"rx", pixels(rounding), "fill", fill.String()})
}

func (p svgPen) Polygon(fill drawing.Colour, corners ...r2.Point) {
	var points []string
	for _, corner := range corners {
		points = append(points, pixels(corner.X)+","+pixels(corner.Y))
	}
	p.empty(tag{"polygon", "points", strings.Join(points, " "), "fill", fill.String()})
}

func (p svgPen) Line(from, to r2.Point, width float64, stroke drawing.Colour, dashed bool) {
	line := tag{"line", "x1", pixels(from.X), "y1", pixels(from.Y), "x2", pixels(to.X), "y2", pixels(to.Y), "stroke",
		stroke.String(), "stroke-width", pixels(width)}
	if dashed {
		line = append(line, "stroke-dasharray", pixels(drawing.DashLength)+" "+pixels(drawing.DashGap))
	}
	p.empty(line)
}

func (p svgPen) Circle(centre r2.Point, radius float64, rim, inside drawing.Colour) {
	p.empty(tag{"circle", "cx", pixels(centre.X), "cy", pixels(centre.Y), "r", pixels(radius - drawing.RimWidth/2), "fill",
		inside.String(), "stroke", rim.String(), "stroke-width", pixels(drawing.RimWidth)})
}

func (p svgPen) Text(words string, top r2.Point, size int, alignment float64, fill drawing.Colour) {
	const ascent, shrunk = 0.92, 0.95 // the layout measures Go Medium, and a viewer may have only a wider font
	if words != "" {
		p.leaf(tag{"text", "x", pixels(top.X), "y", pixels(top.Y + ascent*float64(size)), "font-size", pixels(shrunk * float64(size)),
			"text-anchor", map[float64]string{0.5: "middle", 1: "end"}[alignment], "fill", fill.String()}, words)
	}
}
