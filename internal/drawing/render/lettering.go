package render

import (
	"image"
	"image/draw"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	mostPhrases = 512 // kept drawn, so that ever-changing text does not grow memory
	mostLetters = 400 // in one phrase
)

var typeface = sync.OnceValue(func() *sfnt.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

// lettering draws single lines of text, and remembers them from frame to frame.
type lettering struct {
	faces   map[int]font.Face
	phrases map[phrase]*image.Alpha
}

type phrase struct {
	text        string
	size, limit int // pixels: the height of the type, and the greatest width
}

func (l *lettering) face(size int) font.Face {
	if l.faces == nil {
		l.faces, l.phrases = map[int]font.Face{}, map[phrase]*image.Alpha{}
	}
	if l.faces[size] == nil {
		l.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	}
	return l.faces[size]
}

// stencil draws a phrase, cut short with an ellipsis if it is too wide.
func (l *lettering) stencil(p phrase) *image.Alpha {
	if known := l.phrases[p]; known != nil {
		return known
	}
	face := l.face(p.size)
	text := shortened(face, p.text, p.limit)
	stencil := image.NewAlpha(image.Rect(0, 0, font.MeasureString(face, text).Ceil(), (p.size*5+3)/4))
	(&font.Drawer{Dst: stencil, Src: image.Opaque, Face: face, Dot: fixed.P(0, p.size*19/20)}).DrawString(text)
	if len(l.phrases) >= mostPhrases {
		clear(l.phrases)
	}
	l.phrases[p] = stencil
	return stencil
}

func shortened(face font.Face, text string, limit int) string {
	var letters []rune
	for _, letter := range text {
		if unicode.IsControl(letter) {
			letter = ' '
		}
		if letters = append(letters, letter); len(letters) == mostLetters {
			break
		}
	}
	if text = string(letters); font.MeasureString(face, text).Ceil() <= limit {
		return text
	}
	width := font.MeasureString(face, "…")
	for i, letter := range text {
		if width += font.MeasureString(face, string(letter)); width.Ceil() > limit {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

func stamp(dst *image.RGBA, stencil *image.Alpha, topLeft image.Point, colour rgb) {
	draw.DrawMask(dst, stencil.Rect.Add(topLeft), image.NewUniform(colour.rgba()), image.Point{}, stencil, image.Point{}, draw.Over)
}
