package render

import (
	"image"

	"github.com/golang/geo/r2"
	"golang.org/x/image/draw"
)

// A Background is a picture that lies on the ground, with its top towards +Y.
type Background struct {
	Picture *Picture // nil for none
	Centre  r2.Point
	Width   float64 // in metres; the height follows from the picture's proportions
}

// A Picture is an image made ready to lie on the ground, at full size and halved again and again.
type Picture struct{ sizes []*image.RGBA }

// NewPicture prepares an image that is not empty. The grass shows where it is transparent.
func NewPicture(source image.Image) *Picture {
	current := image.NewRGBA(image.Rectangle{Max: source.Bounds().Size()})
	draw.Draw(current, current.Rect, image.NewUniform(grassColour.rgba()), image.Point{}, draw.Src)
	draw.Draw(current, current.Rect, source, source.Bounds().Min, draw.Over)
	p := &Picture{sizes: []*image.RGBA{current}}
	for min(current.Rect.Dx(), current.Rect.Dy()) >= 16 {
		half := image.NewRGBA(image.Rectangle{Max: current.Rect.Max.Div(2)})
		draw.ApproxBiLinear.Scale(half, half.Rect, current, current.Rect, draw.Src, nil)
		current, p.sizes = half, append(p.sizes, half)
	}
	return p
}

// Area is the ground that the picture covers.
func (b *Background) Area() r2.Rect {
	if b.Picture == nil || !(b.Width > 0) || !finite(lift(b.Centre, b.Width)) {
		return r2.EmptyRect()
	}
	size := b.Picture.sizes[0].Rect.Size()
	return r2.RectFromCenterSize(b.Centre, r2.Point{X: b.Width, Y: b.Width * float64(size.Y) / float64(size.X)})
}

// drawBackground steps evenly through the picture along each row, which is right because the horizon is level.
func (v *viewport) drawBackground(b *Background) {
	area := b.Area()
	if area.IsEmpty() {
		return
	}
	v.view = v.view[:0]
	for _, corner := range area.Vertices() {
		v.view = append(v.view, v.lens.view(lift(corner, 0)))
	}
	inPicture := func(x, y int) r2.Point { // from 0 to 1
		origin, direction := v.lens.ray(r2.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5})
		hit := origin.Sub(direction.Mul(origin.Z / direction.Z))
		return r2.Point{X: (hit.X - area.X.Lo) / area.X.Length(), Y: (area.Y.Hi - hit.Y) / area.Y.Length()}
	}
	for y, bottom := v.raster.scan(v.outline()); y < bottom; y++ {
		from, to := v.raster.span(y)
		at := inPicture(from-y*v.raster.width, y)
		step := inPicture(from-y*v.raster.width+1, y).Sub(at)
		b.Picture.copyRow(v.raster.pixels[from:to], at, step, v.raster.rowHaze[y])
	}
}

func (p *Picture) copyRow(row []rgb, at, step r2.Point, haze share) {
	var source *image.RGBA
	var width, height float64
	for _, source = range p.sizes {
		width, height = float64(source.Rect.Dx()), float64(source.Rect.Dy())
		if (r2.Point{X: step.X * width, Y: step.Y * height}).Norm() < 1.5 {
			break
		}
	}
	for i := range row {
		x, y := max(0, min(source.Rect.Max.X-1, int(at.X*width))), max(0, min(source.Rect.Max.Y-1, int(at.Y*height)))
		texel := source.Pix[y*source.Stride+4*x:][:3]
		row[i], at = (rgb(texel[0])<<16|rgb(texel[1])<<8|rgb(texel[2])).mix(horizonColour, haze), at.Add(step)
	}
}
