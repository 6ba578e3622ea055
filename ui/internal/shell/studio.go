package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/look"
)

// A Studio is the window of one session.
type Studio struct {
	app     fyne.App
	window  fyne.Window
	session *session.Session
	theme   themeFile

	fileParts
	viewParts
	buildParts
	teachParts
	understandParts
	directParts
	verifyParts
	exportParts
	pages

	revision    int    // of the session, as the panels show it
	onceSettled func() // what the designer asked for while a lesson was still being learned
	complaint   string // the error in the open dialog
	asking      bool   // whether to keep a lesson
}

func newStudio(app fyne.App, work *session.Session, theme themeFile) *Studio {
	s := &Studio{app: app, session: work, theme: theme, revision: -1}
	app.Settings().SetTheme(look.Theme(theme.choice()))
	s.window = app.NewWindow(work.Document.Project().Name + " – Understudy")

	s.makeView()
	s.makeBuild()
	s.makeTeach()
	s.makeUnderstand()
	s.makeDirect()
	s.makeVerify()
	s.makeExport()
	s.window.SetContent(s.makePages())
	s.makeFile()
	s.window.SetMainMenu(s.menu())
	s.window.SetCloseIntercept(s.quit)
	s.window.Resize(fyne.NewSize(1280, 720))
	s.frame()
	return s
}

func (s *Studio) frame() {
	s.guard(s.session.Advance)
	s.guard(func() error {
		if then := s.onceSettled; then != nil && !s.session.Lessons.Unsettled() {
			s.onceSettled = nil
			then()
		}
		if s.revision != s.session.Status.Revision() {
			s.revision = s.session.Status.Revision()
			s.show(s.session.Snapshot())
		}
		s.viewport.Draw()
		return s.tickVerify()
	})
	s.tickUnderstand(time.Now())
	s.tickDirect(time.Now())
}

func (s *Studio) show(snapshot session.Snapshot) {
	s.showFile(snapshot)
	s.showView(snapshot)
	s.showBuild(snapshot)
	s.showTeach(snapshot)
	s.showUnderstand(snapshot)
	s.showDirect(snapshot)
	s.showExport(snapshot)
	look.Refit(s.body, s.top)

	// While the scene moves, Space must brake the car, and not press whatever was clicked last.
	canvas := s.window.Canvas()
	if focused := canvas.Focused(); s.showsScene && canvas.Overlays().Top() == nil && (focused == nil || snapshot.Stage.Moving) {
		canvas.Focus(s.viewport.Keyboard())
	}
}
