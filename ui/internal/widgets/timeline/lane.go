package timeline

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// A lane is a row of actions, and is its own layout. Its bars are made once and then moved.
type lane struct {
	content  *fyne.Container
	track    *look.Plate
	bars     []bar
	spans    []stage.Span
	duration scene.Time
	clips    bool // a label that is too long, which otherwise is left out
}

type bar struct {
	plate *look.Plate
	name  *look.Caption
}

const (
	trackColour = theme.ColorNameBackground
	leastWorded = 12 // the height of a bar that has room for words
)

func newLane(track fyne.ThemeColorName) *lane {
	l := &lane{track: look.NewPlate(track, look.Clear, 3)}
	l.content = container.New(l, l.track)
	return l
}

func (l *lane) show(spans []stage.Span, duration scene.Time) {
	l.spans, l.duration = spans, duration
	for len(l.bars) < len(spans) {
		made := bar{look.NewPlate(look.Clear, look.Clear, 3), look.NewCaption("", look.Ink, false)}
		l.bars, l.content.Objects = append(l.bars, made), append(l.content.Objects, made.plate, made.name)
	}
	l.Layout(nil, l.content.Size())
}

// fitted drops whole words from a label until it fits its room, since a number that is cut reads as another.
func (l *lane) fitted(label string, room float32) string {
	fits := func(text string) bool {
		return fyne.MeasureText(text, theme.CaptionTextSize(), fyne.TextStyle{}).Width <= room
	}
	if !l.clips || fits(label) {
		return label
	}
	for end := strings.LastIndex(label, " "); end > 0; end = strings.LastIndex(label[:end], " ") {
		if clipped := strings.TrimRight(label[:end], ",:") + "…"; fits(clipped) {
			return clipped
		}
	}
	return label
}

func (l *lane) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, legibleHeight) }

func (l *lane) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const indent, narrowest = 5, 4
	l.track.Resize(size)
	var taken float32
	for i, b := range l.bars {
		look.SetVisible(b.plate, i < len(l.spans))
		if i >= len(l.spans) {
			look.SetVisible(b.name, false)
			continue
		}
		span := l.spans[i]
		left := along(span.From, l.duration, size.Width)
		left = max(left, min(taken, left+narrowest)) // a tap must not be covered by what follows it
		width := max(narrowest, along(span.To, l.duration, size.Width)-left-1)
		taken = left + width
		b.plate.Paint(look.TintColour(span.Tint), look.Clear)
		b.plate.Move(fyne.NewPos(left, 0))
		b.plate.Resize(fyne.NewSize(width, size.Height))
		b.name.Set(l.fitted(span.Action, width-2*indent), look.Ink)
		b.name.Move(fyne.NewPos(left+indent, 0))
		b.name.Resize(fyne.NewSize(b.name.MinSize().Width, size.Height))
		look.SetVisible(b.name, b.name.MinSize().Width+2*indent <= width && size.Height >= leastWorded)
	}
}
