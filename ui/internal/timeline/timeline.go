// Package timeline is the strip that shows the trainee's actions over time.
package timeline

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"understudy/scene"
	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

const (
	laneHeight = 22
	clockWidth = 86
)

// A Panel shows a timeline.
type Panel struct {
	Content fyne.CanvasObject

	clock          *look.Caption
	shown, learned *lane
	marks          *marks
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{clock: look.NewCaption("", theme.ColorNameForeground, true), shown: newLane(), learned: newLane(), marks: newMarks()}
	names := container.NewGridWithRows(2, look.NewCaption("shown", look.Muted, false), look.NewCaption("learned", look.Muted, false))
	lanes := container.NewStack(container.NewGridWithRows(2, p.shown.content, p.learned.content), p.marks.content)
	left := container.NewHBox(look.Column(p.clock, clockWidth), look.Inset(names, 0, 4))
	p.Content = container.NewStack(look.NewPlate(look.Card, look.Edge, 6), look.Inset(container.NewBorder(nil, nil, left, nil, lanes), 8, 10))
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(timeline session.Timeline) {
	p.clock.Set(minutes(timeline.Now)+" / "+minutes(timeline.Duration), theme.ColorNameForeground)
	p.shown.show(timeline.Shown, timeline.Duration)
	p.learned.show(timeline.Learned, timeline.Duration)
	p.marks.show(timeline)
}

func minutes(t scene.Time) string {
	seconds := int64((t + scene.Second/2) / scene.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// along finds a moment in a strip of the given width.
func along(moment, duration scene.Time, width float32) float32 {
	return width * min(1, float32(moment)/float32(max(1, duration)))
}
