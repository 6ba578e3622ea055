package render

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"golang.org/x/image/vector"
)

// A sheet draws smooth flat shapes. It multiplies all distances by its scale.
type sheet struct {
	*image.RGBA
	scale   float64
	letters *lettering
	outline vector.Rasterizer
}

func (s *sheet) pixel(p r2.Point) image.Point {
	return image.Pt(int(math.Round(p.X*s.scale)), int(math.Round(p.Y*s.scale)))
}

func (s *sheet) fill(colour rgb, corners ...r2.Point) {
	bounds := r2.RectFromPoints(corners...)
	area := image.Rectangle{Min: s.pixel(bounds.Lo()), Max: s.pixel(bounds.Hi())}.Inset(-1)
	s.outline.Reset(area.Dx(), area.Dy())
	trace := s.outline.MoveTo
	for _, corner := range corners {
		trace(float32(corner.X*s.scale-float64(area.Min.X)), float32(corner.Y*s.scale-float64(area.Min.Y)))
		trace = s.outline.LineTo
	}
	s.outline.ClosePath()
	stencil := image.NewAlpha(s.outline.Bounds())
	s.outline.Draw(stencil, stencil.Rect, image.Opaque, image.Point{})
	stamp(s.RGBA, stencil, area.Min, colour)
}

func (s *sheet) line(a, b r2.Point, width float64, colour rgb) {
	aside := b.Sub(a).Normalize().Ortho().Mul(width / 2)
	s.fill(colour, a.Add(aside), b.Add(aside), b.Sub(aside), a.Sub(aside))
}

// dashes counts from b, so that lines which share that end share their dashes too.
func (s *sheet) dashes(a, b r2.Point, width float64, colour rgb) {
	const dash, period = 5, 9
	length, along := a.Sub(b).Norm(), a.Sub(b).Normalize()
	for at := 0.0; at < length; at += period {
		s.line(b.Add(along.Mul(at)), b.Add(along.Mul(min(length, at+dash))), width, colour)
	}
}

func (s *sheet) disc(centre r2.Point, radius float64, colour rgb) {
	corners := unitCircle
	for i, corner := range corners {
		corners[i] = centre.Add(corner.Mul(radius))
	}
	s.fill(colour, corners[:]...)
}

func (s *sheet) circle(centre r2.Point, radius float64, rim, inside rgb) {
	s.disc(centre, radius, rim)
	s.disc(centre, radius-1.5, inside)
}

func (s *sheet) plate(topLeft, bottomRight r2.Point, radius float64, colour rgb) {
	drawPlate(s.RGBA, image.Rectangle{Min: s.pixel(topLeft), Max: s.pixel(bottomRight)}, radius*s.scale, colour)
}

// text draws one line below a point, and returns its width. The alignment is the part that lies to the left.
func (s *sheet) text(text string, top r2.Point, size int, alignment float64, colour rgb) float64 {
	stencil := s.letters.stencil(phrase{text, max(1, int(math.Round(float64(size)*s.scale))), s.Rect.Dx()})
	width := float64(stencil.Rect.Dx()) / s.scale
	stamp(s.RGBA, stencil, s.pixel(top.Sub(pt(alignment*width, 0))), colour)
	return width
}
