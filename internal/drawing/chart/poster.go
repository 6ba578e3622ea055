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
	sideRoom    = 340.0 // for the heading and the legend
	subnetPanel = 0xf6f2fd
	margin      = layered.Margin
)

var (
	titleWords   = style(22, drawing.Ink, sideRoom, 3)
	headingWords = style(15, drawing.Ink, sideRoom, 3)
	plainWords   = style(13, drawing.WordsInk, sideRoom, 12)
)

func headingOf(p *procedure.Procedure) drawing.Label {
	label := titleWords.Label(p.Name)
	label.Add(plainWords, p.About)
	section := func(title string, phrases []string) {
		if phrases != nil {
			label.AddLine(plainWords, "")
			label.Add(headingWords, title)
			label.Add(plainWords, phrases...)
		}
	}
	roles, actors := cast(p)
	section("Roles, and their assignments", roles)
	section("Actors, and what they begin with", actors)
	return label
}

// posterOf shows a whole procedure: on the left what it is about, its cast and a legend, then the outer net, and then the subnets.
func posterOf(source *procedure.Procedure) *drawing.Net {
	heading := headingOf(source)
	poster := &drawing.Net{Size: heading.Size.Add(drawing.Pt(2*margin, 2*margin))}
	poster.Write(heading, drawing.Pt(margin, margin))
	add := func(part *drawing.Net, at r2.Point) {
		poster.Take(part, at)
		corner := at.Add(part.Size)
		poster.Size = drawing.Pt(max(poster.Size.X, corner.X+margin), max(poster.Size.Y, corner.Y+margin))
	}
	add(legend(), drawing.Pt(margin, poster.Size.Y))
	outer := Of(source)
	outer.Size = outer.Size.Sub(drawing.Pt(margin, margin)) // it has its own
	add(outer, drawing.Pt(poster.Size.X, 0))

	// A subnet stands level with its place if it can, and begins another column where the page would grow much longer.
	next, longest := drawing.Pt(poster.Size.X, margin), max(poster.Size.Y, 900)
	var addSubnets func(net *procedure.Net, path []string)
	addSubnets = func(net *procedure.Net, path []string) {
		for i := range net.Subnets {
			inner := &net.Subnets[i]
			path := append(slices.Clip(path), inner.Place)
			frame := framed(&inner.Net, path)
			if next.Y > margin && next.Y+frame.Size.Y > 1.2*longest {
				next = drawing.Pt(poster.Size.X, margin)
			}
			if len(path) == 1 {
				holder := outer.Nodes[slices.Index(source.Places(), inner.Place)]
				next.Y = max(next.Y, min(holder.At.Y-frame.Size.Y/2, outer.Size.Y-frame.Size.Y))
			}
			add(frame, next)
			next.Y += frame.Size.Y + margin
			addSubnets(&inner.Net, path)
		}
	}
	addSubnets(&source.Net, nil)
	return poster
}

// framed puts a subnet on a panel, under the path of places that leads to it.
func framed(net *procedure.Net, path []string) *drawing.Net {
	inner := ofNet(net)
	title := headingWords.Within(max(sideRoom, inner.Size.X-2*margin), 3).Label("Inside “" + strings.Join(path, " / ") + "”")
	top := title.Size.Y + margin/2
	frame := &drawing.Net{Size: drawing.Pt(max(inner.Size.X, title.Size.X+2*margin), top+inner.Size.Y)}
	frame.Panels = []drawing.Panel{{Area: r2.RectFromPoints(r2.Point{}, frame.Size), Fill: subnetPanel}}
	frame.Write(title, drawing.Pt(margin, 16))
	frame.Take(inner, drawing.Pt(0, top))
	return frame
}
