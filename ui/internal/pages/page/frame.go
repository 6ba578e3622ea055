package page

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/dialogs"
	"understudy/ui/internal/widgets/look"
	"understudy/ui/internal/widgets/texteditor"
	"understudy/ui/internal/widgets/timeline"
	"understudy/ui/internal/widgets/viewport"
)

// The names of the pages, in the order of their tabs.
const (
	Build  = "Build"
	Teach  = "Teach"
	Direct = "Direct"
	Verify = "Verify"
	Export = "Export"
)

// LeastViewport is the width that wide panels leave to the scene.
const LeastViewport = 570

// A Page has its own panels. It is shown and ticked even while another is the current one.
type Page interface {
	Open() Sides           // it has become the current one
	Show(session.Snapshot) // the session has changed
	Tick(time.Time) error  // for each frame
}

// Sides are a page's panels. Any may be nil.
type Sides struct {
	Top, Left, Right, Under, Bottom fyne.CanvasObject
	Middle                          fyne.CanvasObject // in place of the viewport
	// The main side has what is Under, which otherwise is under the middle. In a small window the other gives way while the scene moves.
	Main Side
}

// A Frame shows the pages of a session.
type Frame struct {
	Pages   map[string]Page
	Editors []*texteditor.Panel // whose text must be tried before they go out of sight
	OnShow  func()              // the session has changed

	Run      *Runner
	Dialogs  *dialogs.Dialogs
	Viewport *viewport.Panel
	Timeline *timeline.Panel
	Tabs     look.Tabs
	Body     *fyne.Container
	Top      *fyne.Container // the tabs and the hint

	work       *session.Session
	current    string
	arranged   *arrangement
	about      *widget.Label // what a scene asks of the designer, beside the keys while a take is made
	showsScene bool
	revision   int // of the session, as the panels show it
}

// NewFrame makes a frame with no pages.
func NewFrame(work *session.Session, d *dialogs.Dialogs) *Frame {
	f := &Frame{work: work, Dialogs: d, Body: container.NewStack(), Run: &Runner{dialogs: d, stage: work.Stage, lessons: work.Lessons}}
	f.about = look.Paragraph("")
	f.Tabs = look.NewTabs(f.TurnTo, Build, Teach, Direct, Verify, Export)
	f.Viewport = viewport.New(viewport.Keys{Down: f.KeyDown, Up: work.Input.KeyUp, ReleaseAll: work.Input.ReleaseKeys})
	f.Viewport.OnClick(With(f.Run, f.ClickBody))
	f.Timeline = timeline.New(f.timelineCommands())
	f.Timeline.OnResized = f.Body.Refresh
	return f
}

// Current names the page on show.
func (f *Frame) Current() string { return f.current }

// Canvas is the window's.
func (f *Frame) Canvas() fyne.Canvas { return f.Dialogs.Window.Canvas() }

// Invalidate has every panel brought up to date in the next frame.
func (f *Frame) Invalidate() { f.revision = -1 }

// FlushTexts tries what has been typed in each editor.
func (f *Frame) FlushTexts() {
	for _, editor := range f.Editors {
		editor.Flush()
	}
}

// TurnTo shows a page.
func (f *Frame) TurnTo(name string) {
	f.Canvas().Unfocus() // what has the keys may be about to leave the window, and hands in what was typed
	f.FlushTexts()
	if f.current == Teach && name != Teach {
		f.Run.Guard(Sure(f.work.Fights.Leave))
	}
	f.Run.Guard(func() error { return f.work.Director.Direct(name == Direct) })
	if name == Teach {
		f.Run.Guard(f.work.Fights.Return)
	}
	f.current = name
	f.Arrange(f.Pages[name].Open())
}

// Arrange lays out the current page.
func (f *Frame) Arrange(sides Sides) {
	f.Invalidate()
	f.showsScene = sides.Middle == nil
	f.Tabs.Mark(f.current, widget.HighImportance)
	sides.Middle = cmp.Or(sides.Middle, f.Viewport.Content)
	if sides.Main == NoSide {
		sides.Middle = look.Inset(sides.Middle, 0, 6)
		if sides.Under != nil {
			sides.Under = look.Inset(sides.Under, 2, 6)
		}
	} else if sides.Under != nil {
		sides.Under = container.NewVBox(f.about, sides.Under)
	}
	f.Top = container.NewBorder(nil, nil, container.NewCenter(f.Tabs.In(container.NewHBox())), nil, sides.Top)
	f.arranged = newArrangement(f.Top, sides)
	f.Body.Objects = []fyne.CanvasObject{f.arranged.content}
	f.Body.Refresh()
}

// MarkTab gives a page's tab an icon, or with nil none.
func (f *Frame) MarkTab(name string, icon fyne.Resource) {
	for _, tab := range f.Tabs {
		if tab.Text == name && tab.Icon != icon {
			tab.SetIcon(icon)
			f.Body.Refresh()
		}
	}
}

// Tick lets the session advance, and draws one frame.
func (f *Frame) Tick(now time.Time) {
	f.Run.Guard(Sure(func() { f.work.Input.Follow(f.Viewport.Steering()) }))
	f.Run.Guard(f.work.Advance)
	f.Run.Guard(Sure(func() {
		f.Run.resume()
		if revision := f.work.Status.Revision(); revision != f.revision {
			f.revision = revision
			f.Show(f.work.Snapshot())
		}
		f.Viewport.Draw()
	}))
	for _, tab := range f.Tabs {
		f.Run.Guard(func() error { return f.Pages[tab.Text].Tick(now) })
	}
}

// Show brings every panel up to date.
func (f *Frame) Show(now session.Snapshot) {
	f.OnShow()
	f.makeRoom(&now)
	f.Viewport.Show(now.Stage)
	now.Timeline.Directed = now.Timeline.Directed && f.showsScene // a net that has its place needs the height
	f.Timeline.Show(now.Timeline)
	for _, tab := range f.Tabs {
		f.Pages[tab.Text].Show(now)
	}
	look.Refit(f.Body, f.Top, f.arranged.under)

	// While the scene moves, Space must brake the car, and not press whatever was clicked last.
	if f.showsScene && !f.Dialogs.Covered() && (f.Canvas().Focused() == nil || now.Stage.Moving) {
		f.Canvas().Focus(f.Viewport.Keyboard())
	}
}

// makeRoom folds a side away while the scene moves. The scene's description goes for the whole of a run, so a pause changes no height.
func (f *Frame) makeRoom(now *session.Snapshot) {
	shown, to, about := &now.Stage, unfolded, ""
	if shown.Moving && f.arranged.crowds(f.Canvas().Size()) {
		to = folded
		if shown.Activity == stage.Recording {
			to = swapped
		}
	}
	if f.arranged.main != NoSide && shown.Activity != stage.Ready && !now.Timeline.Taken && !now.Proposal.Question.Staged {
		if shown.Activity == stage.Recording {
			about = shown.About
		}
		shown.About = ""
	}
	look.SetOptionalText(f.about, about)
	if f.arranged.setFold(to) {
		f.Body.Refresh()
	}
}
