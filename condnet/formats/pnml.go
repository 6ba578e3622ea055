package formats

import (
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet/layout"
	"understudy/condnet/pnml"
)

// spread makes room in the layout, as editors show whole names.
const spread = 1.5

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
	const thickness = 10
	size := r2.Point{X: 2 * p.node.Radius(), Y: 2 * p.node.Radius()}
	switch {
	case p.node.Symbol != layout.EventSymbol:
	case p.node.Level:
		size.Y = thickness
	default:
		size.X = thickness
	}
	return &pnml.Node{ID: p.id, Name: visible(p.name), Marked: p.marked,
		At: p.node.At.Mul(spread), Size: size, NameAt: r2.Point{Y: size.Y/2 + 10},
		About: pnml.About{Role: p.role, Tooth: visible(p.Tooth), Channel: visible(p.Channel), Part: p.Part}}
}

func (c *closedNet) arcs() (arcs []pnml.Arc) {
	bends := map[[2]*layout.Node][]r2.Point{}
	for _, arc := range c.layout.Arcs {
		if len(arc.Via) == 1 {
			via := []r2.Point{arc.Via[0].Mul(spread)}
			bends[[2]*layout.Node{arc.From, arc.To}] = via
			bends[[2]*layout.Node{arc.To, arc.From}] = via
		}
	}
	add := func(from, to *ptNode) {
		arcs = append(arcs, pnml.Arc{Source: from.id, Target: to.id, Bends: bends[[2]*layout.Node{from.node, to.node}]})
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
