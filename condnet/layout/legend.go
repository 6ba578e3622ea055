package layout

import (
	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/condnet/petri"
)

// addLegend explains the symbols in one row along the bottom.
func (l *Layout) addLegend() {
	const shrunk = 0.7
	x, y := netMargin+16, l.Size.Y-legendHeight/2-4
	gap, input, standIn := 28.0, "stimulus or other input", "condition drawn elsewhere"
	if l.narrow {
		gap, input, standIn = 18, "input", "drawn elsewhere"
	}
	explain := func(symbolWidth float64, words string) {
		label := faintWords.Label(words)
		x += symbolWidth + 8
		l.Write(label, drawing.Pt(x, y-label.Size.Y/2))
		x += label.Size.X + gap
	}
	show := func(symbol drawing.Node, words string) {
		symbol.Size = symbol.Size.Mul(shrunk)
		symbol.At = drawing.Pt(x+symbol.Radius(), y)
		l.Nodes = append(l.Nodes, &symbol)
		explain(2*symbol.Radius(), words)
	}
	marked := conditionSymbols[petri.Inner]
	marked.Marked = true
	show(conditionSymbols[petri.Inner], "condition")
	show(marked, "true now")
	show(conditionSymbols[petri.Input], input)
	show(conditionSymbols[petri.Acting], "mode")
	show(eventSymbol, "net event")
	show(standInSymbol, standIn)
	l.Arcs = append(l.Arcs, drawing.Arc{Path: []r2.Point{{X: x, Y: y}, {X: x + 40, Y: y}}, Stroke: readArc})
	explain(40, "read, not used up")
}
