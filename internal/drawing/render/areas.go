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
func (r *Renderer) nameAreas(dst *image.RGBA) {
	r.labelled = r.labelled[:0]
	for i := range r.figures {
		if f := &r.figures[i]; f.area && f.visible && f.radius >= leastNamedArea*r.scale() {
			r.labelled = append(r.labelled, f)
		}
	}
	for i := 0; i < len(r.figures) && len(r.labelled) > 0 && r.lens.plan; i++ { // a spot is not a body, and must stay clear too
		if f := &r.figures[i]; f.visible && f.shape.spotted {
			r.keepClear(dst, f)
		}
	}
	slices.SortStableFunc(r.labelled, func(a, b *figure) int { return cmp.Compare(b.box.Half.X*b.box.Half.Y, a.box.Half.X*a.box.Half.Y) })
	for i, f := range r.labelled[:min(len(r.labelled), mostAreaNames)] {
		r.nameArea(dst, f, r.labelled[i+1:min(len(r.labelled), mostAreaNames)])
	}
}

// namePlaces are shares of an area's half length and half width.
var namePlaces = []r2.Point{{Y: -0.8}, {Y: 0.8}, {X: -0.6, Y: -0.8}, {X: 0.6, Y: -0.8}, {X: -0.6, Y: 0.8}, {X: 0.6, Y: 0.8},
	{X: -0.6}, {X: 0.6}, {Y: -0.4}, {Y: 0.4}, {}, {X: -0.3}, {X: 0.3}}

func (r *Renderer) nameArea(dst *image.RGBA, f *figure, smaller []*figure) {
	size, places := ringTextSize-1, []r2.Point{{}, {Y: -1.45}, {Y: 1.45}}
	if f.radius >= roomyArea*r.scale() {
		size, places = ringTextSize, namePlaces
	}
	if f.radius >= largeArea*r.scale() {
		size = labelTextSize
	}
	stencil := r.stencil(phrase{f.id, r.pixels(size), r.pixels(200)})
	if float64(stencil.Rect.Dx()) > 1.25*f.radius && size < ringTextSize { // it would cross the outline
		places = []r2.Point{places[1], places[2], places[0]}
	}
	inside := r2.RectFromCenterSize(r.lens.half, r.lens.half.Mul(2)).ExpandedByMargin(-8 * r.unit)
	for _, place := range places {
		ground := lift(beneath(&f.box, place.X*f.box.Half.X, place.Y*f.box.Half.Y), 0)
		at, ok := r.lens.pixel(ground)
		within := func(other *figure) bool { return covers(&other.box, ground.X, ground.Y) }
		if !ok || !inside.ContainsPoint(at) || !r.raster.isBare(at, 6*r.unit) || slices.ContainsFunc(smaller, within) {
			continue
		}
		plate := stencil.Rect.Add(image.Pt(int(at.X), int(at.Y)).Div(r.samples).Add(dst.Rect.Min).Sub(stencil.Rect.Size().Div(2)))
		if !plate.In(dst.Rect) || slices.ContainsFunc(r.taken, plate.Inset(-r.pixels(2)).Overlaps) {
			continue
		}
		for _, halo := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			stamp(dst, stencil, plate.Min.Add(halo.Mul(r.pixels(1))), white)
		}
		stamp(dst, stencil, plate.Min, f.colour.mix(ink, 150))
		r.taken = append(r.taken, plate)
		return
	}
}

func covers(box *scene.Box, x, y float64) bool {
	at := box.Local(vec(x, y, 0)).Abs()
	return at.X < box.Half.X && at.Y < box.Half.Y
}
