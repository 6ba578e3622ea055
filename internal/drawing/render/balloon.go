package render

import (
	"cmp"
	"image"
	"slices"
)

const (
	iconSize        = 20 // pixels
	balloonTextSize = 12
	balloonWidth    = 230
	mostBalloons    = 6   // in words; the other agents have their icons alone
	balloonRoom     = 240 // pixels square of the picture, for each of those
	saidColour      = rgb(0xa82274)
)

// A Balloon tells what an agent is doing.
type Balloon struct {
	Icon             Icon
	Activity, Target string
	Said             string // just now
}

// drawBalloons gives words to the watched agent, then to those that speak, and then to the nearest.
func (l *labeller) drawBalloons(agent *figure, balloons map[string]Balloon) {
	l.labelled = l.labelled[:0]
	for i := range l.cast.figures {
		if _, has := balloons[l.cast.figures[i].id]; has && l.cast.figures[i].visible {
			l.labelled = append(l.labelled, &l.cast.figures[i])
		}
	}
	rank := func(f *figure) int { return slices.Index([]bool{f == agent, balloons[f.id].Said != "", true}, true) }
	slices.SortStableFunc(l.labelled, func(a, b *figure) int { return cmp.Or(rank(a)-rank(b), l.nearerOf(a, b, agent)) })
	size, side := l.dst.Rect.Size(), l.pixels(balloonRoom)
	worded, room := 0, max(2, min(mostBalloons, size.X*size.Y/side/side))
	for _, f := range l.labelled {
		at, ok := l.above(f)
		if !ok {
			continue
		}
		tip, b := l.pixelOf(at).Sub(image.Pt(0, l.pixels(3))), balloons[f.id]
		if worded < room && l.drawBalloon(tip, b, f == agent) {
			worded++
		} else {
			l.drawBalloon(tip, Balloon{Icon: b.Icon}, f == agent)
		}
		if f == agent { // the others' must cover neither it nor the first body that it remembers
			l.keepClear(f)
			l.nameRemembered(1)
		}
	}
}

// keepClear keeps later words off a figure.
func (l *labeller) keepClear(f *figure) {
	if at, ok := l.port.lens.pixel(f.box.Centre); ok {
		centre := l.pixelOf(at)
		l.taken = append(l.taken, image.Rectangle{Min: centre, Max: centre}.Inset(-l.pixels(spotRadius-1)))
	}
}

// drawBalloon tries a few places around its tail, and leaves out a balloon that has room in none.
func (l *labeller) drawBalloon(tip image.Point, b Balloon, watched bool) (drawn bool) {
	type line struct {
		*image.Alpha
		ink rgb
	}
	var lines []line
	icon, pad := l.pixels(iconSize), l.pixels(2)
	words := image.Point{}
	add := func(text string, ink rgb) {
		stencil := l.letters.stencil(phrase{text, l.pixels(balloonTextSize), l.pixels(balloonWidth)})
		lines = append(lines, line{stencil, ink})
		words = image.Pt(max(words.X, stencil.Rect.Dx()+5*pad), words.Y+stencil.Rect.Dy())
	}
	if b.Target != "" {
		add(b.Activity+" → "+b.Target, ink)
	} else if b.Activity != "" {
		add(b.Activity, ink)
	}
	if b.Said != "" {
		add(b.Said, saidColour)
	}
	size, tail := image.Pt(icon+words.X+2*pad, max(icon, words.Y)+2*pad), l.pixels(6)
	shifts := []image.Point{{}}
	if aside, up := size.X/2-icon/2-pad, -size.Y-3*pad; lines != nil {
		shifts = append(shifts, image.Pt(aside, 0), image.Pt(-aside, 0), image.Pt(0, up), image.Pt(aside, up), image.Pt(-aside, up))
	}
	straight := image.Rectangle{Max: size}.Add(tip).Sub(image.Pt(size.X/2, size.Y+tail))
	if rise := straight.Min.Y - l.risen(straight).Min.Y; rise > 0 && (watched || rise <= l.pixels(farthestRise)) {
		shifts = append(shifts, image.Pt(0, -rise))
	}
	for _, shift := range shifts {
		plate := straight.Add(shift)
		if tip.In(l.dst.Rect) { // it stays whole for as long as its agent is in the picture
			before, beyond := l.dst.Rect.Min.Sub(plate.Min), l.dst.Rect.Max.Sub(plate.Max)
			plate = plate.Add(image.Pt(max(0, before.X)+min(0, beyond.X), max(0, before.Y)))
		}
		if !l.isClear(plate) {
			continue
		}
		rim, thickness, radius := ink.mix(white, 90), max(1, l.pixels(1)), float64(icon/2+pad)
		if watched {
			rim, thickness = accent, pad
		}
		for y := plate.Max.Y; y < tip.Y; y++ {
			reach := max(0, tail-y+plate.Max.Y) * 2 / 3
			if row := image.Rect(tip.X-reach-1, y, tip.X+reach+1, y+1); l.isClear(row) {
				drawPlate(l.dst, row, 0, rim)
			}
		}
		drawPlate(l.dst, plate.Inset(-thickness), radius+float64(thickness), rim)
		drawPlate(l.dst, plate, radius, white)
		l.drawIcon(b.Icon, image.Rect(0, 0, icon, icon).Add(plate.Min).Add(image.Pt(pad, (size.Y-icon)/2)))
		at := plate.Min.Add(image.Pt(icon+3*pad, (size.Y-words.Y)/2))
		for _, line := range lines {
			stamp(l.dst, line.Alpha, at, line.ink)
			at.Y += line.Rect.Dy()
		}
		l.taken = append(l.taken, plate.Inset(-thickness))
		return true
	}
	return false
}
