package chart

import (
	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
)

const legendRow, legendHeight = 34.0, 12 * legendRow

func drawLegend(pen drawing.Pen) {
	const middle, wordsAt = 22, 56
	pen.Text("Legend", pt(0, 0), headingWords.size, 0, ink)
	centre := pt(middle, 8)
	explain := func(words string) {
		centre.Y += legendRow
		pen.Text(words, pt(wordsAt, centre.Y-8), 12, 0, wordsInk)
	}
	place, holder, step := pt(24, 24), pt(32, 32), pt(40, 22)
	for _, entry := range []struct {
		Node
		size  r2.Point
		words string
	}{
		{Node{fill: white}, place, "A place, where a token waits"},
		{Node{fill: startFill}, place, "It has a token at the start"},
		{Node{fill: white, end: true}, place, "The net ends when all of these have one"},
		{Node{fill: subnetFill, holds: true}, holder, "It holds a subnet, which must end first"},
		{Node{IsStep: true, fill: stepFills["action"]}, step, "An actor's step: action → target · by assignment"},
		{Node{IsStep: true, fill: stepFills["condition"]}, step, "A step that waits for a condition"},
		{Node{IsStep: true, fill: stepFills["automatic"]}, step, "An automatic step"},
		{Node{IsStep: true, fill: stepFills["skip"]}, step, "A way round steps that may be left out"},
	} {
		explain(entry.words)
		entry.Box = r2.RectFromCenterSize(centre, entry.size)
		entry.draw(pen)
	}
	explain("A way back, in a loop")
	drawArc(pen, []r2.Point{centre.Add(pt(0, 12)), centre.Sub(pt(0, 12))}, true, map[[2]r2.Point]bool{})
	explain("Who may go on after a step")
	pen.Text("words", centre.Sub(pt(0, 8)), 12, 0.5, continuumInk)
	explain("What a step does")
	pen.Text("words", centre.Sub(pt(0, 8)), 12, 0.5, effectInk)
}
