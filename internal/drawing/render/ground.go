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

func (v *viewport) drawBackdrop() {
	width := v.raster.width
	for y := range v.raster.height {
		origin, direction := v.lens.ray(r2.Point{X: v.lens.half.X, Y: float64(y) + 0.5})
		colour, haze := horizonColour.mix(zenithColour, shareOf(2.2*direction.Normalize().Z)), whole
		if direction.Z < 0 {
			haze = v.lens.haze(origin.Z / direction.Z)
			colour = grassColour.mix(horizonColour, haze)
		}
		v.raster.rowHaze[y] = haze
		fill(v.raster.pixels[y*width:][:width], colour)
	}
}

// drawLawn chequers the grass faintly, so that motion and scale show where there is nothing else.
func (v *viewport) drawLawn() {
	centre, reach := v.lens.surroundings()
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
			if v.lens.sees(v.lens.view(lift(start, 0)), 1.2*tile) {
				v.paintStrip(start, start.Add(r2.Point{X: tile}), tile, mownColour)
			}
		}
	}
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
	for i := range r.cast.figures {
		if f := &r.cast.figures[i]; f.visible && f.shape == zoneShape {
			corners := footprint(&f.box)
			r.port.paint(f.colour, 30, corners[:]...)
			for side, corner := range corners {
				r.port.paintStrip(corner, corners[(side+1)%4], 0.1, f.colour)
			}
		}
	}
	for i := range r.cast.figures {
		if f := &r.cast.figures[i]; f.visible && f.shape == zebraShape {
			half := f.box.Half
			stripes := max(2, min(200, math.Round(2*half.Y)))
			pitch := 2 * half.Y / stripes
			for stripe := range int(stripes) {
				left := (float64(stripe)+0.5)*pitch - half.Y
				r.port.paintStrip(beneath(&f.box, -half.X, left), beneath(&f.box, half.X, left), 0.55*pitch, f.colour)
			}
		}
	}
}
