package layout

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

// letters measures text in Go Medium. It keeps a face for each size.
type letters map[int]font.Face

// advance gives a letter that the font lacks a whole em, as a viewer of an export takes it from another font.
func (l letters) advance(letter rune, size int) float64 {
	if l[size] == nil {
		l[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	}
	if advance, has := l[size].GlyphAdvance(letter); has {
		return float64(advance) / 64
	}
	return float64(size)
}

func (l letters) width(text string, size int) (width float64) {
	for _, letter := range text {
		width += l.advance(letter, size)
	}
	return math.Ceil(width)
}

// shortened fits text on one line, if need be with an ellipsis.
func (l letters) shortened(text string, size int, room float64) string {
	text = strings.Map(func(letter rune) rune {
		if unicode.In(letter, unicode.Cc, unicode.Bidi_Control) {
			return ' '
		}
		return letter
	}, text)
	if l.width(text, size) <= room {
		return text
	}
	room -= l.advance('…', size)
	for i, letter := range text {
		if room -= l.advance(letter, size); room < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// wrap breaks text into lines between words. What does not fit ends in an ellipsis.
func (l letters) wrap(text string, size int, room float64, mostLines int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && (len(lines) == mostLines || l.width(lines[last]+" "+word, size) <= room) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = l.shortened(line, size, room)
	}
	return lines
}

// Fit wraps text, and measures the widest line.
func Fit(text string, size int, room float64, mostLines int) (lines []string, width float64) {
	l := letters{}
	lines = l.wrap(text, size, room, max(1, mostLines))
	for _, line := range lines {
		width = max(width, l.width(line, size))
	}
	return lines, width
}

// Wrap breaks a name into the lines of a label.
func (l *Layout) Wrap(name string, mostLines int) []string {
	return l.letters.wrap(name, smallTextSize, inputWidth, mostLines)
}
