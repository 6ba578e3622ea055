package chart

import (
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/internal/drawing/chart/internal/layered"
	"understudy/playback/procedure"
)

const (
	sideRoom           = 340.0 // for the heading and the legend
	subnetPanel uint32 = 0xf6f2fd
	margin             = layered.Margin
)

var titleWords, headingWords, plainWords = style{22, ink, 3}, style{15, ink, 3}, style{13, wordsInk, 12}

// A poster shows a whole procedure: on the left what it is about, its cast and a legend, then the outer net, and then the subnets.
type poster struct {
	size   r2.Point
	panels []panel
}

type panel struct {
	at   r2.Point
	draw func(drawing.Pen)
}

func (p *poster) add(at, size r2.Point, draw func(drawing.Pen)) {
	p.panels, p.size = append(p.panels, panel{at, draw}), pt(max(p.size.X, at.X+size.X+margin), max(p.size.Y, at.Y+size.Y+margin))
}

func headingOf(p *procedure.Procedure) (l label) {
	l.add(titleWords, sideRoom, p.Name)
	l.add(plainWords, sideRoom, p.About)
	section := func(title string, phrases []string) {
		if phrases != nil {
			l.skipLine()
			l.add(headingWords, sideRoom, title)
			l.add(plainWords, sideRoom, phrases...)
		}
	}
	roles, actors := cast(p)
	section("Roles, and their assignments", roles)
	section("Actors, and what they begin with", actors)
	return l
}

func posterOf(source *procedure.Procedure) *poster {
	p, heading := new(poster), headingOf(source)
	p.add(pt(margin, margin), heading.size, func(pen drawing.Pen) { heading.draw(pen, pt(0, 0), 0) })
	p.add(pt(margin, p.size.Y), pt(sideRoom, legendHeight), drawLegend)
	outer := Of(source)
	p.add(pt(p.size.X, 0), outer.Size.Sub(pt(margin, margin)), outer.drawNet)

	// A subnet stands level with its place if it can, and begins another column where the page would grow much longer.
	next, longest := pt(p.size.X, margin), max(p.size.Y, 900)
	var addSubnets func(net *procedure.Net, path []string)
	addSubnets = func(net *procedure.Net, path []string) {
		for i := range net.Subnets {
			inner, path := &net.Subnets[i], append(slices.Clip(path), net.Subnets[i].Place)
			size, draw := subnetFrame(&inner.Net, path)
			if next.Y > margin && next.Y+size.Y > 1.2*longest {
				next = pt(p.size.X, margin)
			}
			if len(path) == 1 {
				holder := outer.Nodes[slices.IndexFunc(outer.Nodes, func(n Node) bool { return n.Name == inner.Place })]
				next.Y = max(next.Y, min(holder.Box.Center().Y-size.Y/2, outer.Size.Y-size.Y-margin))
			}
			p.add(next, size, draw)
			next.Y += size.Y + margin
			addSubnets(&inner.Net, path)
		}
	}
	addSubnets(&source.Net, nil)
	return p
}

func subnetFrame(net *procedure.Net, path []string) (size r2.Point, draw func(drawing.Pen)) {
	c := ofNet(net)
	var title label
	title.add(headingWords, max(sideRoom, c.Size.X-2*margin), "Inside “"+strings.Join(path, " / ")+"”")
	top := title.size.Y + margin/2
	size = pt(max(c.Size.X, title.size.X+2*margin), top+c.Size.Y)
	return size, func(pen drawing.Pen) {
		pen.Plate(pt(0, 0), size, 10, subnetPanel)
		title.draw(pen, pt(margin, 16), 0)
		c.drawNet(shifted{pen, pt(0, top)})
	}
}

func (p *poster) draw(pen drawing.Pen) {
	pen.Plate(pt(0, 0), p.size, 0, white)
	for _, panel := range p.panels {
		panel.draw(shifted{pen, panel.at})
	}
}
