package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/scene"
)

const (
	leastNamedArea = 9  // pixels of radius
	roomyArea      = 36 // from which the name stands by the edge, to leave the middle to what is within
	largeArea      = 90 // from which it is larger
	mostAreaNames  = 40
)

// nameAreas writes on bare ground, the largest areas first.
func (l *labeller) nameAreas() {
	l.labelled = l.labelled[:0]
	for i := range l.cast.figures {
		if f := &l.cast.figures[i]; f.area && f.visible && f.radius >= leastNamedArea*l.port.scale {
			l.labelled = append(l.labelled, f)
		}
	}
	for i := 0; i < len(l.cast.figures) && len(l.labelled) > 0 && l.port.lens.plan; i++ { // a spot is not a body, and must stay clear too
		if f := &l.cast.figures[i]; f.visible && f.shape.spotted {
			l.keepClear(f)
		}
	}
	slices.SortStableFunc(l.labelled, func(a, b *figure) int { return cmp.Compare(b.box.Half.X*b.box.Half.Y, a.box.Half.X*a.box.Half.Y) })
	for i, f := range l.labelled[:min(len(l.labelled), mostAreaNames)] {
		l.nameArea(f, l.labelled[i+1:min(len(l.labelled), mostAreaNames)])
	}
}

// namePlaces are shares of an area's half length and half width.
var namePlaces = []r2.Point{{Y: -0.8}, {Y: 0.8}, {X: -0.6, Y: -0.8}, {X: 0.6, Y: -0.8}, {X: -0.6, Y: 0.8}, {X: 0.6, Y: 0.8},
	{X: -0.6}, {X: 0.6}, {Y: -0.4}, {Y: 0.4}, {}, {X: -0.3}, {X: 0.3}}

func (l *labeller) nameArea(f *figure, smaller []*figure) {
	size, places := ringTextSize-1, []r2.Point{{}, {Y: -1.45}, {Y: 1.45}}
	if f.radius >= roomyArea*l.port.scale {
		size, places = ringTextSize, namePlaces
	}
	if f.radius >= largeArea*l.port.scale {
		size = labelTextSize
	}
	stencil := l.letters.stencil(phrase{f.id, l.pixels(size), l.pixels(200)})
	if float64(stencil.Rect.Dx()) > 1.25*f.radius && size < ringTextSize { // it would cross the outline
		places = []r2.Point{places[1], places[2], places[0]}
	}
	inside := r2.RectFromCenterSize(l.port.lens.half, l.port.lens.half.Mul(2)).ExpandedByMargin(-8 * l.port.unit)
	for _, place := range places {
		ground := lift(beneath(&f.box, place.X*f.box.Half.X, place.Y*f.box.Half.Y), 0)
		at, ok := l.port.lens.pixel(ground)
		within := func(other *figure) bool { return covers(&other.box, ground.X, ground.Y) }
		if !ok || !inside.ContainsPoint(at) || !l.port.raster.isBare(at, 6*l.port.unit) || slices.ContainsFunc(smaller, within) {
			continue
		}
		plate := stencil.Rect.Add(l.pixelOf(at).Sub(stencil.Rect.Size().Div(2)))
		if !plate.In(l.dst.Rect) || !l.isClear(plate.Inset(-l.pixels(2))) {
			continue
		}
		for _, halo := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			stamp(l.dst, stencil, plate.Min.Add(halo.Mul(l.pixels(1))), white)
		}
		stamp(l.dst, stencil, plate.Min, f.colour.mix(ink, 150))
		l.taken = append(l.taken, plate)
		return
	}
}

func covers(box *scene.Box, x, y float64) bool {
	at := box.Local(vec(x, y, 0)).Abs()
	return at.X < box.Half.X && at.Y < box.Half.Y
}
