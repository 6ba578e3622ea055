// Package studio joins a session and the panels in a window.
package studio

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/ui/internal/controls"
	"understudy/ui/internal/hint"
	"understudy/ui/internal/library"
	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
	"understudy/ui/internal/teeth"
	"understudy/ui/internal/timeline"
	"understudy/ui/internal/viewport"
)

// A Studio is the window of one session.
type Studio struct {
	app     fyne.App
	window  fyne.Window
	session *session.Session
	theme   themeFile

	hint     *hint.Panel
	library  *library.Panel
	viewport *viewport.Panel
	controls *controls.Panel
	teeth    *teeth.Panel
	timeline *timeline.Panel

	revision    int    // of the session, as the panels show it
	onceSettled func() // what the designer asked for while a lesson was still being learned
	complaint   string // the error in the open dialog
	asking      bool   // whether to keep a lesson
}

// Run shows the window of a session, and returns when it is closed.
func Run(app fyne.App, work *session.Session) {
	// Only once it has started, as on Linux Fyne ignores the desktop's light or dark if a theme is set before.
	app.Lifecycle().SetOnStarted(func() {
		s := newStudio(app, work, usualThemeFile())
		s.window.Show()
		// An animation runs on the window's own goroutine, just before each frame is drawn.
		(&fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { s.frame() }}).Start()
	})
	app.Run()
}

func newStudio(app fyne.App, work *session.Session, theme themeFile) *Studio {
	s := &Studio{app: app, session: work, theme: theme, revision: -1}
	app.Settings().SetTheme(look.Theme(theme.choice()))
	s.window = app.NewWindow(work.Name() + " – Understudy")

	s.hint, s.timeline = hint.New(), timeline.New()
	s.library = library.New(
		func(name string) { s.do(func() error { return work.SelectScene(name) }) },
		func(index int) { s.do(func() error { return work.Review(index) }) })
	s.viewport = viewport.New(viewport.Keys{Down: s.keyDown, Up: work.KeyUp, ReleaseAll: work.ReleaseKeys})
	s.controls = controls.New(controls.Commands{Record: s.record, Stop: s.stop, Play: s.play, KeyDown: work.KeyDown, KeyUp: work.KeyUp})
	s.teeth = teeth.New(s.keep, s.discard)

	middle := container.NewBorder(nil, look.Inset(s.controls.Content, 2, 0), nil, nil, s.viewport.Content)
	s.window.SetContent(look.Inset(container.NewBorder(
		s.hint.Content, s.timeline.Content, s.library.Content, s.teeth.Content, look.Inset(middle, 0, 6)), 2, 4))
	s.window.SetMainMenu(s.menu())
	s.window.SetCloseIntercept(s.quit)
	s.window.Resize(fyne.NewSize(1280, 720))
	s.frame()
	return s
}

func (s *Studio) frame() {
	s.guard(s.session.Advance)
	s.guard(func() error {
		if then := s.onceSettled; then != nil && !s.session.Unsettled() {
			s.onceSettled = nil
			then()
		}
		if s.revision != s.session.Revision() {
			s.revision = s.session.Revision()
			s.show(s.session.Snapshot())
		}
		s.viewport.Draw()
		return nil
	})
}

func (s *Studio) show(snapshot session.Snapshot) {
	s.hint.Show(snapshot.Hint)
	s.library.Show(snapshot.Library)
	s.viewport.Show(snapshot.Stage)
	s.controls.Show(snapshot.Controls)
	s.teeth.Show(snapshot.Comb)
	s.timeline.Show(snapshot.Timeline)

	// While the scene moves, Space must brake the car, and not press whatever was clicked last.
	canvas := s.window.Canvas()
	if focused := canvas.Focused(); canvas.Overlays().Top() == nil && (focused == nil || snapshot.Stage.Moving) {
		canvas.Focus(s.viewport.Keyboard())
	}
}
