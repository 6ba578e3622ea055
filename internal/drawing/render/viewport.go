package render

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// A viewport draws shapes of the world, through a lens and on to a raster.
type viewport struct {
	raster  raster
	lens    lens
	samples int     // along each side of a pixel
	scale   float64 // of text and lines
	unit    float64 // samples for one pixel of text or line, at scale 1

	corners, view, screen []r3.Vector // scratch
}

// reset begins a picture. It brings the samples and the scale within their limits.
func (v *viewport) reset(pixels image.Point, camera Camera, samples int, scale float64) {
	v.samples, v.scale = max(1, min(4, samples)), 1
	if scale > 0 {
		v.scale = max(0.5, min(8, scale))
	}
	v.unit = float64(v.samples) * v.scale
	size := pixels.Mul(v.samples)
	v.lens = camera.lens(size)
	v.raster.reset(size.X, size.Y)
}

// paint covers a convex polygon of the ground.
func (v *viewport) paint(colour rgb, opacity share, corners ...r2.Point) {
	v.view = v.view[:0]
	for _, corner := range corners {
		v.view = append(v.view, v.lens.view(lift(corner, 0)))
	}
	v.raster.paint(v.outline(), colour, opacity)
}

// outline puts the polygon in r.view on the screen.
func (v *viewport) outline() []r3.Vector {
	v.screen = v.lens.outline(v.screen[:0], v.view)
	return v.screen
}

func (v *viewport) paintStrip(from, to r2.Point, width float64, colour rgb) {
	aside := to.Sub(from).Normalize().Ortho().Mul(width / 2)
	v.paint(colour, whole, from.Add(aside), to.Add(aside), to.Sub(aside), from.Sub(aside))
}

func (v *viewport) paintDisc(centre r2.Point, radius float64, colour rgb) {
	if !v.lens.sees(v.lens.view(lift(centre, 0)), radius) {
		return
	}
	corners := circleAround(centre, radius)
	v.paint(colour, whole, corners[:]...)
}

// line draws a line of the world over everything, at a width in pixels.
func (v *viewport) line(from, to r3.Vector, width float64, colour rgb) {
	if a, b, ok := v.lens.segment(from, to); ok {
		v.raster.line(a, b, width*v.unit, colour)
	}
}

// deepLine is a line of the world that nearer bodies hide. It comes after them.
func (v *viewport) deepLine(from, to r3.Vector, width float64, colour rgb) {
	if a, b, ok := v.lens.deepSegment(from, to); ok {
		v.raster.deepLine(a, b, width*v.unit, colour)
	}
}

// resolve averages the samples of each pixel into dst.
func (v *viewport) resolve(dst *image.RGBA) {
	n, size := v.samples, dst.Rect.Size()
	for y := range size.Y {
		row := v.raster.pixels[y*n*v.raster.width:]
		if n > 1 {
			average(row, size.X, n)
		}
		out := dst.Pix[y*dst.Stride:][:4*size.X]
		for x, colour := range row[:size.X] {
			binary.LittleEndian.PutUint32(out[4*x:], bits.ReverseBytes32(uint32(colour)<<8|0xff))
		}
	}
}

// average shrinks the first n rows of samples to one row of pixels, in place.
func average(samples []rgb, width, n int) {
	reciprocal := rgb(1<<16/(n*n) + 1)
	for x := range width {
		var redBlue, green rgb
		for row := range n {
			for _, sample := range samples[(row*width+x)*n:][:n] {
				redBlue += sample & 0xff00ff
				green += sample & 0xff00
			}
		}
		samples[x] = (redBlue>>16*reciprocal)&0xff0000 | (green>>8*reciprocal>>8)&0xff00 | redBlue&0xffff*reciprocal>>16
	}
}
