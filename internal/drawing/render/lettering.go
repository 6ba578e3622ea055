package render

import (
	"fmt"
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"understudy/condnet/drawing"
)

const (
	mostPhrases = 512 // kept drawn, so that ever-changing text does not grow memory
	mostLetters = 400 // in one phrase
)

// lettering draws single lines of text, and remembers them from frame to frame.
type lettering struct {
	phrases map[phrase]*image.Alpha
}

type phrase struct {
	text        string
	size, limit int // pixels: the height of the type, and the greatest width
}

// stencil draws a phrase, cut short with an ellipsis if it is too wide.
func (l *lettering) stencil(p phrase) *image.Alpha {
	if known := l.phrases[p]; known != nil {
		return known
	}
	face := drawing.Face(p.size)
	text := drawing.Shorten(fmt.Sprintf("%.*s", mostLetters, p.text), p.size, float64(p.limit))
	stencil := image.NewAlpha(image.Rect(0, 0, font.MeasureString(face, text).Ceil(), (p.size*5+3)/4))
	(&font.Drawer{Dst: stencil, Src: image.Opaque, Face: face, Dot: fixed.P(0, p.size*19/20)}).DrawString(text)
	if l.phrases == nil || len(l.phrases) >= mostPhrases {
		l.phrases = map[phrase]*image.Alpha{}
	}
	l.phrases[p] = stencil
	return stencil
}

func stamp(dst *image.RGBA, stencil *image.Alpha, topLeft image.Point, colour rgb) {
	draw.DrawMask(dst, stencil.Rect.Add(topLeft), image.NewUniform(colour.rgba()), image.Point{}, stencil, image.Point{}, draw.Over)
}
