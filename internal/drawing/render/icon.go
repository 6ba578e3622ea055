package render

import (
	"image"
	"image/color"
	"math"

	"github.com/golang/geo/r2"
)

// An Icon stands for a sort of activity. Of several at once, the greatest tells the most.
type Icon uint8

// The icons.
const (
	Waiting Icon = iota
	Looking
	Working
	Moving
	Putting
	Getting
	Speaking
)

// A glyph is strokes on a square of 16 units, each as x, y, x, y and so on.
type glyph struct {
	colour  rgb
	strokes [][]float64
}

func circleStroke(x, y, radius float64) (stroke []float64) {
	for i := 0; i <= len(unitCircle); i += 4 {
		at := unitCircle[i%len(unitCircle)]
		stroke = append(stroke, x+radius*at.X, y+radius*at.Y)
	}
	return stroke
}

var (
	tray   = []float64{2.5, 10.5, 2.5, 13.5, 13.5, 13.5, 13.5, 10.5}
	glyphs = [...]glyph{
		Waiting:  {0x6b7686, [][]float64{{4, 2.5, 12, 2.5, 4, 13.5, 12, 13.5, 4, 2.5}}},
		Looking:  {0x0d8f9e, [][]float64{{1, 8, 4, 4.8, 8, 3.6, 12, 4.8, 15, 8, 12, 11.2, 8, 12.4, 4, 11.2, 1, 8}, circleStroke(8, 8, 0.9)}},
		Working:  {0xc96a12, [][]float64{{3, 13, 9.5, 6.5}, {7.5, 3, 13, 8.5, 14, 7.5, 8.5, 2, 7.5, 3}}},
		Moving:   {0x1a9c50, [][]float64{{2.5, 8, 13, 8}, {8.5, 3.5, 13, 8, 8.5, 12.5}}},
		Putting:  {0x8c5a3c, [][]float64{{8, 2, 8, 10}, {4.8, 6.8, 8, 10, 11.2, 6.8}, tray}},
		Getting:  {0x8c5a3c, [][]float64{{8, 10, 8, 2}, {4.8, 5.2, 8, 2, 11.2, 5.2}, tray}},
		Speaking: {0xc2338a, [][]float64{{2.5, 3.5, 13.5, 3.5, 13.5, 10.5, 8, 10.5, 5, 13.8, 5, 10.5, 2.5, 10.5, 2.5, 3.5}}},
	}
)

type iconAtSize struct {
	Icon
	size int
}

// drawIcon draws a white glyph on a disc of the icon's colour, which fills a square.
func (l *labeller) drawIcon(icon Icon, square image.Rectangle) {
	key := iconAtSize{min(icon, Speaking), square.Dx()}
	if l.icons == nil {
		l.icons = map[iconAtSize]*image.Alpha{}
	}
	if l.icons[key] == nil {
		l.icons[key] = glyphs[key.Icon].stencil(key.size)
	}
	drawPlate(l.dst, square, float64(key.size)/2, glyphs[key.Icon].colour)
	stamp(l.dst, l.icons[key], square.Min, white)
}

func (g *glyph) stencil(size int) *image.Alpha {
	const margin, halfWidth = 3.5, 0.85 // units
	stencil, unit := image.NewAlpha(image.Rect(0, 0, size, size)), float64(size)/(16+2*margin)
	for i := range size * size {
		at, nearest := r2.Point{X: (float64(i%size)+0.5)/unit - margin, Y: (float64(i/size)+0.5)/unit - margin}, math.Inf(1)
		for _, s := range g.strokes {
			for j := 2; j < len(s); j += 2 {
				run, offset := r2.Point{X: s[j] - s[j-2], Y: s[j+1] - s[j-1]}, at.Sub(r2.Point{X: s[j-2], Y: s[j-1]})
				nearest = min(nearest, offset.Sub(run.Mul(max(0, min(1, offset.Dot(run)/run.Dot(run))))).Norm())
			}
		}
		stencil.SetAlpha(i%size, i/size, color.Alpha{A: uint8(255 * max(0, min(1, (halfWidth-nearest)*unit+0.5)))})
	}
	return stencil
}
