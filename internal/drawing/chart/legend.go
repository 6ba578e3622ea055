package chart

import (
	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
)

func legend() *drawing.Net {
	const rowHeight, middle, wordsAt = 34, 22, 56
	picture := &drawing.Net{Size: drawing.Pt(sideRoom, 12*rowHeight)}
	picture.Write(headingWords.Label("Legend"), drawing.Pt(0, 0))
	centre := drawing.Pt(middle, 8)
	explain := func(words string) {
		centre.Y += rowHeight
		picture.Write(style(12, drawing.WordsInk, sideRoom, 1).Label(words), drawing.Pt(wordsAt, centre.Y-8))
	}
	show := func(n drawing.Node, words string) {
		explain(words)
		n.At = centre
		picture.Nodes = append(picture.Nodes, &n)
	}
	step := func(sort string) drawing.Node {
		return drawing.Node{Shape: drawing.Card, Size: drawing.Pt(40, 22), Fill: stepFills[sort]}
	}
	sample := func(ink drawing.Colour, words string) {
		explain(words)
		label := style(12, ink, wordsAt, 1).Label("words")
		picture.Write(label, centre.Sub(drawing.Pt(label.Size.X/2, 8)))
	}
	place := drawing.Pt(24, 24)
	show(drawing.Node{Size: place, Fill: drawing.White}, "A place, where a token waits")
	show(drawing.Node{Size: place, Fill: startFill}, "It has a token at the start")
	show(drawing.Node{Size: place, Fill: drawing.White, Ringed: true}, "The net ends when all of these have one")
	show(drawing.Node{Size: drawing.Pt(32, 32), Fill: subnetFill, Holds: true}, "It holds a subnet, which must end first")
	show(step("action"), "An actor's step: action → target · by assignment")
	show(step("condition"), "A step that waits for a condition")
	show(step("automatic"), "An automatic step")
	show(step("skip"), "A way round steps that may be left out")
	explain("A way back, in a loop")
	picture.Arcs = []drawing.Arc{{Path: []r2.Point{{X: middle, Y: centre.Y + 12}, {X: middle, Y: centre.Y - 12}}, Stroke: backArc}}
	sample(continuumInk, "Who may go on after a step")
	sample(effectInk, "What a step does")
	return picture
}
