package look

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Sentence is a paragraph that keeps each number on one line with its unit.
// Fyne wraps at a no-break space too, so a line that would end on such a number is broken before it.
type Sentence struct {
	widget.Label
	words string
}

// NewSentence makes one in the size of a paragraph.
func NewSentence(words string) *Sentence {
	s := &Sentence{words: words}
	s.Text, s.Wrapping = words, fyne.TextWrapWord
	s.ExtendBaseWidget(s)
	return s
}

// SmallSentence makes one in the size of a caption.
func SmallSentence(words string) *Sentence {
	s := NewSentence(words)
	s.SizeName = theme.SizeNameCaptionText
	return s
}

// Words is its text, without the breaks that it has added.
func (s *Sentence) Words() string { return s.words }

// SetText spares it the refresh if its words stay the same.
func (s *Sentence) SetText(words string) {
	if words != s.words {
		s.words = words
		s.Label.SetText(s.brokenAt(s.Size().Width))
	}
}

// SetOptionalText is SetText, and hides a sentence that has no words.
func (s *Sentence) SetOptionalText(words string) {
	s.SetText(words)
	SetVisible(s, words != "")
}

// Resize is for Fyne.
func (s *Sentence) Resize(size fyne.Size) {
	if size.Width != s.Size().Width {
		SetText(&s.Label, s.brokenAt(size.Width))
	}
	s.Label.Resize(size)
}

var (
	amountPattern = regexp.MustCompile(`[0-9] (m|s|degrees|ms|km)\b`)
	// A piece is a word with the space before it, and with its unit if it is a number.
	piecePattern = regexp.MustCompile(`\s*(\S*[0-9] (m|s|degrees|ms|km)\b\S*|\S+)`)
)

func (s *Sentence) brokenAt(width float32) string {
	room, size := width-2*theme.InnerPadding(), theme.TextSize()
	if room <= 0 || !amountPattern.MatchString(s.words) {
		return s.words
	}
	if s.SizeName != "" {
		size = theme.Size(s.SizeName)
	}
	fits := func(line string) bool { return fyne.MeasureText(line, size, s.TextStyle).Width <= room }
	var text strings.Builder
	line := ""
	for _, piece := range piecePattern.FindAllString(s.words, -1) {
		bare := strings.TrimSpace(piece)
		number, _, hasUnit := strings.Cut(bare, " ")
		switch {
		case strings.Contains(piece, "\n"), line == "":
			line = bare
		case fits(line + piece):
			line += piece
		case hasUnit && fits(line+" "+number):
			line, piece = bare, "\n"+bare
		default:
			line = bare
		}
		text.WriteString(piece)
	}
	return text.String()
}
