package render

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"golang.org/x/image/vector"

	"understudy/condnet/drawing"
)

// A sheet is the pen that draws in pixels, with smooth edges. It multiplies all distances by its scale.
type sheet struct {
	*image.RGBA
	scale   float64
	letters lettering
	outline vector.Rasterizer
}

func (s *sheet) pixel(p r2.Point) image.Point {
	return image.Pt(int(math.Round(p.X*s.scale)), int(math.Round(p.Y*s.scale)))
}

func (s *sheet) Polygon(colour drawing.Colour, corners ...r2.Point) {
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
	stamp(s.RGBA, stencil, area.Min, rgb(colour))
}

// Line counts dashes from its start, so that lines which share that end share their dashes too.
func (s *sheet) Line(from, to r2.Point, width float64, colour drawing.Colour, dashed bool) {
	length, along := to.Sub(from).Norm(), to.Sub(from).Normalize()
	if !dashed {
		aside := along.Ortho().Mul(width / 2)
		s.Polygon(colour, from.Add(aside), to.Add(aside), to.Sub(aside), from.Sub(aside))
		return
	}
	for at := 0.0; at < length; at += drawing.DashLength + drawing.DashGap {
		s.Line(from.Add(along.Mul(at)), from.Add(along.Mul(min(length, at+drawing.DashLength))), width, colour, false)
	}
}

func (s *sheet) disc(centre r2.Point, radius float64, colour drawing.Colour) {
	corners := circleAround(centre, radius)
	s.Polygon(colour, corners[:]...)
}

func (s *sheet) Circle(centre r2.Point, radius float64, rim, inside drawing.Colour) {
	s.disc(centre, radius, rim)
	s.disc(centre, radius-drawing.RimWidth, inside)
}

func (s *sheet) Plate(area r2.Rect, rounding float64, colour drawing.Colour) {
	drawPlate(s.RGBA, image.Rectangle{Min: s.pixel(area.Lo()), Max: s.pixel(area.Hi())}, rounding*s.scale, rgb(colour))
}

func (s *sheet) Text(text string, top r2.Point, size int, alignment float64, colour drawing.Colour) {
	stencil := s.stencil(text, float64(size), s.Rect.Dx())
	top.X -= alignment * float64(stencil.Rect.Dx()) / s.scale
	stamp(s.RGBA, stencil, s.pixel(top), rgb(colour))
}

func (s *sheet) Group(_ string, draw func()) { draw() }

func (s *sheet) stencil(text string, size float64, mostPixels int) *image.Alpha {
	return s.letters.stencil(phrase{text, max(1, int(math.Round(size*s.scale))), mostPixels})
}
