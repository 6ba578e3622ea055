package render

import "github.com/golang/geo/r2"

const (
	barHalfLength = 15.0
	barHalfWidth  = 2.5
	lineHeight    = 14.0
	tokenRadius   = 5.5
)

// A node is a symbol in the picture of a net.
type node struct {
	symbol symbol
	at     r2.Point
	level  bool     // of a bar, which otherwise stands upright
	label  []string // in lines
	side   side
}

type symbol uint8

const (
	innerSymbol symbol = iota
	inputSymbol
	modeSymbol
	standInSymbol
	eventSymbol
)

// A side is where a node has its label.
type side uint8

const (
	rightSide side = iota
	leftSide
	aboveSide
	belowSide
)

func (n *node) radius() float64 {
	return [...]float64{innerSymbol: 14, inputSymbol: 14, modeSymbol: 18, standInSymbol: 7, eventSymbol: barHalfLength}[n.symbol]
}

// height is the room that a node needs in a column, with its label beside it.
func (n *node) height() float64 { return max(2*n.radius(), lineHeight*float64(len(n.label))) + 8 }

func (s *sheet) drawSymbol(n *node, marked bool) {
	switch n.symbol {
	case eventSymbol:
		half := pt(0, barHalfLength)
		if n.level {
			half = half.Ortho()
		}
		s.line(n.at.Sub(half), n.at.Add(half), 2*barHalfWidth, ink)
	case standInSymbol:
		s.circle(n.at, n.radius(), faintInk, 0xe3e7ed)
	case inputSymbol:
		s.circle(n.at, n.radius(), ink, 0xffe9a8)
	case innerSymbol:
		s.circle(n.at, n.radius(), ink, white)
	case modeSymbol:
		fill := rgb(0xd6e6ff)
		if marked {
			fill = 0x7fe0a0
		}
		s.circle(n.at, n.radius(), ink, fill)
		s.circle(n.at, n.radius()-4.5, ink, fill)
	}
	if marked {
		s.disc(n.at, tokenRadius, 0)
	}
}

func (s *sheet) drawNode(n *node) {
	s.drawSymbol(n, false)
	colour, gap, height := ink, n.radius()+6, lineHeight*float64(len(n.label))
	if n.symbol == eventSymbol || n.symbol == standInSymbol {
		colour = faintInk
	}
	offset, alignment := pt(gap, -height/2), 0.0
	switch n.side {
	case leftSide:
		offset.X, alignment = -gap, 1
	case aboveSide:
		offset, alignment = pt(0, 3-gap-height), 0.5
	case belowSide:
		offset, alignment = pt(0, gap-4), 0.5
	}
	for i, line := range n.label {
		s.text(line, n.at.Add(offset).Add(pt(0, lineHeight*float64(i))), smallTextSize, alignment, colour)
	}
}
