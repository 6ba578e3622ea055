package render

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// A raster fills convex polygons, given on the screen, a row at a time.
//
// A pixel belongs to a polygon if its centre does, so neighbours leave no gap and never overlap.
// The ground is painted first, layer over layer, and takes no part in the depth test; so its
// markings cannot flicker. As the horizon is level, the ground's haze is the same along a row.
type raster struct {
	width, height int
	pixels        []rgb
	nearness      []float32 // zero where only ground or sky is drawn
	rowHaze       []share
	sides         [2][]float64 // where the polygon's rising and falling edges cross each row
}

// shaded marks in the nearness the ground that a shadow has darkened. Any body is nearer.
const shaded = 1e-30

func resized[T any](buffer []T, length int) []T { return slices.Grow(buffer[:0], length)[:length] }

func (r *raster) reset(width, height int) {
	r.width, r.height = width, height
	r.pixels, r.nearness = resized(r.pixels, width*height), resized(r.nearness, width*height)
	r.rowHaze = resized(r.rowHaze, height)
	r.sides = [2][]float64{resized(r.sides[0], height), resized(r.sides[1], height)}
	clear(r.nearness)
}

// firstFrom is the first pixel whose centre is at or after x, from 0 to limit.
func firstFrom(x float64, limit int) int {
	switch {
	case x >= float64(limit):
		return limit
	case x > 0.5:
		return int(math.Ceil(x - 0.5))
	}
	return 0
}

// scan traces a polygon's sides, and returns the rows that it covers.
func (r *raster) scan(polygon []r3.Vector) (top, bottom int) {
	if len(polygon) < 3 {
		return 0, 0
	}
	top = r.height
	previous := polygon[len(polygon)-1]
	for _, corner := range polygon {
		if !finite(corner) {
			return 0, 0
		}
		upper, lower, side := previous, corner, r.sides[0]
		if upper.Y > lower.Y {
			upper, lower, side = lower, upper, r.sides[1]
		}
		previous = corner
		from, to := firstFrom(upper.Y, r.height), firstFrom(lower.Y, r.height)
		if from == to {
			continue
		}
		slope := (lower.X - upper.X) / (lower.Y - upper.Y)
		x := upper.X + (float64(from)+0.5-upper.Y)*slope
		for y := from; y < to; y++ {
			side[y] = x
			x += slope
		}
		top, bottom = min(top, from), max(bottom, to)
	}
	return top, bottom
}

// span gives the scanned polygon's pixels in a row, as indices of the buffers.
func (r *raster) span(y int) (from, to int) {
	a, b := firstFrom(r.sides[0][y], r.width), firstFrom(r.sides[1][y], r.width)
	return y*r.width + min(a, b), y*r.width + max(a, b)
}

func fill(pixels []rgb, colour rgb) {
	const seed = 16 // beyond this many, copying is faster than storing
	for i := range min(len(pixels), seed) {
		pixels[i] = colour
	}
	for done := seed; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

// paint covers a polygon of the ground.
func (r *raster) paint(polygon []r3.Vector, colour rgb, opacity share) {
	for y, bottom := r.scan(polygon); y < bottom; y++ {
		from, to := r.span(y)
		pixels, hazy := r.pixels[from:to], colour.mix(horizonColour, r.rowHaze[y])
		if opacity == whole {
			fill(pixels, hazy)
			continue
		}
		for i, under := range pixels {
			pixels[i] = under.mix(hazy, opacity)
		}
	}
}

// cover fills a polygon over whatever is there.
func (r *raster) cover(polygon []r3.Vector, colour rgb) {
	for y, bottom := r.scan(polygon); y < bottom; y++ {
		from, to := r.span(y)
		fill(r.pixels[from:to], colour)
	}
}

// shade darkens a polygon of the ground, but no pixel twice.
func (r *raster) shade(polygon []r3.Vector) {
	for y, bottom := r.scan(polygon); y < bottom; y++ {
		from, to := r.span(y)
		pixels, strength := r.pixels[from:to], shadowStrength*(whole-r.rowHaze[y])/whole
		nearness := r.nearness[from:to]
		for i, old := range nearness {
			if old == 0 {
				nearness[i], pixels[i] = shaded, pixels[i].mix(shadowColour, strength)
			}
		}
	}
}

// solid draws a face wherever nothing nearer is drawn.
func (r *raster) solid(polygon []r3.Vector, colour rgb) {
	top, bottom := r.scan(polygon)
	if top >= bottom {
		return
	}
	var normal r3.Vector
	origin := polygon[0]
	for i := 2; i < len(polygon); i++ {
		normal = normal.Add(polygon[i-1].Sub(origin).Cross(polygon[i].Sub(origin)))
	}
	perColumn, perRow := -normal.X/normal.Z, -normal.Y/normal.Z
	for y := top; y < bottom; y++ {
		from, to := r.span(y)
		here := origin.Z + (float64(from-y*r.width)+0.5-origin.X)*perColumn + (float64(y)+0.5-origin.Y)*perRow
		pixels, nearness := r.pixels[from:to], r.nearness[from:to]
		for i, old := range nearness {
			if z := float32(here); z > old {
				nearness[i], pixels[i] = z, colour
			}
			here += perColumn
		}
	}
}

// isBare reports whether no body is drawn at a point or just beside it, both within the picture.
func (r *raster) isBare(at r2.Point, reach float64) bool {
	row := r.nearness[int(at.Y)*r.width:]
	return slices.Max(row[int(at.X-reach):int(at.X+reach)+1]) <= shaded
}

// line draws a smooth line with round ends over whatever is there.
func (r *raster) line(a, b r2.Point, width float64, colour rgb) {
	r.deepLine(lift(a, math.MaxFloat32), lift(b, math.MaxFloat32), width, colour)
}

// deepLine draws a line wherever nothing nearer is drawn.
func (r *raster) deepLine(from, to r3.Vector, width float64, colour rgb) {
	a, b := r2.Point{X: from.X, Y: from.Y}, r2.Point{X: to.X, Y: to.Y}
	reach, run := width/2+0.5, b.Sub(a)
	length := max(run.Norm(), 1e-9)
	along := r2.Point{X: 1}
	if length > 1e-9 {
		along = run.Mul(1 / length)
	}
	ahead, aside := along.Mul(reach), along.Ortho().Mul(reach)
	tail, head := a.Sub(ahead), b.Add(ahead)
	around := [4]r3.Vector{lift(tail.Add(aside), 0), lift(head.Add(aside), 0), lift(head.Sub(aside), 0), lift(tail.Sub(aside), 0)}
	slope := (to.Z - from.Z) / length
	for y, bottom := r.scan(around[:]); y < bottom; y++ {
		for i, end := r.span(y); i < end; i++ {
			offset := r2.Point{X: float64(i-y*r.width) + 0.5, Y: float64(y) + 0.5}.Sub(a)
			gone := max(0, min(length, offset.Dot(along)))
			if float64(r.nearness[i]) > from.Z+gone*slope {
				continue
			}
			offset = offset.Sub(along.Mul(gone))
			r.pixels[i] = r.pixels[i].mix(colour, shareOf(reach-math.Sqrt(offset.Dot(offset))))
		}
	}
}

func lift(p r2.Point, z float64) r3.Vector { return r3.Vector{X: p.X, Y: p.Y, Z: z} }
