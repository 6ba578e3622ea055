package render

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r2"
)

// Sizes of type in pixels, at Scale 1.
const (
	ringTextSize    = 11
	labelTextSize   = 13
	captionTextSize = 16
)

const mostLabels = 10

// A tag is a few words on a rounded plate.
type tag struct {
	text      string
	at        r2.Point // its centre, in samples
	size      int
	fill, ink rgb
}

func (r *Renderer) pixels(atScaleOne int) int {
	return int(math.Round(float64(atScaleOne) * r.scale()))
}

// drawText comes after the samples are averaged, which keeps the letters sharp.
func (r *Renderer) drawText(dst *image.RGBA, snapshot *Snapshot) {
	overlay := &snapshot.Overlay
	r.taken = r.taken[:0]
	if overlay.Caption != "" {
		r.drawCaption(dst, overlay.Caption)
	}
	r.drawNotes(dst, snapshot.Marks.Notes)
	agent := r.figure(overlay.Agent)
	labels := overlay.Labels
	if len(overlay.Balloons) > 0 && snapshot.shows(BalloonsLayer) {
		labels = maps.Clone(labels)
		maps.DeleteFunc(labels, func(id, _ string) bool {
			_, has := overlay.Balloons[id]
			return has
		})
		r.drawBalloons(dst, agent, overlay.Balloons)
	}
	if agent != nil {
		r.drawLabel(dst, agent, labels[agent.id], accent)
		r.drawAltitude(dst, agent)
	}
	for _, f := range r.worthLabels(agent, labels) {
		r.drawLabel(dst, f, labels[f.id], ink)
		if r.lens.plan { // it has no plumb lines
			r.drawAltitude(dst, f)
		}
	}
	r.nameGhosts(dst, mostGhostNames)
	if agent != nil {
		for t := range overlay.thresholds {
			r.nameRing(dst, agent, t)
		}
		if hearing := overlay.Mind.Senses.Hearing; hearing > 0 && snapshot.shows(SensesLayer) {
			r.nameRing(dst, agent, threshold{"hearing", hearing, hearingColour.mix(white, 170)})
		}
	}
	if snapshot.shows(AreaNamesLayer) {
		r.nameAreas(dst)
	}
}

// worthLabels lists the others nearest to the agent, as labels on a whole crowd would hide it.
func (r *Renderer) worthLabels(agent *figure, labels map[string]string) []*figure {
	r.labelled = r.labelled[:0]
	for i := range r.figures {
		if f := &r.figures[i]; f != agent && f.visible && (labels[f.id] != "" || f.airborne && r.lens.plan) {
			r.labelled = append(r.labelled, f)
		}
	}
	centre := r.lens.eye
	if agent != nil {
		centre = agent.box.Centre
	}
	slices.SortStableFunc(r.labelled, func(a, b *figure) int {
		return cmp.Compare(a.box.Centre.Sub(centre).Norm2(), b.box.Centre.Sub(centre).Norm2())
	})
	return r.labelled[:min(len(r.labelled), mostLabels)]
}

// nameRing tags a ring at the first free place in view, going clockwise from ahead and to the right.
func (r *Renderer) nameRing(dst *image.RGBA, agent *figure, t threshold) {
	points := ring(&agent.box, t.gap)
	inside := r2.RectFromCenterSize(r.lens.half, r.lens.half.Mul(2)).ExpandedByMargin(-36 * r.unit)
	for i := range points {
		const aheadAndRight = len(points) - 7
		at, ok := r.lens.pixel(lift(points[(len(points)+aheadAndRight-i)%len(points)], agent.ringHeight()))
		if ok && inside.ContainsPoint(at) && r.raster.isBare(at, 24*r.unit) &&
			r.drawTag(dst, tag{text: t.name, at: at, size: ringTextSize, fill: t.colour, ink: ink}) {
			return
		}
	}
}

func (r *Renderer) drawCaption(dst *image.RGBA, caption string) {
	margin := r.pixels(14)
	if now := (phrase{caption, r.pixels(captionTextSize), dst.Rect.Dx() - 2*margin}); now != r.caption {
		delete(r.phrases, r.caption) // captions are large, and many are never seen again
		r.caption = now
	}
	stencil := r.stencil(r.caption)
	strip := dst.Rect
	strip.Min.Y = strip.Max.Y - stencil.Rect.Dy() - margin
	drawPlate(dst, strip, 0, ink)
	stamp(dst, stencil, strip.Min.Add(image.Pt(margin, margin/2)), white)
	r.taken = append(r.taken, strip)
}

func (r *Renderer) drawLabel(dst *image.RGBA, f *figure, text string, fill rgb) {
	if at, ok := r.above(f); ok && text != "" {
		at.Y -= 16 * r.unit
		r.drawTag(dst, tag{text: text, at: at, size: labelTextSize, fill: fill, ink: white})
	}
}

// above is the top of a figure in the picture. It fails for one that is too far to be worth words.
func (r *Renderer) above(f *figure) (at r2.Point, ok bool) {
	top := f.box.Centre.Z + f.box.Half.Z
	at, ok = r.lens.pixel(lift(beneath(&f.box, 0, 0), top))
	if r.lens.plan {
		at.Y -= max(f.box.Extent().Dot(r.lens.up.Abs())*r.lens.focal, spotRadius*r.unit)
	} else if f.airborne { // it is seen from above, and is wider than it is tall
		at.Y -= 0.4 * f.radius * float64(r.samples)
	}
	return at, ok && f.visible && r.lens.haze(f.depth) <= whole/4
}

// drawTag leaves out a tag that would cover an earlier one.
func (r *Renderer) drawTag(dst *image.RGBA, t tag) (drawn bool) {
	stencil := r.stencil(phrase{t.text, r.pixels(t.size), r.pixels(260)})
	padding := image.Pt(r.pixels(t.size/2+1), r.pixels(t.size/6))
	size := stencil.Rect.Size().Add(padding.Mul(2))
	centre := image.Pt(int(t.at.X), int(t.at.Y)).Div(r.samples).Add(dst.Rect.Min)
	plate := image.Rectangle{Max: size}.Add(centre.Sub(size.Div(2)))
	if !plate.Overlaps(dst.Rect) || slices.ContainsFunc(r.taken, plate.Overlaps) {
		return false
	}
	r.taken = append(r.taken, plate)
	if t.ink == white { // a dark plate needs a rim to stand out from asphalt or a body
		rim := plate.Inset(-max(1, r.pixels(1)))
		drawPlate(dst, rim, float64(rim.Dy())/2, white)
	}
	drawPlate(dst, plate, float64(size.Y)/2, t.fill)
	stamp(dst, stencil, plate.Min.Add(padding), t.ink)
	return true
}

// drawPlate fills a rectangle with smoothly rounded corners.
func drawPlate(dst *image.RGBA, plate image.Rectangle, radius float64, colour rgb) {
	beyond := func(at, low, high int) float64 {
		return max(0, float64(low-at)+radius-0.5, float64(at-high)+radius+0.5)
	}
	inside := plate.Intersect(dst.Rect)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		dy := beyond(y, plate.Min.Y, plate.Max.Y)
		for x := inside.Min.X; x < inside.Max.X; x++ {
			mixed := colour
			if dx := beyond(x, plate.Min.X, plate.Max.X); dx > 0 {
				mixed = toRGB(dst.RGBAAt(x, y)).mix(colour, shareOf(radius+0.5-math.Sqrt(dx*dx+dy*dy)))
			}
			dst.SetRGBA(x, y, mixed.rgba())
		}
	}
}
