package render

import (
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	zenithColour  rgb = 0x6aa9e9
	horizonColour rgb = 0xdcebf5
	grassColour   rgb = 0x93bf78
	mownColour    rgb = 0x8fbb74
	paintColour   rgb = 0xf2f2ec
)

func (r *Renderer) drawBackdrop() {
	width := r.raster.width
	for y := range r.raster.height {
		origin, direction := r.lens.ray(r2.Point{X: r.lens.half.X, Y: float64(y) + 0.5})
		colour, haze := horizonColour.mix(zenithColour, shareOf(2.2*direction.Normalize().Z)), whole
		if direction.Z < 0 {
			haze = r.lens.haze(origin.Z / direction.Z)
			colour = grassColour.mix(horizonColour, haze)
		}
		r.raster.rowHaze[y] = haze
		fill(r.raster.pixels[y*width:][:width], colour)
	}
}

// drawLawn chequers the grass faintly, so that motion and scale show where there is nothing else.
func (r *Renderer) drawLawn() {
	centre, reach := r.lens.surroundings()
	if !finite(lift(centre, reach)) {
		return
	}
	tile := 10.0
	for reach/tile > 30 {
		tile *= 10
	}
	count := int(reach/tile) + 2
	origin := r2.Point{X: math.Round(centre.X/tile/2) * 2, Y: math.Round(centre.Y/tile/2) * 2}
	for row := -count; row < count; row++ {
		for column := -count + (row+count)%2; column < count; column += 2 {
			start := origin.Add(r2.Point{X: float64(column), Y: float64(row) + 0.5}).Mul(tile)
			if r.lens.sees(r.lens.view(lift(start, 0)), 1.2*tile) {
				r.paintStrip(start, start.Add(r2.Point{X: tile}), tile, mownColour)
			}
		}
	}
}

// paint covers a convex polygon of the ground.
func (r *Renderer) paint(colour rgb, opacity share, corners ...r2.Point) {
	r.view = r.view[:0]
	for _, corner := range corners {
		r.view = append(r.view, r.lens.view(lift(corner, 0)))
	}
	r.raster.paint(r.outline(), colour, opacity)
}

// outline puts the polygon in r.view on the screen.
func (r *Renderer) outline() []r3.Vector {
	r.screen = r.lens.outline(r.screen[:0], r.view)
	return r.screen
}

func (r *Renderer) paintStrip(from, to r2.Point, width float64, colour rgb) {
	aside := to.Sub(from).Normalize().Ortho().Mul(width / 2)
	r.paint(colour, whole, from.Add(aside), to.Add(aside), to.Sub(aside), from.Sub(aside))
}

var unitCircle = func() (points [48]r2.Point) {
	for i := range points {
		points[i].Y, points[i].X = math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
	}
	return points
}()

func circleAround(centre r2.Point, radius float64) (corners [len(unitCircle)]r2.Point) {
	for i, corner := range unitCircle {
		corners[i] = centre.Add(corner.Mul(radius))
	}
	return corners
}

func (r *Renderer) paintDisc(centre r2.Point, radius float64, colour rgb) {
	if !r.lens.sees(r.lens.view(lift(centre, 0)), radius) {
		return
	}
	corners := circleAround(centre, radius)
	r.paint(colour, whole, corners[:]...)
}

// beneath is the place on the ground that lies ahead and to the left of a box's centre.
func beneath(box *scene.Box, ahead, left float64) r2.Point {
	point := box.World(r3.Vector{X: ahead, Y: left})
	return r2.Point{X: point.X, Y: point.Y}
}

// footprint lists a box's corners counter-clockwise, from the front left.
func footprint(box *scene.Box) [4]r2.Point {
	x, y := box.Half.X, box.Half.Y
	return [4]r2.Point{beneath(box, x, y), beneath(box, -x, y), beneath(box, -x, -y), beneath(box, x, -y)}
}

// drawMarkings draws the bodies that lie flat, zones under zebras.
func (r *Renderer) drawMarkings() {
	for i := range r.figures {
		if f := &r.figures[i]; f.visible && f.shape == zoneShape {
			corners := footprint(&f.box)
			r.paint(f.colour, 30, corners[:]...)
			for side, corner := range corners {
				r.paintStrip(corner, corners[(side+1)%4], 0.1, f.colour)
			}
		}
	}
	for i := range r.figures {
		if f := &r.figures[i]; f.visible && f.shape == zebraShape {
			half := f.box.Half
			stripes := max(2, min(200, math.Round(2*half.Y)))
			pitch := 2 * half.Y / stripes
			for stripe := range int(stripes) {
				left := (float64(stripe)+0.5)*pitch - half.Y
				r.paintStrip(beneath(&f.box, -half.X, left), beneath(&f.box, half.X, left), 0.55*pitch, f.colour)
			}
		}
	}
}
