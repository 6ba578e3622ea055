package render

import (
	"image"
	"image/color"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
)

// A Pad draws flat charts, in units that its scale turns into pixels. The zero value needs Begin.
type Pad struct {
	whole *image.RGBA
	sheet sheet
}

// Begin has the pad draw on all of a picture.
func (p *Pad) Begin(dst *image.RGBA, scale float64) {
	p.whole, p.sheet.RGBA, p.sheet.scale = dst, dst, scale
}

func (p *Pad) part(of *image.RGBA, area r2.Rect) *image.RGBA {
	return of.SubImage(image.Rectangle{Min: p.sheet.pixel(area.Lo()), Max: p.sheet.pixel(area.Hi())}).(*image.RGBA)
}

// Clip keeps what follows within an area.
func (p *Pad) Clip(area r2.Rect) { p.sheet.RGBA = p.part(p.whole, area) }

// Box fills a rectangle with rounded corners.
func (p *Pad) Box(area r2.Rect, radius float64, colour color.RGBA) {
	p.sheet.Plate(area, min(radius, area.X.Length()/2), drawing.Colour(toRGB(colour)))
}

// Fade mixes a share of a colour into an area.
func (p *Pad) Fade(area r2.Rect, colour color.RGBA, amount float64) {
	part := p.part(p.sheet.RGBA, area)
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		for x := part.Rect.Min.X; x < part.Rect.Max.X; x++ {
			part.SetRGBA(x, y, toRGB(part.RGBAAt(x, y)).mix(toRGB(colour), shareOf(amount)).rgba())
		}
	}
}

// Shape fills a small polygon.
func (p *Pad) Shape(colour color.RGBA, corners ...r2.Point) {
	p.sheet.Polygon(drawing.Colour(toRGB(colour)), corners...)
}

// Disc fills a circle.
func (p *Pad) Disc(centre r2.Point, radius float64, colour color.RGBA) {
	p.sheet.disc(centre, radius, drawing.Colour(toRGB(colour)))
}

// Text writes one line from the left of an area, in the middle of its height. What does not fit is cut off.
func (p *Pad) Text(text string, area r2.Rect, size float64, colour color.RGBA) {
	const longest = 600
	stencil := p.sheet.stencil(text, size, int(longest*p.sheet.scale))
	at := p.sheet.pixel(r2.Point{X: area.X.Lo, Y: area.Y.Center()}).Sub(image.Pt(0, stencil.Rect.Dy()/2))
	stamp(p.part(p.sheet.RGBA, area), stencil, at, toRGB(colour))
}
