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
func (r *Renderer) drawBalloons(dst *image.RGBA, agent *figure, balloons map[string]Balloon) {
	r.labelled = r.labelled[:0]
	for i := range r.figures {
		if _, has := balloons[r.figures[i].id]; has && r.figures[i].visible {
			r.labelled = append(r.labelled, &r.figures[i])
		}
	}
	centre := r.lens.eye
	if agent != nil {
		centre = agent.box.Centre
	}
	rank := func(f *figure) int { return slices.Index([]bool{f == agent, balloons[f.id].Said != "", true}, true) }
	slices.SortStableFunc(r.labelled, func(a, b *figure) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.box.Centre.Sub(centre).Norm2(), b.box.Centre.Sub(centre).Norm2()))
	})
	worded, room := 0, max(2, min(mostBalloons, dst.Rect.Dx()*dst.Rect.Dy()/r.pixels(balloonRoom)/r.pixels(balloonRoom)))
	for _, f := range r.labelled {
		at, ok := r.above(f)
		if !ok {
			continue
		}
		tip, b := image.Pt(int(at.X), int(at.Y)).Div(r.samples).Add(dst.Rect.Min).Sub(image.Pt(0, r.pixels(3))), balloons[f.id]
		if worded < room && r.drawBalloon(dst, tip, b, f == agent) {
			worded++
		} else {
			r.drawBalloon(dst, tip, Balloon{Icon: b.Icon}, f == agent)
		}
		if f == agent { // the others' must cover neither it nor its first ghost
			r.keepClear(dst, f)
			r.nameGhosts(dst, 1)
		}
	}
}

// keepClear keeps later words off a figure.
func (r *Renderer) keepClear(dst *image.RGBA, f *figure) {
	if at, ok := r.lens.pixel(f.box.Centre); ok {
		centre := image.Pt(int(at.X), int(at.Y)).Div(r.samples).Add(dst.Rect.Min)
		r.taken = append(r.taken, image.Rectangle{Min: centre, Max: centre}.Inset(-r.pixels(spotRadius-1)))
	}
}

// drawBalloon tries a few places around its tail, and leaves out a balloon that has room in none.
func (r *Renderer) drawBalloon(dst *image.RGBA, tip image.Point, b Balloon, watched bool) (drawn bool) {
	type line struct {
		*image.Alpha
		ink rgb
	}
	var lines []line
	icon, pad := r.pixels(iconSize), r.pixels(2)
	words := image.Point{}
	add := func(text string, ink rgb) {
		stencil := r.stencil(phrase{text, r.pixels(balloonTextSize), r.pixels(balloonWidth)})
		lines, words = append(lines, line{stencil, ink}), image.Pt(max(words.X, stencil.Rect.Dx()+5*pad), words.Y+stencil.Rect.Dy())
	}
	if b.Target != "" {
		add(b.Activity+" → "+b.Target, ink)
	} else if b.Activity != "" {
		add(b.Activity, ink)
	}
	if b.Said != "" {
		add(b.Said, saidColour)
	}
	size, tail := image.Pt(icon+words.X+2*pad, max(icon, words.Y)+2*pad), r.pixels(6)
	shifts := []image.Point{{}}
	if aside, up := size.X/2-icon/2-pad, -size.Y-3*pad; lines != nil {
		shifts = append(shifts, image.Pt(aside, 0), image.Pt(-aside, 0), image.Pt(0, up), image.Pt(aside, up), image.Pt(-aside, up))
	}
	for _, shift := range shifts {
		plate := image.Rectangle{Max: size}.Add(tip).Add(shift).Sub(image.Pt(size.X/2, size.Y+tail))
		if tip.In(dst.Rect) { // it stays whole for as long as its agent is in the picture
			plate = plate.Add(image.Pt(max(0, dst.Rect.Min.X-plate.Min.X)+min(0, dst.Rect.Max.X-plate.Max.X), max(0, dst.Rect.Min.Y-plate.Min.Y)))
		}
		if !plate.Overlaps(dst.Rect) || slices.ContainsFunc(r.taken, plate.Overlaps) {
			continue
		}
		rim, thickness, radius := ink.mix(white, 90), max(1, r.pixels(1)), float64(icon/2+pad)
		if watched {
			rim, thickness = accent, pad
		}
		for y := plate.Max.Y; y < tip.Y; y++ {
			reach := max(0, tail-y+plate.Max.Y) * 2 / 3
			if row := image.Rect(tip.X-reach-1, y, tip.X+reach+1, y+1); !slices.ContainsFunc(r.taken, row.Overlaps) {
				drawPlate(dst, row, 0, rim)
			}
		}
		drawPlate(dst, plate.Inset(-thickness), radius+float64(thickness), rim)
		drawPlate(dst, plate, radius, white)
		r.drawIcon(dst, b.Icon, image.Rect(0, 0, icon, icon).Add(plate.Min).Add(image.Pt(pad, (size.Y-icon)/2)))
		at := plate.Min.Add(image.Pt(icon+3*pad, (size.Y-words.Y)/2))
		for _, l := range lines {
			stamp(dst, l.Alpha, at, l.ink)
			at.Y += l.Rect.Dy()
		}
		r.taken = append(r.taken, plate.Inset(-thickness))
		return true
	}
	return false
}
