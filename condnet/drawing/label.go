package drawing

import (
	"strings"

	"github.com/golang/geo/r2"
)

// A Style says how a phrase is set.
type Style struct {
	Size      int
	Height    float64 // of a line
	Ink       Colour
	Room      float64 // the width of the longest line
	MostLines int
}

// A Label is lines of text, measured. The zero value is empty.
type Label struct {
	Lines []Line
	Size  r2.Point
	Whole []string // its phrases with nothing cut, for a tooltip
}

// A Line is part of a label.
type Line struct {
	Text string
	Style
}

// Within is the style with other limits.
func (s Style) Within(room float64, mostLines int) Style {
	s.Room, s.MostLines = room, mostLines
	return s
}

// Label sets phrases in the style.
func (s Style) Label(phrases ...string) (l Label) {
	l.Add(s, phrases...)
	return l
}

// Add wraps each phrase, below what is there.
func (l *Label) Add(s Style, phrases ...string) {
	for _, phrase := range phrases {
		for _, text := range Wrap(phrase, s.Size, s.Room, s.MostLines) {
			l.AddLine(s, text)
		}
		if phrase != "" {
			l.Whole = append(l.Whole, phrase)
		}
	}
}

// AddLine adds one line as it is. It may be blank.
func (l *Label) AddLine(s Style, text string) {
	l.Lines = append(l.Lines, Line{text, s})
	l.Size = Pt(max(l.Size.X, Width(text, s.Size)), l.Size.Y+s.Height)
}

func (l *Label) tooltip() string { return strings.Join(l.Whole, "\n") }

func (l *Label) draw(pen Pen, top r2.Point, alignment float64) {
	for _, line := range l.Lines {
		pen.Text(line.Text, top, line.Size, alignment, line.Ink)
		top.Y += line.Height
	}
}
