package render

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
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
	moves     bool            // it looks for room, if there is none where it is
	of        image.Rectangle // the body that it stays beside then, if any
}

// A labeller writes over a finished picture: tags, balloons, names and the caption. What comes later keeps clear of what is there.
type labeller struct {
	dst  *image.RGBA
	port *viewport
	cast *cast

	taken      []image.Rectangle
	wanted     []image.Rectangle // the small guides that can be held, which no body's label may hide
	characters []image.Rectangle // which no words may hide
	labelled   []*figure         // scratch
	letters    lettering
	icons      map[iconAtSize]*image.Alpha
	caption    []phrase // the lines of the last one
}

// pixelOf gives the pixel in which a sample lies.
func (l *labeller) pixelOf(sample r2.Point) image.Point {
	return image.Pt(int(sample.X), int(sample.Y)).Div(l.port.samples).Add(l.dst.Rect.Min)
}

// nearerOf compares how far two figures are from the agent, or from the eye if there is none.
func (l *labeller) nearerOf(a, b, agent *figure) int {
	centre := l.port.lens.eye
	if agent != nil {
		centre = agent.box.Centre
	}
	return cmp.Compare(a.box.Centre.Sub(centre).Norm2(), b.box.Centre.Sub(centre).Norm2())
}

func (l *labeller) pixels(atScaleOne int) int {
	return int(math.Round(float64(atScaleOne) * l.port.scale))
}

// drawText comes after the samples are averaged, which keeps the letters sharp.
func (l *labeller) drawText(dst *image.RGBA, port *viewport, cast *cast, snapshot *Snapshot) {
	l.dst, l.port, l.cast = dst, port, cast
	overlay := &snapshot.Overlay
	l.taken = l.taken[:0]
	l.findWanted(snapshot)
	l.findCharacters(snapshot.Marks.Handles)
	l.drawHealthBars()
	if overlay.Caption != "" {
		l.drawCaption(overlay.Caption)
	}
	l.drawNotes(snapshot.Marks.Notes)
	agent := l.cast.figure(overlay.Agent)
	labels := overlay.Labels
	if len(overlay.Balloons) > 0 && snapshot.shows(BalloonsLayer) {
		labels = maps.Clone(labels)
		maps.DeleteFunc(labels, func(id, _ string) bool {
			_, has := overlay.Balloons[id]
			return has
		})
		l.drawBalloons(agent, overlay.Balloons)
	}
	if agent != nil {
		l.drawLabel(agent, labels[agent.id], accent)
		l.drawAltitude(agent)
	}
	for _, f := range l.worthLabels(agent, labels) {
		l.drawLabel(f, labels[f.id], ink)
		if l.port.lens.plan { // it has no plumb lines
			l.drawAltitude(f)
		}
	}
	l.nameRemembered(mostRememberedNames)
	l.nameGuides(snapshot, agent)
	if agent != nil {
		for t := range overlay.thresholds {
			l.nameRing(agent, t)
		}
		if hearing := overlay.Mind.Senses.Hearing; hearing > 0 && snapshot.shows(SensesLayer) {
			l.nameRing(agent, threshold{"hearing", hearing, hearingColour.mix(white, 170)})
		}
	}
	if snapshot.shows(AreaNamesLayer) {
		l.nameAreas()
	}
}

// worthLabels lists the others nearest to the agent, as labels on a whole crowd would hide it.
func (l *labeller) worthLabels(agent *figure, labels map[string]string) []*figure {
	l.labelled = l.labelled[:0]
	for i := range l.cast.figures {
		if f := &l.cast.figures[i]; f != agent && f.visible && (labels[f.id] != "" || f.airborne && l.port.lens.plan) {
			l.labelled = append(l.labelled, f)
		}
	}
	slices.SortStableFunc(l.labelled, func(a, b *figure) int { return l.nearerOf(a, b, agent) })
	return l.labelled[:min(len(l.labelled), mostLabels)]
}

// nameRing tags a ring at the first free place in view, going clockwise from ahead and to the right.
func (l *labeller) nameRing(agent *figure, t threshold) {
	points := ring(&agent.box, t.gap)
	for i := range points {
		const aheadAndRight = len(points) - 7
		at, ok := l.port.lens.pixel(lift(points[(len(points)+aheadAndRight-i)%len(points)], agent.ringHeight()))
		if ok && l.isFree(at) && l.drawTag(tag{text: t.name, at: at, size: ringTextSize, fill: t.colour, ink: ink}) {
			return
		}
	}
}

