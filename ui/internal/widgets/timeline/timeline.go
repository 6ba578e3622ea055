package timeline

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const (
	rulerHeight = 16
	clockWidth  = 92
	stepsAtOnce = 5 // a tenth of a second, which is a frame of a take
)

// Commands are what the panel can ask for.
type Commands struct {
	Pause, Resume func()
	Seek          func(scene.Time)
	StepBy        func(steps int)
	SlowDown      func(times int)
	Select        func(from, to scene.Time)

	Actions, Suspects                  func() []string
	Repaint, PointAt                   func(string)
	Relabel                            func(*combs.Movement)
	Exclude, NotHere, ClearMarks, Trim func()
	Undo, Redo, Retake, Remove         func()
}

// A Panel shows a timeline.
type Panel struct {
	Content   fyne.CanvasObject
	OnResized func() // it may need another height

	transport *transport
	tools     *tools
	ruler     *ruler
	notes     *lane
	rows      *rows
	marks     *marks
	passages  *passages
	scale     *fyne.Container // the ruler and the marks, which begin where the lanes do
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{transport: newTransport(&commands), tools: newTools(&commands), ruler: newRuler(), notes: newLane(look.Clear),
		rows: newRows(), marks: newMarks(&commands)}
	p.passages = newPassages(&commands, p.resized)
	p.scale = container.New(placing(p.placeScale), p.ruler.content, p.notes.content, p.marks)
	lanes := container.NewStack(container.New(layout.NewCustomPaddedLayout(rulerHeight, 0, 0, 0), container.NewStack(p.rows.content)), p.scale)
	bar := container.NewBorder(nil, nil, p.transport.content, p.tools.content, p.passages.bar, p.tools.advice)
	column := container.New(layout.NewCustomPaddedVBoxLayout(1), p.tools.stretch, look.Slim(bar), lanes, p.passages.content)
	p.Content = look.OnCard(look.Card, look.Inset(column, 3, 10))
	return p
}

func (p *Panel) placeScale(size fyne.Size) {
	for _, object := range p.scale.Objects {
		height := float32(rulerHeight - laneGap)
		if object == p.marks {
			height = size.Height
		}
		object.Move(fyne.NewPos(p.rows.indent, 0))
		object.Resize(fyne.NewSize(size.Width-p.rows.indent, height))
	}
}

// Show brings the panel up to date.
func (p *Panel) Show(timeline stage.Timeline) {
	p.transport.show(timeline)
	timeline.Duration = cmp.Or(timeline.Shows, timeline.Duration)
	changed := p.tools.show(timeline)
	changed = p.rows.show(&timeline) || changed
	if p.passages.show(timeline) || changed || p.rows.content.Visible() == timeline.Directing {
		look.SetVisible(p.rows.content, !timeline.Directing)
		p.resized()
	}
	p.ruler.show(timeline.Duration)
	p.notes.show(timeline.Marks, timeline.Duration)
	p.marks.firstLane = p.rows.laneHeight()
	p.marks.show(timeline)
}

func (p *Panel) resized() {
	p.Content.Refresh()
	if p.OnResized != nil {
		p.OnResized()
	}
}

// along finds a moment in a strip of the given width.
func along(moment, duration scene.Time, width float32) float32 {
	return width * min(1, max(0, float32(moment))/float32(max(1, duration)))
}
