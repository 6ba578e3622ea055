package formats

import (
	"fmt"
	"strings"

	"understudy/condnet/drawing"
	"understudy/internal/base/spelling"
)

// A Graph is a file for Graphviz that is being written. Its nodes and edges look as they do in a picture, but Graphviz places them.
// Further attributes are given as dot has them, as in "weight=8".
type Graph struct{ text }

// Dot writes a directed graph, whose body a function adds.
func Dot(id, heading string, title drawing.Label, attributes string, body func(*Graph)) []byte {
	g := new(Graph)
	g.line("// %s", spelling.Line(heading))
	g.block(fmt.Sprintf("digraph %q {", id), "}", func() {
		g.line("graph [label=%s, labelloc=t, labeljust=l, fontname=Helvetica, pad=0.2, %s]", dotLabel(title, "left"), attributes)
		g.line(`node [fontname=Helvetica, style=filled, margin="0.08,0.04", width=0.4, height=0.3]`)
		g.line("edge [arrowsize=0.7]")
		body(g)
	})
	return g.Bytes()
}

// Cluster puts a tinted frame round what a function adds. Graphviz knows it as cluster_ID.
func (g *Graph) Cluster(id string, title drawing.Label, rim, fill drawing.Colour, inside func()) {
	g.block("subgraph cluster_"+id+" {", "}", func() {
		g.line(`graph [label=%s, style="filled,rounded", color=%q, fillcolor=%q]`, dotLabel(title, "left"), rim, fill)
		inside()
	})
}

// Node adds a node, with its label inside it.
func (g *Graph) Node(n *drawing.Node, more ...string) {
	attributes := []string{fmt.Sprintf("label=%s, color=%q, fillcolor=%q", dotLabel(n.Label, "center"), n.Rim(), n.Fill)}
	switch {
	case n.Shape == drawing.Bar:
		attributes = append(attributes, "shape=box")
	case n.Shape == drawing.Card || n.Faint:
		attributes = append(attributes, `shape=box, style="filled,rounded"`)
	case n.Ringed:
		attributes = append(attributes, "peripheries=2")
	}
	g.line("%s [%s]", n.ID, joined(append(attributes, more...), ", ", ""))
}

// Edge joins two nodes, by their ids.
func (g *Graph) Edge(from, to string, stroke drawing.Stroke, more ...string) {
	attributes := []string{fmt.Sprintf("color=%q", stroke.Ink)}
	if stroke.Dashed {
		attributes = append(attributes, "style=dashed")
	}
	if stroke.Bold {
		attributes = append(attributes, "penwidth=2.5")
	}
	g.line("%s -> %s [%s]", from, to, joined(append(attributes, more...), ", ", ""))
}

// dotLabel is in Graphviz's HTML, in which a backslash still begins an escape.
func dotLabel(label drawing.Label, alignment string) string {
	var rows string
	for _, line := range label.Lines {
		if strings.TrimSpace(line.Text) == "" { // Graphviz refuses a font with no text
			rows += `<tr><td height="10"></td></tr>`
			continue
		}
		words := strings.ReplaceAll(escaped(line.Text), `\`, `\\`)
		rows += fmt.Sprintf(`<tr><td align=%q><font point-size="%d" color=%q>%s</font></td></tr>`, alignment, line.Size, line.Ink, words)
	}
	if rows == "" {
		return `""`
	}
	return `<<table border="0" cellspacing="0" cellpadding="1">` + rows + "</table>>"
}
