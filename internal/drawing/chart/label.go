package chart

import (
	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
)

// A label is lines of text, measured.
type label struct {
	lines []line
	size  r2.Point
	whole []string // its phrases, with nothing cut
}

type line struct {
	text string
	style
}

type style struct {
	size      int
	ink       uint32
	mostLines int // of one phrase
}

func (s style) height() float64 { return float64(s.size) + 3 }

func (l *label) add(s style, room float64, phrases ...string) {
	for _, phrase := range phrases {
		lines, width := drawing.Wrap(phrase, s.size, room, s.mostLines)
		for _, text := range lines {
			l.lines, l.size = append(l.lines, line{text, s}), pt(max(l.size.X, width), l.size.Y+s.height())
		}
		if phrase != "" {
			l.whole = append(l.whole, phrase)
		}
	}
}

func (l *label) draw(pen drawing.Pen, top r2.Point, alignment float64) {
	for _, line := range l.lines {
		pen.Text(line.text, top, line.size, alignment, line.ink)
		top.Y += line.height()
	}
}

func (l *label) skipLine() {
	l.lines, l.size.Y = append(l.lines, line{style: plainWords}), l.size.Y+plainWords.height()
}
