package layout

import (
	"github.com/golang/geo/r2"

	"understudy/condnet"
)

// Colours, as 0xRRGGBB.
const (
	Ink       uint32 = 0x1d2633
	FaintInk  uint32 = 0x66748a
	Accent    uint32 = 0x2f7df6
	RowColour uint32 = 0xf3f5f9
	wordsInk  uint32 = 0x414d5e
	white     uint32 = 0xffffff
)

// A Pen is as package drawing describes it.
type Pen interface {
	Plate(topLeft, bottomRight r2.Point, rounding float64, colour uint32)
	Polygon(colour uint32, corners ...r2.Point)
	Line(from, to r2.Point, width float64, colour uint32, dashed bool)
	Circle(centre r2.Point, radius float64, rim, inside uint32)
	Text(text string, top r2.Point, size int, alignment float64, colour uint32)
}

// group tells a pen that cares which shapes belong together, and their words in full.
func group(pen Pen, title string, draw func()) {
	if grouper, is := pen.(interface{ Group(string, func()) }); is {
		grouper.Group(title, draw)
	} else {
		draw()
	}
}

// Draw draws the net with no tokens.
func (l *Layout) Draw(pen Pen) {
	pen.Plate(pt(0, 0), l.Size, 0, white)
	name := pt(l.spineX(0)+20, 8)
	if !l.narrow {
		name = pt(netMargin+16, 16)
		pen.Text(l.letters.shortened(l.Title, 22, headingWidth), pt(netMargin+16, 24), 22, 0, Ink)
	}
	for i, channel := range l.channels {
		pen.Text(l.letters.shortened(channel+" channel", 14, headingWidth), pt(l.spineX(i), 31), 14, 0.5, Accent)
	}
	for _, row := range l.rows {
		pen.Plate(pt(netMargin, row.top), pt(l.Size.X-netMargin, row.bottom), 10, RowColour)
		group(pen, row.whole, func() {
			for i, line := range row.name {
				pen.Text(line, name.Add(pt(0, row.top+22*float64(i))), nameTextSize, 0, Ink)
			}
			for i, line := range row.words {
				pen.Text(line, pt(netMargin+16, row.wordsTop()+18*float64(i)), labelTextSize, 0, wordsInk)
			}
		})
	}
	for i := range l.Arcs {
		l.Arcs[i].draw(pen)
	}
	for _, n := range l.Nodes {
		group(pen, n.Name, func() {
			n.draw(pen, 1, false)
			n.drawLabel(pen)
		})
	}
	l.drawLegend(pen)
}

// DrawToken draws a condition again, as true.
func (l *Layout) DrawToken(pen Pen, c condnet.Condition) {
	n := l.Conditions[c]
	group(pen, n.Name, func() { n.draw(pen, 1, true) })
}

func (l *Layout) drawLegend(pen Pen) {
	x, y, gap, input, standIn := netMargin+16, l.Size.Y-legendHeight/2-4, 28.0, "stimulus or other input", "condition drawn elsewhere"
	if l.narrow {
		gap, input, standIn = 18, "input", "drawn elsewhere"
	}
	explain := func(symbolWidth float64, words string) {
		x += symbolWidth + 8
		pen.Text(words, pt(x, y-lineHeight/2), smallTextSize, 0, FaintInk)
		x += l.letters.width(words, smallTextSize) + gap
	}
	const shrunk = 0.7
	for _, entry := range []struct {
		symbol Symbol
		marked bool
		words  string
	}{
		{InnerSymbol, false, "condition"}, {InnerSymbol, true, "true now"}, {InputSymbol, false, input},
		{ModeSymbol, false, "mode"}, {EventSymbol, false, "net event"}, {StandInSymbol, false, standIn},
	} {
		n := Node{Symbol: entry.symbol}
		width := 2 * shrunk * n.Radius()
		n.At = pt(x+width/2, y)
		n.draw(pen, shrunk, entry.marked)
		explain(width, entry.words)
	}
	(&Arc{From: &Node{At: pt(x-15, y)}, To: &Node{At: pt(x+55, y)}, Reads: true}).draw(pen)
	explain(40, "read, not used up")
}

func (a *Arc) draw(pen Pen) {
	colour, width, head := Ink, 1.3, 8.0
	switch {
	case a.Reads:
		colour = FaintInk
	case a.Spine:
		colour, width, head = Accent, 3.5, 12
	}
	path := a.Path()
	last := len(path) - 1
	tip, back := path[last], path[last-1].Sub(path[last]).Normalize().Mul(head)
	path[last] = tip.Add(back.Mul(0.9))
	for i := range last {
		pen.Line(path[i], path[i+1], width, colour, a.Reads)
	}
	wing := back.Ortho().Mul(0.42)
	pen.Polygon(colour, tip, tip.Add(back).Add(wing), tip.Add(back).Sub(wing))
}
