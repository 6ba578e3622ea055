package render

import (
	"errors"
	"image"
	"math"
	"slices"

	"understudy/condnet"
)

const (
	faintInk  rgb = 0x66748a
	rowColour rgb = 0xf3f5f9
)

// A NetPicture shows the net that a comb compiles to, in the notation of Del Bimbo, Vicario and Zingoni.
type NetPicture struct {
	layout *netLayout
	blank  *image.RGBA // without tokens
	scale  float64
}

// NewNetPicture lays out a comb's net. At scale 1 a comb with one channel is about 1000 pixels
// wide; 2 suits dense screens. A very large comb is drawn at a smaller scale than asked.
func NewNetPicture(comb *condnet.Comb, scale float64) (*NetPicture, error) {
	return newNetPicture(comb, false, func(float64) float64 { return scale })
}

// NewNarrowNetPicture leaves out the teeth's words, for a panel. It asks for the scale, and tells the width at scale 1.
func NewNarrowNetPicture(comb *condnet.Comb, scaleFor func(width float64) float64) (*NetPicture, error) {
	return newNetPicture(comb, true, scaleFor)
}

func newNetPicture(comb *condnet.Comb, narrow bool, scaleFor func(width float64) float64) (*NetPicture, error) {
	net, err := comb.Compile()
	if err != nil {
		return nil, err
	}
	s := &sheet{letters: new(lettering), scale: 1}
	l := layOutNet(comb, net.Structure(), s.letters, narrow)
	if len(l.conditions) != len(l.net.Conditions) || slices.ContainsFunc(l.arcs, func(a arc) bool { return a.isLoose() }) {
		return nil, errors.New("the net cannot be drawn as a comb; give each tooth an id of its own")
	}
	if scale := scaleFor(l.size.X); scale > 0 {
		s.scale = max(0.25, min(8, scale))
	}
	const mostPixels = 32 << 20
	s.scale = min(s.scale, math.Sqrt(mostPixels/(l.size.X*l.size.Y)))
	s.RGBA = image.NewRGBA(image.Rectangle{Max: s.pixel(l.size)})
	s.drawNet(l)
	return &NetPicture{layout: l, blank: s.RGBA, scale: s.scale}, nil
}

// Draw returns a new image with a token in each marked condition. Give it the Marked method
// of an automaton that runs the same comb, or nil for the marking at the start.
func (p *NetPicture) Draw(marked func(condnet.Condition) bool) *image.RGBA {
	s := &sheet{RGBA: &image.RGBA{Pix: slices.Clone(p.blank.Pix), Stride: p.blank.Stride, Rect: p.blank.Rect}, scale: p.scale}
	for i, info := range p.layout.net.Conditions {
		if c := condnet.Condition(i); marked == nil && info.Marked || marked != nil && marked(c) {
			s.drawSymbol(p.layout.conditions[c], true)
		}
	}
	return s.RGBA
}

func (s *sheet) drawNet(l *netLayout) {
	s.plate(pt(0, 0), l.size, 0, white)
	heading := func(text string, size int) string { return shortened(s.letters.face(size), text, headingWidth) }
	name := pt(l.spineX(0)+20, 8)
	if !l.narrow {
		name = pt(netMargin+16, 16)
		s.text(heading(l.title, 22), pt(netMargin+16, 24), 22, 0, ink)
	}
	for i, channel := range l.channels {
		s.text(heading(channel+" channel", 14), pt(l.spineX(i), 31), 14, 0.5, accent)
	}
	for _, row := range l.rows {
		s.plate(pt(netMargin, row.top), pt(l.size.X-netMargin, row.bottom), 10, rowColour)
		for i, line := range row.name {
			s.text(line, name.Add(pt(0, row.top+22*float64(i))), nameTextSize, 0, ink)
		}
		for i, line := range row.words {
			s.text(line, pt(netMargin+16, row.wordsTop()+18*float64(i)), labelTextSize, 0, ink.mix(faintInk, whole/2))
		}
	}
	for i := range l.arcs {
		s.drawArc(&l.arcs[i])
	}
	for _, n := range l.nodes {
		s.drawNode(n)
	}
	s.drawLegend(l.size.Y-legendHeight/2-4, l.narrow)
}

func (s *sheet) drawLegend(y float64, narrow bool) {
	x, gap, input, standIn := netMargin+16, 28.0, "stimulus or other input", "condition drawn elsewhere"
	if narrow {
		gap, input, standIn = 18, "input", "drawn elsewhere"
	}
	explain := func(symbolWidth float64, words string) {
		x += symbolWidth + 8
		x += s.text(words, pt(x, y-lineHeight/2), smallTextSize, 0, faintInk) + gap
	}
	const shrunk = 0.7
	small := &sheet{RGBA: s.RGBA, scale: s.scale * shrunk}
	for _, entry := range []struct {
		symbol symbol
		marked bool
		words  string
	}{
		{innerSymbol, false, "condition"}, {innerSymbol, true, "true now"}, {inputSymbol, false, input},
		{modeSymbol, false, "mode"}, {eventSymbol, false, "net event"}, {standInSymbol, false, standIn},
	} {
		n := node{symbol: entry.symbol}
		width := 2 * shrunk * n.radius()
		n.at = pt(x+width/2, y).Mul(1 / shrunk)
		small.drawSymbol(&n, entry.marked)
		explain(width, entry.words)
	}
	s.drawArc(&arc{from: &node{at: pt(x-15, y)}, to: &node{at: pt(x+55, y)}, reads: true})
	explain(40, "read, not used up")
}
