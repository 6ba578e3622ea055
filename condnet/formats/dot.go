package formats

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/layout"
	"understudy/internal/base/spelling"
)

// Graphviz reads both backslashes and HTML's entities in a label.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

func dotString(lines ...string) string {
	return `"` + dotEscapes.Replace(visible(strings.Join(lines, "\n"))) + `"`
}

const mostDotLines = 12

// Dot writes the net for Graphviz. Each tooth is a cluster, below the more urgent ones.
func (n *Net) Dot() []byte {
	t := new(text)
	t.line("// %s", spelling.Line(n.heading))
	t.block(fmt.Sprintf("digraph %q {", n.stem), "}", func() {
		t.line(`graph [label=%s, labelloc=t, labeljust=l, fontname=Helvetica, fontsize=20, newrank=true, nodesep=0.25, ranksep=0.55, pad=0.2]`,
			dotString(n.layout.Wrap(n.name, 2)...))
		t.line(`node [fontname=Helvetica, fontsize=11, style=filled, color=%q, margin=0.04, width=0.5, height=0.4]`, colour(layout.Ink))
		t.line(`edge [color=%q, arrowsize=0.7]`, colour(layout.Ink))
		n.dotTeeth(t)
		for _, arc := range n.layout.Arcs {
			t.line("%s -> %s%s", n.dotID(arc.From), n.dotID(arc.To), dotStyle(arc))
		}
	})
	return t.Bytes()
}

func (n *Net) dotNodes(t *text, nodes []*layout.Node) {
	for _, node := range nodes {
		t.line("%s [%s]", n.dotID(node), n.dotLook(node))
	}
}

func (n *Net) placeOf(node *layout.Node) condnet.Place {
	if node.Symbol == layout.EventSymbol || node.Symbol == layout.StandInSymbol {
		return n.Events[node.Event].Place
	}
	return n.Conditions[node.Condition].Place
}

// rankOf gives a tooth three ranks: what its events need, the events, and what they set.
func (n *Net) rankOf(node *layout.Node) int {
	switch {
	case node.Symbol == layout.EventSymbol:
		return 1
	case node.Symbol == layout.StandInSymbol && !slices.Contains(n.Events[node.Event].Post, node.Condition),
		node.Symbol == layout.InputSymbol, n.placeOf(node).Part == "spine":
		return 0
	}
	return 2
}

// dotTeeth also keeps the clusters in order and in line, by invisible edges.
func (n *Net) dotTeeth(t *text) {
	var shared []*layout.Node
	ranks := map[string][3][]*layout.Node{}
	for _, node := range n.layout.Nodes {
		if place := n.placeOf(node); slices.Contains([]string{"recall", "phase", "new tick"}, place.Part) {
			shared = append(shared, node)
		} else {
			row := ranks[place.Tooth]
			row[n.rankOf(node)] = append(row[n.rankOf(node)], node)
			ranks[place.Tooth] = row
		}
	}
	n.dotNodes(t, shared)
	above := shared
	for _, tooth := range append(slices.Clone(n.comb.Teeth), condnet.Tooth{Name: "otherwise"}) {
		t.block("subgraph cluster_"+n.toothIDs[tooth.ID]+" {", "}", func() {
			t.line(`graph [label=%s, fontsize=15, style="filled,rounded", color=%q]`, dotString(n.layout.Wrap(tooth.Name, 3)...),
				colour(layout.RowColour))
			for _, rank := range ranks[tooth.ID] {
				t.block("{ rank=same", "}", func() { n.dotNodes(t, rank) })
			}
		})
		if top := ranks[tooth.ID][0]; len(top) > 0 {
			t.line("%s -> %s [style=invis, weight=100]", n.dotID(above[len(above)-1]), n.dotID(top[len(top)-1]))
			above = ranks[tooth.ID][2]
		}
	}
}

func (n *Net) dotID(node *layout.Node) string {
	switch node.Symbol {
	case layout.EventSymbol:
		return n.eventIDs[node.Event]
	case layout.StandInSymbol:
		return n.conditionIDs[node.Condition] + "__" + n.eventIDs[node.Event]
	}
	return n.conditionIDs[node.Condition]
}

func (n *Net) dotLook(node *layout.Node) string {
	label, look := slices.DeleteFunc(slices.Clone(node.Label), func(line string) bool { return line == "" }), ""
	switch node.Symbol {
	case layout.EventSymbol:
		look = ", shape=box, fontcolor=white, height=0.28"
	case layout.StandInSymbol:
		look = fmt.Sprintf(`, shape=box, style="filled,rounded", color=%q, fontsize=9, height=0.22, stands_for=%s`, colour(layout.FaintInk),
			n.conditionIDs[node.Condition])
	default:
		info := n.Conditions[node.Condition]
		if info.Role != condnet.Inner || info.Channel != "" {
			label = n.layout.Wrap(info.Name, mostDotLines)
		}
		if info.Marked {
			label = append(label, "●")
		}
		look = map[condnet.Role]string{condnet.Acting: ", peripheries=2"}[info.Role]
	}
	return fmt.Sprintf("label=%s, fillcolor=%q%s", dotString(label...), colour(node.Symbol.Fill()), look)
}

func dotStyle(arc layout.Arc) string {
	switch {
	case arc.Reads && arc.From.Symbol != layout.InnerSymbol: // it stands above its event
		return fmt.Sprintf(" [style=dashed, color=%q, weight=8]", colour(layout.FaintInk))
	case arc.Reads:
		return fmt.Sprintf(" [style=dashed, color=%q]", colour(layout.FaintInk))
	case arc.Spine:
		return fmt.Sprintf(" [color=%q, penwidth=2.5]", colour(layout.Accent))
	}
	return ""
}
