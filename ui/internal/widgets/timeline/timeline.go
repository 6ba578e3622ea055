package timeline

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const (
	laneHeight    = 20
	buttonsHeight = 17
	namesWidth    = 52
	clockWidth    = 92
	stepsAtOnce   = 5 // a tenth of a second, which is a frame of a take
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

	transport                   *transport
	tools                       *tools
	ruler                       *ruler
	notes                       *lane
	shown, learned              *rows
	marks                       *marks
	passages                    *passages
	ownNames, ownLanes, widener fyne.CanvasObject
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{transport: newTransport(&commands), tools: newTools(&commands), ruler: newRuler(),
		notes: newLane(look.Clear), shown: newRows(), learned: newRows(), marks: newMarks(&commands)}
	p.passages = newPassages(&commands, p.resized)
	p.ownNames = container.New(layout.NewCustomPaddedLayout(laneHeight+theme.Padding(), 0, 0, 0),
		container.NewGridWithRows(2, look.NewCaption("shown", look.Muted, false), look.NewCaption("learned", look.Muted, false)))
	p.ownLanes, p.widener = container.NewVBox(p.shown.content, p.learned.content), look.Column(layout.NewSpacer(), wideNames)
	names := container.NewStack(p.widener, p.ownNames)
	lanes := container.NewStack(container.NewVBox(container.NewStack(p.ruler.content, p.notes.content), p.ownLanes), p.marks)
	bar := container.NewBorder(nil, nil, p.transport.content, p.tools.content, p.passages.bar)
	p.Content = look.OnCard(look.Card,
		look.Inset(container.NewBorder(bar, p.passages.content, look.Column(names, namesWidth), nil, lanes), 6, 10))
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(timeline stage.Timeline) {
	p.transport.show(timeline)
	timeline.Duration = cmp.Or(timeline.Shows, timeline.Duration)
	changed := p.tools.show(timeline)
	p.shown.arrange(timeline)
	changed = p.learned.arrange(timeline) || changed
	if p.passages.show(timeline) || changed || p.ownLanes.Visible() == timeline.Directing {
		look.SetVisible(p.ownLanes, !timeline.Directing)
		look.SetVisible(p.ownNames, !timeline.Directing)
		look.SetVisible(p.widener, timeline.Directed)
		p.resized()
	}
	p.ruler.show(timeline.Duration)
	p.notes.show(timeline.Marks, timeline.Duration)
	p.shown.show(timeline.Moved, timeline.Shown, timeline.Duration)
	p.learned.show(timeline.Moves, timeline.Learned, timeline.Duration)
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
