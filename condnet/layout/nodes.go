package layout

import (
	"github.com/golang/geo/r2"

	"understudy/condnet"
)

const (
	barHalfLength = 15.0
	barHalfWidth  = 2.5
	lineHeight    = 14.0
	tokenRadius   = 5.5
)

// A Node is a symbol in the picture of a net. A stand-in has both its condition and the event that it serves.
type Node struct {
	Symbol    Symbol
	Condition condnet.Condition
	Event     int
	Name      string
	At        r2.Point
	Level     bool     // of a bar, which otherwise stands upright
	Label     []string // in lines
	Side      Side

	nudge float64 // moves the label sideways, clear of arcs
}

// A Symbol is what a node looks like.
type Symbol uint8

// The symbols.
const (
	InnerSymbol Symbol = iota
	InputSymbol
	ModeSymbol
	StandInSymbol
	EventSymbol
)

// Fill is the colour inside the symbol.
func (s Symbol) Fill() uint32 {
	return [...]uint32{InnerSymbol: white, InputSymbol: 0xffe9a8, ModeSymbol: 0xd6e6ff, StandInSymbol: 0xe3e7ed, EventSymbol: Ink}[s]
}

// A Side is where a node has its label.
type Side uint8

// The sides.
const (
	RightSide Side = iota
	LeftSide
	AboveSide
	BelowSide
)

// Radius is that of a circle, or half the length of a bar.
func (n *Node) Radius() float64 {
	return [...]float64{InnerSymbol: 14, InputSymbol: 14, ModeSymbol: 18, StandInSymbol: 7, EventSymbol: barHalfLength}[n.Symbol]
}

// height is the room that a node needs in a column, with its label beside it.
func (n *Node) height() float64 { return max(2*n.Radius(), lineHeight*float64(len(n.Label))) + 8 }

// draw draws the symbol, at a share of its size.
func (n *Node) draw(pen Pen, share float64, marked bool) {
	radius, fill := share*n.Radius(), n.Symbol.Fill()
	switch n.Symbol {
	case EventSymbol:
		half := pt(0, radius)
		if n.Level {
			half = half.Ortho()
		}
		pen.Line(n.At.Sub(half), n.At.Add(half), 2*share*barHalfWidth, fill, false)
	case StandInSymbol:
		pen.Circle(n.At, radius, FaintInk, fill)
	case ModeSymbol:
		if marked {
			fill = 0x7fe0a0
		}
		pen.Circle(n.At, radius, Ink, fill)
		pen.Circle(n.At, radius-4.5*share, Ink, fill)
	default:
		pen.Circle(n.At, radius, Ink, fill)
	}
	if marked {
		pen.Circle(n.At, share*tokenRadius, 0, 0)
	}
}

func (n *Node) drawLabel(pen Pen) {
	colour, gap, height := Ink, n.Radius()+6, lineHeight*float64(len(n.Label))
	if n.Symbol == EventSymbol || n.Symbol == StandInSymbol {
		colour = FaintInk
	}
	offset, alignment := pt(gap, -height/2), 0.0
	switch n.Side {
	case LeftSide:
		offset.X, alignment = -gap, 1
	case AboveSide:
		offset, alignment = pt(0, 3-gap-height), 0.5
	case BelowSide:
		offset, alignment = pt(0, gap-4), 0.5
	}
	for i, line := range n.Label {
		pen.Text(line, n.At.Add(offset).Add(pt(n.nudge, lineHeight*float64(i))), smallTextSize, alignment, colour)
	}
}
