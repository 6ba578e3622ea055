package render

import (
	"image"
	"slices"

	"github.com/golang/geo/r2"
)

// farthestRise is how many pixels a label may rise over others before it no longer reads as its body's.
const farthestRise = 44

// findCharacters notes where they are in the picture, so that no words cover them. An editor's handles count too.
func (l *labeller) findCharacters(handles []Handle) {
	l.characters = l.characters[:0]
	for _, handle := range handles {
		if at, ok := l.port.lens.pixel(handle.At); ok {
			l.characters = append(l.characters, l.pixelsOf(r2.RectFromPoints(at).ExpandedByMargin(handleRadius*l.port.unit)))
		}
	}
	for i := range l.cast.figures {
		if f := &l.cast.figures[i]; f.character && f.visible && l.port.lens.haze(f.depth) <= whole/4 {
			if area := l.areaOf(f); !area.IsEmpty() {
				l.characters = append(l.characters, l.pixelsOf(area))
			}
		}
	}
}

// areaOf is the part of the screen that a figure's model covers, with its spot in a plan. It is empty unless that is wholly before the eye.
func (l *labeller) areaOf(f *figure) r2.Rect {
	area := r2.EmptyRect()
	for corner := range 8 {
		at, ok := l.port.lens.pixel(f.box.World(f.local(vec(bothSides[corner&1], bothSides[corner>>1&1], float64(corner>>2)))))
		if !ok {
			return r2.EmptyRect()
		}
		area = area.AddPoint(at)
	}
	if l.port.lens.plan {
		across := 2 * spotRadius * l.port.unit
		area = area.Union(r2.RectFromCenterSize(area.Center(), r2.Point{X: across, Y: across}))
	}
	return area
}

// isClear reports whether a plate would be in the picture, and cover neither a character nor earlier words.
func (l *labeller) isClear(plate image.Rectangle) bool {
	return plate.Overlaps(l.dst.Rect) && !slices.ContainsFunc(l.taken, plate.Overlaps) && !slices.ContainsFunc(l.characters, plate.Overlaps)
}

// risen lifts a plate over the characters and the small guides that it would cover.
func (l *labeller) risen(plate image.Rectangle) image.Rectangle {
	for lifted := true; lifted; {
		lifted = false
		for _, areas := range [2][]image.Rectangle{l.wanted, l.characters} {
			if i := slices.IndexFunc(areas, plate.Overlaps); i >= 0 {
				plate, lifted = plate.Sub(image.Pt(0, plate.Max.Y-areas[i].Min.Y)), true
			}
		}
	}
	return plate
}

// placeLabel finds room for the plate of a body's label: over the body, or else under it or beside it.
func (l *labeller) placeLabel(plate, body image.Rectangle) (image.Rectangle, bool) {
	over, gap := l.risen(plate), l.pixels(4)
	places := []image.Rectangle{over}
	if !body.Empty() {
		level := (body.Min.Y + body.Max.Y - plate.Min.Y - plate.Max.Y) / 2
		places = append(places, plate.Add(image.Pt(0, body.Max.Y+gap-plate.Min.Y)),
			plate.Add(image.Pt(body.Max.X+gap-plate.Min.X, level)), plate.Add(image.Pt(body.Min.X-gap-plate.Max.X, level)))
		if plate.Min.Y-over.Min.Y > l.pixels(farthestRise) {
			places = append(places[1:], over)
		}
	}
	i := slices.IndexFunc(places, l.isClear)
	return places[max(0, i)], i >= 0
}
