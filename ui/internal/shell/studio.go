package shell

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"understudy/internal/project"
	"understudy/internal/project/setting"
	"understudy/ui/internal/pages/build"
	"understudy/ui/internal/pages/direct"
	"understudy/ui/internal/pages/export"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/pages/teach"
	"understudy/ui/internal/pages/verify"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/dialogs"
)

// A studio is the window's content while a project is open.
type studio struct {
	shell   *shell
	session *session.Session
	dialogs *dialogs.Dialogs
	frame   *page.Frame
	run     *page.Runner

	build  *build.Page
	teach  *teach.Page
	direct *direct.Page
	verify *verify.Page

	content            fyne.CanvasObject
	menu               *fyne.MainMenu
	undoItem, redoItem *fyne.MenuItem

	setting   setting.Setting // whose views are offered
	views     *fyne.Menu
	viewItems []*fyne.MenuItem // of every setting
}

func newStudio(sh *shell, work *session.Session) *studio {
	frame := page.NewFrame(work, sh.dialogs)
	s := &studio{shell: sh, session: work, dialogs: sh.dialogs, frame: frame, run: frame.Run, content: frame.Body,
		build:  build.New(frame, work.Document, work.Stage),
		teach:  teach.New(frame, work),
		direct: direct.New(frame, work),
		verify: verify.New(frame, work.Document, work.Status, work.Stage, work.Takes)}
	frame.Pages = map[string]page.Page{page.Build: s.build, page.Teach: s.teach, page.Direct: s.direct, page.Verify: s.verify,
		page.Export: export.New(frame, work.Document, work.Stage, work.Exports)}
	frame.OnShow = func() {
		s.showHistory()
		s.followSetting()
	}
	s.menu = fyne.NewMainMenu(s.fileMenu(), s.editMenu(), s.teach.Menu(), s.viewMenu(), sh.helpMenu(sh.lessonItems()...))
	if first := work.Stage.Scene(); first.Procedure != nil && s.project().Combs[s.project().TraineeKind(first).Name] == nil {
		frame.TurnTo(page.Direct)
	} else {
		frame.TurnTo(page.Teach)
	}
	return s
}

func (s *studio) project() *project.Project { return s.session.Document.Project() }

// takeWindow puts the studio in the window, for the first time or after a live world.
func (s *studio) takeWindow() {
	s.shell.show(s.title(), s.content, s.menu, s.quit)
	s.shell.window.Canvas().AddShortcut(alsoRedo, func(fyne.Shortcut) { s.redoItem.Action() })
	s.content.Refresh() // the theme may have changed
	s.frame.Invalidate()
}

func (s *studio) title() string {
	if s.session.History().Dirty {
		return s.project().Name + " (not saved) – Understudy"
	}
	return s.project().Name + " – Understudy"
}

func (s *studio) showHistory() {
	if title := s.title(); title != s.shell.window.Title() {
		s.shell.window.SetTitle(title)
	}
	history := s.session.History()
	if undo, redo := naming("Undo", history.Undo), naming("Redo", history.Redo); undo != s.undoItem.Label || redo != s.redoItem.Label {
		s.undoItem.Label, s.undoItem.Disabled = undo, history.Undo == ""
		s.redoItem.Label, s.redoItem.Disabled = redo, history.Redo == ""
		s.menu.Refresh()
	}
}

// naming makes "Undo move the car" of "Move the car".
func naming(verb, action string) string {
	if action == "" {
		return verb
	}
	first, size := utf8.DecodeRuneInString(action)
	return verb + " " + string(unicode.ToLower(first)) + action[size:]
}
