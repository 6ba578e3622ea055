package formats

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/drawing"
	"understudy/condnet/layout"
	"understudy/condnet/petri"
)

var (
	dotTitle     = drawing.Style{Size: 20, Ink: drawing.Ink, Room: 320, MostLines: 2}
	dotToothName = drawing.Style{Size: 15, Ink: drawing.Ink, Room: 240, MostLines: 3}
	dotCondition = drawing.Style{Size: 11, Ink: drawing.Ink, Room: 175, MostLines: 12}
	dotEvent     = drawing.Style{Size: 11, Ink: drawing.White, Room: 175, MostLines: 1}
	dotStandIn   = drawing.Style{Size: 9, Ink: drawing.Ink}
)

// A tooth has three ranks.
const (
	needsRank = iota
	eventsRank
	setsRank
)

// A dotNode is a node of the picture, with a label that is written for Graphviz.
type dotNode struct {
	drawing.Node
	petri.Place
	rank       int
	attributes string
}

// Dot writes the net for Graphviz. Each tooth is a cluster, below the more urgent ones.
func (n *Net) Dot() []byte {
	return Dot(n.stem, n.heading, dotTitle.Label(n.name), "newrank=true, nodesep=0.25, ranksep=0.55", func(g *Graph) {
		nodes := n.dotNodes()
		n.dotTeeth(g, nodes)
		for _, arc := range n.layout.Arcs {
			switch {
			case arc.From == nil: // of the legend
			case arc.Dashed && nodes[arc.From].rank == needsRank: // it stands straight above its event
				g.Edge(arc.From.ID, arc.To.ID, arc.Stroke, "weight=8")
			default:
				g.Edge(arc.From.ID, arc.To.ID, arc.Stroke)
			}
		}
	})
}

func (n *Net) dotNodes() map[*drawing.Node]*dotNode {
	nodes := map[*drawing.Node]*dotNode{}
	add := func(node *drawing.Node, place petri.Place, rank int, label drawing.Label) *dotNode {
		nodes[node] = &dotNode{Node: *node, Place: place, rank: rank}
		nodes[node].Label = label
		return nodes[node]
	}
	for c, info := range n.Conditions {
		label, rank := dotCondition.Label(info.Name), setsRank
		if info.Role == petri.Inner && info.Channel == "" && info.Tooth != "" { // its cluster names the tooth
			label = dotCondition.Label(info.Part)
		}
		if info.Marked {
			label.AddLine(dotCondition, "●")
		}
		if info.Role == petri.Input || info.Part == "spine" {
			rank = needsRank
		}
		add(n.layout.Conditions[c], info.Place, rank, label)
	}
	for i, e := range n.Events {
		add(n.layout.Events[i], e.Place, eventsRank, dotEvent.Label(e.Part))
	}
	for use, node := range n.layout.StandIns {
		e, rank := n.Events[use.Event], needsRank
		if slices.Contains(e.Post, use.Condition) {
			rank = setsRank
		}
		var label drawing.Label
		for _, line := range node.Label.Lines {
			label.AddLine(dotStandIn, line.Text)
		}
		add(node, e.Place, rank, label).attributes = "height=0.22, stands_for=" + n.conditionIDs[use.Condition]
	}
	return nodes
}

// dotTeeth also keeps the clusters in order and in line, by invisible edges.
func (n *Net) dotTeeth(g *Graph, nodes map[*drawing.Node]*dotNode) {
	var above *dotNode
	ranks := map[string][3][]*dotNode{} // by tooth
	for _, drawn := range n.layout.Nodes {
		switch node := nodes[drawn]; {
		case node == nil: // of the legend
		case node.Part == "recall" || node.Part == "phase" || node.Part == "new tick":
			g.Node(&node.Node)
			above = node
		default:
			own := ranks[node.Tooth]
			own[node.rank] = append(own[node.rank], node)
			ranks[node.Tooth] = own
		}
	}
	for _, tooth := range append(slices.Clone(n.comb.Teeth), combs.Tooth{Name: "otherwise"}) {
		g.Cluster(n.toothIDs[tooth.ID], dotToothName.Label(tooth.Name), layout.RowColour, layout.RowColour, func() {
			for _, rank := range ranks[tooth.ID] {
				g.block("{ rank=same", "}", func() {
					for _, node := range rank {
						g.Node(&node.Node, node.attributes)
					}
				})
			}
		})
		if needs, sets := ranks[tooth.ID][needsRank], ranks[tooth.ID][setsRank]; len(needs) > 0 {
			g.line("%s -> %s [style=invis, weight=100]", above.ID, needs[len(needs)-1].ID)
			above = sets[len(sets)-1]
		}
	}
}
