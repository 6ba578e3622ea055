package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

// The marks lie across the lanes: the present moment, and each collision. They are their own layout.
type marks struct {
	content  *fyne.Container // the present first
	timeline session.Timeline
}

func newMarks() *marks {
	m := &marks{}
	m.content = container.New(m, look.NewPlate(theme.ColorNameForeground, look.Clear, 1))
	return m
}

func (m *marks) show(timeline session.Timeline) {
	m.timeline = timeline
	for len(m.content.Objects) <= len(timeline.Collisions) {
		m.content.Objects = append(m.content.Objects, container.NewStack(look.NewPlate(look.Strong, look.Paper, 5),
			container.NewCenter(look.NewCaption("!", look.Paper, true))))
	}
	m.Layout(m.content.Objects, m.content.Size())
}

func (m *marks) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (m *marks) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const overhang = 3
	for i, mark := range objects {
		if look.SetVisible(mark, i <= len(m.timeline.Collisions)); !mark.Visible() {
			continue
		}
		moment, width := m.timeline.Now, float32(2)
		if i > 0 {
			moment, width = m.timeline.Collisions[i-1], 12
		}
		mark.Resize(fyne.NewSize(width, size.Height+2*overhang))
		mark.Move(fyne.NewPos(along(moment, m.timeline.Duration, size.Width)-width/2, -overhang))
	}
}
