package render

import (
	"image/color"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

const (
	highlightColour = rgb(0xffd21f)
	handleRadius    = 6 // pixels
)

// Marks are what an editor draws over a scene. All but the grid show through the bodies.
type Marks struct {
	Grid        float64  // metres between its lines, or zero; lines that would crowd are left out
	Selected    []string // ids of bodies to outline in blue
	Highlighted []string // ids of bodies to point out in yellow
	Lines       []Line
	Handles     []Handle
	Notes       []Note
}

// A Line is a polyline in the world.
type Line struct {
	Points []r3.Vector
	Colour color.RGBA // zero for blue
	Width  float64    // in pixels; zero for 2
	Closed bool
	Dashed bool
	Arrows bool // each stretch shows its direction
}

// A Handle is a spot to take hold of. It is 12 pixels across from any distance.
type Handle struct {
	At     r3.Vector
	Colour color.RGBA // zero for blue
	Square bool
	Hot    bool // it is under the pointer, or chosen
}

// A Note is a few words just above a point. One that would cover other words is left out.
type Note struct {
	At   r3.Vector
	Text string
}

func orAccent(colour color.RGBA) rgb {
	if colour.A == 0 {
		return accent
	}
	return toRGB(colour)
}

func (r *Renderer) drawMarks(marks *Marks) {
	for i := range marks.Lines {
		r.port.drawPolyline(&marks.Lines[i])
	}
	for _, id := range marks.Highlighted {
		r.port.drawCage(r.cast.figure(id), 7, ink, highlightColour)
	}
	for _, id := range marks.Selected {
		r.port.drawCage(r.cast.figure(id), 3, white, accent)
	}
	for _, handle := range marks.Handles {
		r.port.drawHandle(handle)
	}
}

// drawCage outlines a figure's box, some pixels away from it.
func (v *viewport) drawCage(f *figure, margin float64, rim, colour rgb) {
	if f == nil || !f.visible {
		return
	}
	box, pixel := f.box, v.unit/v.lens.scaleAt(f.depth)
	box.Half.X, box.Half.Y = max(box.Half.X, spotRadius*pixel)+margin*pixel, max(box.Half.Y, spotRadius*pixel)+margin*pixel
	corners, low, high := footprint(&box), box.Centre.Z-box.Half.Z, box.Centre.Z+box.Half.Z
	for pass, colour := range [2]rgb{rim, colour} {
		width := 4 - 2*float64(pass)
		for i, corner := range corners {
			next := corners[(i+1)%4]
			v.line(lift(corner, low), lift(next, low), width, colour)
			if !v.lens.plan || v.lens.isSide() {
				v.line(lift(corner, high), lift(next, high), width, colour)
				v.line(lift(corner, low), lift(corner, high), width, colour)
			}
		}
	}
}

func (v *viewport) drawPolyline(line *Line) {
	width, colour, count := 2*v.unit, orAccent(line.Colour), len(line.Points)-1
	if line.Width > 0 {
		width = line.Width * v.unit
	}
	if line.Closed {
		count++
	}
	for i := range count {
		a, b, ok := v.lens.segment(line.Points[i], line.Points[(i+1)%len(line.Points)])
		if !ok {
			continue
		}
		if line.Dashed {
			v.dashes(a, b, width, colour)
		} else {
			v.raster.line(a, b, width, colour)
		}
		if run := b.Sub(a); line.Arrows && run.Norm() > 30*v.unit {
			v.arrowhead(a.Add(run.Mul(0.6)), run.Normalize().Mul(3*v.unit+2*width), width, colour)
		}
	}
}

// arrowhead draws one on the screen, with the direction and the length of a run.
func (v *viewport) arrowhead(tip, run r2.Point, width float64, colour rgb) {
	v.raster.line(tip, tip.Sub(run).Sub(run.Ortho().Mul(0.7)), width, colour)
	v.raster.line(tip, tip.Sub(run).Add(run.Ortho().Mul(0.7)), width, colour)
}

// dashes draws only as much of a line on the screen as can be in the picture.
func (v *viewport) dashes(a, b r2.Point, width float64, colour rgb) {
	period, length, along := 6*v.unit+3*width, b.Sub(a).Norm(), b.Sub(a).Normalize()
	abreast, reach := v.lens.half.Sub(a).Dot(along), v.lens.half.Norm()
	first := math.Floor(max(0, abreast-reach)/period) * period
	for i := range int(2*reach/period) + 2 {
		if at := first + float64(i)*period; at < length {
			v.raster.line(a.Add(along.Mul(at)), a.Add(along.Mul(min(length, at+period/2))), width, colour)
		}
	}
}

func (v *viewport) drawHandle(handle Handle) {
	at, ok := v.lens.pixel(handle.At)
	if !ok {
		return
	}
	spot := func(radius float64, colour rgb) {
		radius *= v.unit
		if !handle.Square {
			v.raster.line(at, at, 2*radius, colour)
			return
		}
		radius -= v.unit
		v.raster.cover([]r3.Vector{vec(at.X-radius, at.Y-radius, 0), vec(at.X+radius, at.Y-radius, 0),
			vec(at.X+radius, at.Y+radius, 0), vec(at.X-radius, at.Y+radius, 0)}, colour)
	}
	if handle.Hot {
		spot(handleRadius+2, white)
		spot(handleRadius, orAccent(handle.Colour))
		return
	}
	spot(handleRadius, orAccent(handle.Colour))
	spot(handleRadius-2, white)
}

func (l *labeller) drawNotes(notes []Note) {
	for _, note := range notes {
		if at, ok := l.port.lens.pixel(note.At); ok && note.Text != "" {
			at.Y -= 20 * l.port.unit
			l.drawTag(tag{text: note.Text, at: at, size: ringTextSize, fill: ink, ink: white, moves: true})
		}
	}
}

// drawGrid rules the ground, with every fifth line stronger.
func (v *viewport) drawGrid(step float64) {
	centre, reach := v.lens.surroundings()
	scale := v.lens.focal
	if !v.lens.plan {
		depth := math.Abs(v.lens.eye.Z) / max(0.2, -v.lens.forward.Z)
		middle := v.lens.eye.Add(v.lens.forward.Mul(depth))
		centre, reach, scale = r2.Point{X: middle.X, Y: middle.Y}, depth, v.lens.scaleAt(depth)
	}
	if !(step*scale > 1e-9) || !finite(lift(centre, reach)) {
		return
	}
	step = v.spaced(step, scale)
	count := int(min(200, reach/step)) + 1
	origin, length := r2.Point{X: math.Round(centre.X / step), Y: math.Round(centre.Y / step)}, float64(count)*step
	for _, across := range [2]r2.Point{{X: 1}, {Y: 1}} {
		for i := -count; i <= count; i++ {
			index := origin.Add(across.Mul(float64(i)))
			strength := gridStrength(index.Dot(across))
			middle, along := index.Mul(step), across.Ortho().Mul(length)
			if a, b, ok := v.lens.segment(lift(middle.Sub(along), 0), lift(middle.Add(along), 0)); ok {
				aside := b.Sub(a).Normalize().Ortho().Mul(float64(v.samples) / 2)
				v.raster.paint([]r3.Vector{lift(a.Add(aside), 0), lift(b.Add(aside), 0), lift(b.Sub(aside), 0), lift(a.Sub(aside), 0)}, white, strength)
			}
		}
	}
}

// spaced widens a grid's step until its lines do not crowd.
func (v *viewport) spaced(step, scale float64) float64 {
	for factor := 5.0; step*scale < 12*v.unit; factor = 7 - factor {
		step *= factor
	}
	return step
}

func gridStrength(line float64) share {
	if math.Mod(line, 5) == 0 {
		return 72
	}
	return 34
}
