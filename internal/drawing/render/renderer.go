package render

import (
	"image"
	"image/png"
	"io"
)

// A Renderer draws snapshots, and keeps its buffers from one to the next.
// The zero value is ready to use, by one goroutine at a time.
type Renderer struct {
	Supersample int     // samples along each side of a pixel, up to 4: 0 or 1 for motion, 2 or 3 for smooth edges
	Scale       float64 // size of text and lines, for dense screens; 0 means 1

	port   viewport
	cast   cast
	roads  roadPainter
	labels labeller
}

// Draw fills the whole of dst. It leaves out any body or road whose numbers are not finite.
func (r *Renderer) Draw(dst *image.RGBA, snapshot *Snapshot, camera Camera) {
	if dst.Rect.Empty() {
		return
	}
	r.port.reset(dst.Rect.Size(), camera, r.Supersample, r.Scale)
	r.cast.fill(snapshot, &r.port)
	r.cast.addMind(snapshot, &r.port)
	if f := r.cast.figure(camera.Inside); f != nil {
		f.visible = false
	}
	if camera.IsSide() {
		r.drawSide(dst, snapshot)
		return
	}

	r.port.drawBackdrop()
	if snapshot.Marks.Grid == 0 {
		r.port.drawLawn()
	}
	r.port.drawBackground(&snapshot.Background)
	r.roads.drawRoads(&r.port, snapshot.Roads, r.cast.zebras)
	r.port.drawGrid(snapshot.Marks.Grid)
	r.drawMarkings()
	r.drawStopLines(snapshot.StopLines)
	r.drawShadows()
	r.drawSenses(snapshot)
	r.drawSwings(snapshot)
	if agent := r.cast.figure(snapshot.Overlay.Agent); agent != nil && agent.airborne {
		r.drawSpots()
		r.drawSolids()
		r.drawOverlay(snapshot)
	} else { // on the ground, it lies under every body
		r.drawOverlay(snapshot)
		r.drawSpots()
		r.drawSolids()
	}
	r.drawGuides(snapshot, true)
	r.drawRemembered()
	r.drawPlumbLines(&snapshot.Overlay)
	r.drawMarks(&snapshot.Marks)

	r.port.resolve(dst)
	r.labels.drawText(dst, &r.port, &r.cast, snapshot)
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
