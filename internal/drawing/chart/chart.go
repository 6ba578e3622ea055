package chart

import (
	"cmp"
	"slices"

	"understudy/condnet/drawing"
	"understudy/internal/drawing/chart/internal/layered"
	"understudy/playback/procedure"
)

var (
	forwardArc = drawing.Stroke{Ink: drawing.WordsInk}
	backArc    = drawing.Stroke{Ink: drawing.Accent}
)

// Of lays out from the top down the net that a path of places leads to, sound or not. The picture is empty if there is none.
// Its nodes are the places as Net.Places lists them, and then the steps.
func Of(p *procedure.Procedure, path ...string) *drawing.Net {
	return ofNet(cmp.Or(p.Subnet(path...), new(procedure.Net)))
}

func ofNet(net *procedure.Net) *drawing.Net {
	var (
		picture drawing.Net
		nodes   []layered.Node
		arcs    []layered.Arc
	)
	numbers := map[string]int{}
	for i, place := range net.Places() {
		n := placeNode(place, net)
		numbers[place] = i
		picture.Nodes = append(picture.Nodes, n)
		nodes = append(nodes, layered.Node{Size: n.Size, Label: n.Label.Size.Add(drawing.Pt(labelGap, 0)),
			Place: true, Start: slices.Contains(net.Start, place), End: n.Ringed})
	}
	for i := range net.Steps {
		step, at := &net.Steps[i], len(nodes)
		picture.Nodes = append(picture.Nodes, stepNode(step))
		nodes = append(nodes, layered.Node{Size: picture.Nodes[at].Size})
		for j, place := range step.From {
			if !slices.Contains(step.From[:j], place) {
				arcs = append(arcs, layered.Arc{From: numbers[place], To: at})
			}
		}
		for j, place := range step.To {
			if !slices.Contains(step.To[:j], place) {
				arcs = append(arcs, layered.Arc{From: at, To: numbers[place]})
			}
		}
	}
	picture.Size = layered.Lay(nodes, arcs)
	for i, n := range nodes {
		picture.Nodes[i].At = n.At
	}
	for _, a := range arcs {
		arc := drawing.Arc{From: picture.Nodes[a.From], To: picture.Nodes[a.To], Path: a.Path, Stroke: forwardArc}
		if a.Back {
			arc.Stroke = backArc
		}
		picture.Arcs = append(picture.Arcs, arc)
	}
	return &picture
}