// isFree reports whether a tag at a sample would be well in view, and cover no body.
func (l *labeller) isFree(at r2.Point) bool {
	inside := r2.RectFromCenterSize(l.port.lens.half, l.port.lens.half.Mul(2)).ExpandedByMargin(-36 * l.port.unit)
	return inside.ContainsPoint(at) && l.port.raster.isBare(at, 24*l.port.unit)
}

// drawCaption gives each clause a line of its own, if one line would be cut short.
func (l *labeller) drawCaption(caption string) {
	const mostLines = 3
	margin, size := l.pixels(14), l.pixels(captionTextSize)
	width, clauses := l.dst.Rect.Dx()-2*margin, []string{caption}
	if strings.Contains(caption, ClauseBreak) && drawing.Shorten(caption, size, float64(width)) != caption {
		size, clauses = l.pixels(labelTextSize), strings.SplitAfterN(caption, ClauseBreak, mostLines)
	}
	var lines []phrase
	for _, clause := range clauses {
		lines = append(lines, phrase{clause, size, width})
	}
	for _, old := range l.caption {
		if !slices.Contains(lines, old) {
			delete(l.letters.phrases, old) // captions are large, and many are never seen again
		}
	}
	l.caption = lines
	strip, height := l.dst.Rect, l.letters.stencil(lines[0]).Rect.Dy()
	strip.Min.Y = strip.Max.Y - len(lines)*height - margin
	drawPlate(l.dst, strip, 0, ink)
	for i, line := range lines {
		stamp(l.dst, l.letters.stencil(line), strip.Min.Add(image.Pt(margin, margin/2+i*height)), white)
	}
	l.taken = append(l.taken, strip)
}

func (l *labeller) drawLabel(f *figure, text string, fill rgb) {
	if at, ok := l.above(f); ok && text != "" {
		at.Y -= 16 * l.port.unit
		l.drawTag(tag{text: text, at: at, size: labelTextSize, fill: fill, ink: white, moves: true, of: l.pixelsOf(l.areaOf(f))})
	}
}

// above is the top of a figure in the picture. It fails for one that is too far to be worth words.
func (l *labeller) above(f *figure) (at r2.Point, ok bool) {
	top := f.box.Centre.Z + f.box.Half.Z
	at, ok = l.port.lens.pixel(lift(beneath(&f.box, 0, 0), top))
	if l.port.lens.plan && !l.port.lens.isSide() {
		at.Y -= max(f.box.Extent().Dot(l.port.lens.up.Abs())*l.port.lens.focal, spotRadius*l.port.unit)
	} else if f.airborne { // it is seen from above, and is wider than it is tall
		at.Y -= 0.4 * f.radius * float64(l.port.samples)
	}
	if area := l.areaOf(f); f.character && !area.IsEmpty() {
		at.Y = min(at.Y, area.Y.Lo)
	}
	return at, ok && f.visible && l.port.lens.haze(f.depth) <= whole/4
}

// drawTag leaves out a tag that would cover a character or an earlier tag.
func (l *labeller) drawTag(t tag) (drawn bool) {
	stencil := l.letters.stencil(phrase{t.text, l.pixels(t.size), l.pixels(260)})
	padding := image.Pt(l.pixels(t.size/2+1), l.pixels(t.size/6))
	size := stencil.Rect.Size().Add(padding.Mul(2))
	centre := l.pixelOf(t.at)
	plate := image.Rectangle{Max: size}.Add(centre.Sub(size.Div(2)))
	fits := l.isClear(plate)
	if t.moves {
		plate, fits = l.placeLabel(plate, t.of)
	}
	if !fits {
		return false
	}
	l.taken = append(l.taken, plate)
	if t.ink == white { // a dark plate needs a rim to stand out from asphalt or a body
		rim := plate.Inset(-max(1, l.pixels(1)))
		drawPlate(l.dst, rim, float64(rim.Dy())/2, white)
	}
	drawPlate(l.dst, plate, float64(size.Y)/2, t.fill)
	stamp(l.dst, stencil, plate.Min.Add(padding), t.ink)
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
