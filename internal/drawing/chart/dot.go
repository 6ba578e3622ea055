package chart

import (
	"bytes"
	"fmt"
	"strings"

	"understudy/engines/export"
	"understudy/playback/procedure"
)

// A dotFile shows a place that holds a subnet as a cluster.
type dotFile struct {
	bytes.Buffer
	*flatNet
	depth int
}

func (d *dotFile) line(format string, args ...any) {
	fmt.Fprintf(d, strings.Repeat("  ", d.depth)+format+"\n", args...)
}

func (d *dotFile) block(opening string, inside func()) {
	d.line("%s {", opening)
	d.depth++
	inside()
	d.depth--
	d.line("}")
}

func (f *flatNet) dot() []byte {
	d := &dotFile{flatNet: f}
	d.line("// %s", export.Notice)
	d.block("digraph procedure", func() {
		heading := headingOf(f.source)
		d.line("graph [label=%s, labelloc=t, labeljust=l, fontname=Helvetica, compound=true, nodesep=0.35, ranksep=0.35, pad=0.2]",
			heading.html("left"))
		d.line(`node [fontname=Helvetica, style=filled, color="#%06x", margin="0.1,0.05", width=0.4, height=0.35]`, ink)
		d.line(`edge [color="#%06x", arrowsize=0.7]`, wordsInk)
		d.net(&f.source.Net)
	})
	return d.Bytes()
}

func (d *dotFile) net(net *procedure.Net) {
	for _, place := range net.Places() {
		n, id := placeNode(place, net), d.placeID(net, place)
		switch {
		case n.holds:
			d.block("subgraph cluster_"+id, func() {
				d.line(`graph [label=%s, style="filled,rounded", color="#%06x", fillcolor="#%06x"]`, n.label.html("left"), faintInk, subnetPanel)
				d.net(net.Subnet(place))
			})
		case n.end:
			d.line(`%s [label=%s, fillcolor="#%06x", peripheries=2]`, id, n.label.html("center"), n.fill)
		default:
			d.line(`%s [label=%s, fillcolor="#%06x"]`, id, n.label.html("center"), n.fill)
		}
	}
	for i := range net.Steps {
		step := &net.Steps[i]
		n, id := stepNode(step), d.stepID(step)
		d.line(`%s [label=%s, fillcolor="#%06x", shape=box, style="filled,rounded"]`, id, n.label.html("center"), n.fill)
		for _, place := range step.From {
			for j, end := range d.doors(net, place, func(inner *procedure.Net) []string { return inner.End }) {
				d.line("%s -> %s%s", end, id, d.clipped(net, place, "ltail", j))
			}
		}
		for _, place := range step.To {
			for j, start := range d.doors(net, place, func(inner *procedure.Net) []string { return inner.Start }) {
				d.line("%s -> %s%s", id, start, d.clipped(net, place, "lhead", j))
			}
		}
	}
}

// doors lists the nodes that stand for a place: itself, or some of its subnet's.
func (d *dotFile) doors(net *procedure.Net, place string, side func(*procedure.Net) []string) (ids []string) {
	inner := net.Subnet(place)
	if inner == nil {
		return []string{d.placeID(net, place)}
	}
	for _, door := range side(inner) {
		ids = append(ids, d.doors(inner, door, side)...)
	}
	return ids
}

// clipped ends the edge of a cluster's first door at its border. Those of the other doors only keep the ranks in order.
func (d *dotFile) clipped(net *procedure.Net, place, attribute string, door int) string {
	switch {
	case net.Subnet(place) == nil:
		return ""
	case door > 0:
		return " [style=invis]"
	}
	return fmt.Sprintf(" [%s=cluster_%s, minlen=2]", attribute, d.placeID(net, place))
}

// html is Graphviz's markup for a label, in which a backslash still begins an escape.
func (l *label) html(alignment string) string {
	var rows string
	for _, line := range l.lines {
		if strings.TrimSpace(line.text) == "" { // Graphviz refuses a font with no text
			rows += `<tr><td height="10"></td></tr>`
		} else {
			rows += fmt.Sprintf(`<tr><td align=%q><font point-size="%d" color="#%06x">%s</font></td></tr>`, alignment, line.size,
				line.ink, escaped(strings.ReplaceAll(line.text, `\`, `\\`)))
		}
	}
	if rows == "" {
		return `""`
	}
	return `<<table border="0" cellspacing="0" cellpadding="1">` + rows + "</table>>"
}
