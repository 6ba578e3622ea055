package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const overhang = 2

// The marks lie across the lanes: the selection, the present moment, and each collision. They take the mouse:
// a click or a drag along the ruler seeks, and a drag along the lanes selects. A click on a movement that was shown also selects that.
type marks struct {
	widget.BaseWidget
	commands   *Commands
	content    *fyne.Container
	selection  *look.Plate
	present    *look.Plate
	collisions []fyne.CanvasObject
	timeline   stage.Timeline
	firstLane  float32 // the height of that of the movements that were shown

	dragging bool
	anchor   fyne.Position // where the drag began
}

func newMarks(commands *Commands) *marks {
	m := &marks{commands: commands, selection: look.NewPlate(theme.ColorNameSelection, theme.ColorNamePrimary, 3),
		present: look.NewPlate(theme.ColorNameForeground, look.Clear, 1)}
	m.content = container.New(placing(m.place), m.selection, m.present)
	m.ExtendBaseWidget(m)
	return m
}

func (m *marks) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(m.content) }
func (m *marks) Cursor() desktop.Cursor              { return desktop.PointerCursor }

func (m *marks) momentAt(x float32) scene.Time {
	return scene.Time(float64(min(1, max(0, x/m.Size().Width))) * float64(m.timeline.Duration))
}

func (m *marks) Tapped(event *fyne.PointEvent) {
	var chosen stage.Stretch
	moment, down := m.momentAt(event.Position.X), event.Position.Y-rulerHeight
	for _, span := range m.timeline.Moved {
		if down >= 0 && down < m.firstLane && moment >= span.From && moment < span.To {
			chosen = stage.Stretch{From: span.From, To: span.To}
		}
	}
	m.commands.Select(chosen.From, chosen.To)
	m.commands.Seek(moment)
}

func (m *marks) Dragged(event *fyne.DragEvent) {
	if !m.dragging {
		m.dragging, m.anchor = true, event.Position.Subtract(event.Dragged)
	}
	if onRuler := m.anchor.Y < rulerHeight; onRuler || !m.timeline.CanSelect {
		m.commands.Seek(m.momentAt(event.Position.X))
	} else {
		m.commands.Select(m.momentAt(m.anchor.X), m.momentAt(event.Position.X))
	}
}

func (m *marks) DragEnd() { m.dragging = false }

func (m *marks) show(timeline stage.Timeline) {
	m.timeline = timeline
	for len(m.collisions) < len(timeline.Collisions) {
		made := container.NewStack(look.NewPlate(look.Strong, look.Paper, 5), container.NewCenter(look.NewCaption("!", look.Paper, true)))
		m.collisions, m.content.Objects = append(m.collisions, made), append(m.content.Objects, made)
	}
	m.place(m.Size())
}

func (m *marks) place(size fyne.Size) {
	lanesTop := float32(rulerHeight)
	if size.Height < 2*rulerHeight { // there is only the ruler
		lanesTop = 0
	}
	put := func(mark fyne.CanvasObject, from, to scene.Time, margin, top float32) {
		left, right := along(from, m.timeline.Duration, size.Width), along(to, m.timeline.Duration, size.Width)
		mark.Resize(fyne.NewSize(right-left+2*margin, size.Height-top+overhang))
		mark.Move(fyne.NewPos(left-margin, top))
	}
	chosen := m.timeline.Selection
	look.SetVisible(m.selection, chosen.To > 0)
	put(m.selection, chosen.From, chosen.To, 0, lanesTop-overhang)
	put(m.present, m.timeline.Now, m.timeline.Now, 1, 0)
	for i, mark := range m.collisions {
		look.SetVisible(mark, i < len(m.timeline.Collisions))
		if mark.Visible() {
			put(mark, m.timeline.Collisions[i], m.timeline.Collisions[i], 6, lanesTop)
		}
	}
}

// placing is a layout that needs no room of its own.
type placing func(fyne.Size)

func (p placing) MinSize([]fyne.CanvasObject) fyne.Size        { return fyne.Size{} }
func (p placing) Layout(_ []fyne.CanvasObject, size fyne.Size) { p(size) }
