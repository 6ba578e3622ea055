package drawing

import (
	"math"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gomedium.TTF) // it is compiled in
	return parsed
})

// Face gives Go Medium, the font of all pictures, at a size in pixels. A face is for one goroutine.
func Face(size int) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	return face
}

// advance gives a letter that the font lacks a whole em, as a viewer of an export takes it from another font.
func advance(face font.Face, size int, letter rune) float64 {
	if advance, has := face.GlyphAdvance(letter); has {
		return float64(advance) / 64
	}
	return float64(size)
}

// Width measures one line, in whole pixels.
func Width(text string, size int) float64 {
	face, width := Face(size), 0.0
	for _, letter := range text {
		width += advance(face, size, letter)
	}
	return math.Ceil(width)
}

// Shorten fits text on one line, if need be with an ellipsis. A control character becomes a space.
func Shorten(text string, size int, room float64) string {
	text = strings.Map(func(letter rune) rune {
		if unicode.In(letter, unicode.Cc, unicode.Bidi_Control) {
			return ' '
		}
		return letter
	}, text)
	if Width(text, size) <= room {
		return text
	}
	face := Face(size)
	room -= advance(face, size, '…')
	for i, letter := range text {
		room -= advance(face, size, letter)
		if room < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// Wrap breaks text into lines between words. What does not fit ends in an ellipsis.
func Wrap(text string, size int, room float64, mostLines int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && (len(lines) >= mostLines || Width(lines[last]+" "+word, size) <= room) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = Shorten(line, size, room)
	}
	return lines
}
