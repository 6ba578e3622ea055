package render

import (
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"math/bits"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A Renderer draws snapshots, and keeps its buffers from one to the next.
// The zero value is ready to use, by one goroutine at a time.
type Renderer struct {
	Supersample int     // samples along each side of a pixel, up to 4: 0 or 1 for motion, 2 or 3 for smooth edges
	Scale       float64 // size of text and lines, for dense screens; 0 means 1

	raster  raster
	lens    lens
	samples int     // Supersample, within its limits
	unit    float64 // samples for one pixel of text or line, at Scale 1

	figures   []figure
	ghosts    []figure
	labelled  []*figure
	icons     map[iconAtSize]*image.Alpha
	byID      map[string]int
	zebras    []scene.Box
	stretches []stretch
	crossing  []*stretch
	taken     []image.Rectangle
	caption   phrase
	lettering

	corners, view, screen []r3.Vector // scratch
}

// Draw fills the whole of dst. It leaves out any body or road whose numbers are not finite.
func (r *Renderer) Draw(dst *image.RGBA, snapshot *Snapshot, camera Camera) {
	if dst.Rect.Empty() {
		return
	}
	r.samples = max(1, min(4, r.Supersample))
	r.unit = float64(r.samples) * r.scale()
	size := dst.Rect.Size().Mul(r.samples)
	r.lens = camera.lens(size)
	r.raster.reset(size.X, size.Y)
	r.cast(snapshot)
	r.castMind(snapshot)
	if f := r.figure(camera.Inside); f != nil {
		f.visible = false
	}

	r.drawBackdrop()
	if snapshot.Marks.Grid == 0 {
		r.drawLawn()
	}
	r.drawBackground(&snapshot.Background)
	r.drawRoads(snapshot.Roads)
	r.drawGrid(snapshot.Marks.Grid)
	r.drawMarkings()
	r.drawStopLines(snapshot.StopLines)
	r.drawShadows()
	r.drawSenses(snapshot)
	if agent := r.figure(snapshot.Overlay.Agent); agent != nil && agent.airborne {
		r.drawSpots()
		r.drawSolids()
		r.drawOverlay(snapshot)
	} else { // on the ground, it lies under every body
		r.drawOverlay(snapshot)
		r.drawSpots()
		r.drawSolids()
	}
	r.drawGhosts()
	r.drawPlumbLines(&snapshot.Overlay)
	r.drawMarks(&snapshot.Marks)

	r.resolve(dst)
	r.drawText(dst, snapshot)
}

func (r *Renderer) scale() float64 {
	if r.Scale > 0 {
		return max(0.5, min(8, r.Scale))
	}
	return 1
}

// resolve averages the samples of each pixel into dst.
func (r *Renderer) resolve(dst *image.RGBA) {
	n, size := r.samples, dst.Rect.Size()
	for y := range size.Y {
		row := r.raster.pixels[y*n*r.raster.width:]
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

// Still draws one picture with smooth edges.
func Still(width, height int, snapshot *Snapshot, camera Camera) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, max(0, width), max(0, height)))
	(&Renderer{Supersample: 3}).Draw(picture, snapshot, camera)
	return picture
}

// WritePNG saves a picture as small as PNG allows.
func WritePNG(w io.Writer, picture image.Image) error {
	return (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(w, picture)
}
