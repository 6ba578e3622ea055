package formats

import (
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/condnet/pnml"
)

// spread makes room in the layout, as editors show whole names.
const spread = 1.5

// barThickness is that of a transition, which an editor needs thicker than the picture has it.
const barThickness = 10

// PNML writes the net, closed with its world.
func (n *Net) PNML() ([]byte, error) {
	closed := n.closed()
	page := pnml.Page{Name: visible(n.name), Comment: n.heading, Arcs: closed.arcs()}
	for _, p := range closed.places {
		page.Places = append(page.Places, p.written())
	}
	for _, e := range closed.transitions {
		page.Transitions = append(page.Transitions, e.written())
	}
	return page.Text()
}

func (p *ptNode) written() *pnml.Node {
	size := drawing.Pt(max(barThickness, p.node.Size.X), max(barThickness, p.node.Size.Y))
	return &pnml.Node{ID: p.id, Name: visible(p.name), Marked: p.marked,
		At: p.node.At.Mul(spread), Size: size, NameAt: r2.Point{Y: size.Y/2 + 10},
		About: pnml.About{Role: p.role, Tooth: visible(p.Tooth), Channel: visible(p.Channel), Part: p.Part}}
}

func (c *closedNet) arcs() (arcs []pnml.Arc) {
	bends := map[[2]*drawing.Node][]r2.Point{}
	for _, arc := range c.layout.Arcs {
		if len(arc.Path) == 3 {
			via := []r2.Point{arc.Path[1].Mul(spread)}
			bends[[2]*drawing.Node{arc.From, arc.To}] = via
			bends[[2]*drawing.Node{arc.To, arc.From}] = via
		}
	}
	add := func(from, to *ptNode) {
		arcs = append(arcs, pnml.Arc{Source: from.id, Target: to.id, Bends: bends[[2]*drawing.Node{from.node, to.node}]})
	}
	for _, e := range c.transitions {
		for _, p := range slices.Concat(e.reads, e.pre) {
			add(p, e)
		}
		for _, p := range slices.Concat(e.reads, e.post) {
			add(e, p)
		}
	}
	return arcs
}
