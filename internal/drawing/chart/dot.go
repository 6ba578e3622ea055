package chart

import (
	"fmt"

	"understudy/condnet/drawing"
	"understudy/condnet/formats"
	"understudy/engines/export"
	"understudy/playback/procedure"
)

func (f *flatNet) dot() []byte {
	return formats.Dot("procedure", export.Notice, headingOf(f.source), "compound=true, nodesep=0.35, ranksep=0.35", func(g *formats.Graph) {
		f.addToGraph(g, &f.source.Net)
	})
}

// addToGraph shows a place that holds a subnet as a cluster.
func (f *flatNet) addToGraph(g *formats.Graph, net *procedure.Net) {
	for _, place := range net.Places() {
		n := placeNode(place, net)
		n.ID = f.placeID(net, place)
		if n.Holds {
			g.Cluster(n.ID, n.Label, drawing.FaintInk, subnetPanel, func() { f.addToGraph(g, net.Subnet(place)) })
		} else {
			g.Node(n)
		}
	}
	for i := range net.Steps {
		step := &net.Steps[i]
		n := stepNode(step)
		n.ID = f.stepID(step)
		g.Node(n)
		for _, place := range step.From {
			for j, end := range f.doors(net, place, func(inner *procedure.Net) []string { return inner.End }) {
				g.Edge(end, n.ID, forwardArc, f.clipped(net, place, "ltail", j))
			}
		}
		for _, place := range step.To {
			for j, start := range f.doors(net, place, func(inner *procedure.Net) []string { return inner.Start }) {
				g.Edge(n.ID, start, forwardArc, f.clipped(net, place, "lhead", j))
			}
		}
	}
}

// doors lists the nodes that stand for a place: itself, or some of its subnet's.
func (f *flatNet) doors(net *procedure.Net, place string, side func(*procedure.Net) []string) (ids []string) {
	inner := net.Subnet(place)
	if inner == nil {
		return []string{f.placeID(net, place)}
	}
	for _, door := range side(inner) {
		ids = append(ids, f.doors(inner, door, side)...)
	}
	return ids
}

// clipped ends the edge of a cluster's first door at its border. Those of the other doors only keep the ranks in order.
func (f *flatNet) clipped(net *procedure.Net, place, attribute string, door int) string {
	switch {
	case net.Subnet(place) == nil:
		return ""
	case door > 0:
		return "style=invis"
	}
	return fmt.Sprintf("%s=cluster_%s, minlen=2", attribute, f.placeID(net, place))
}
