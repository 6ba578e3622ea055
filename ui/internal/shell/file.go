package shell

import (
	"path/filepath"
	"slices"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"understudy/ui/internal/session"
	"understudy/ui/internal/session/document"
)

// fileParts open, save and guard the project.
type fileParts struct {
	shell              *shell
	undoItem, redoItem *fyne.MenuItem
	history            document.History // as the title and the Edit menu show it
}

var alsoRedo = &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}

func (s *Studio) makeFile() {
	s.shell = shellOf(s.app, s.window, s.theme)
	s.undoItem = &fyne.MenuItem{Label: "Undo", Disabled: true, Shortcut: &fyne.ShortcutUndo{}}
	s.redoItem = &fyne.MenuItem{Label: "Redo", Disabled: true, Shortcut: &fyne.ShortcutRedo{}}
	s.undoItem.Action = func() { s.travel(s.undoItem.Shortcut, s.session.Undo) }
	s.redoItem.Action = func() { s.travel(s.redoItem.Shortcut, s.session.Redo) }
	s.window.Canvas().AddShortcut(alsoRedo, func(fyne.Shortcut) { s.redoItem.Action() })
}

func (s *Studio) showFile(session.Snapshot) {
	history, title := s.session.History(), s.session.Document.Project().Name
	if history.Dirty {
		title += " (not saved)"
	}
	if title += " – Understudy"; title != s.window.Title() {
		s.window.SetTitle(title)
	}
	if history.Undo != s.history.Undo || history.Redo != s.history.Redo {
		s.undoItem.Label, s.undoItem.Disabled = naming("Undo", history.Undo), history.Undo == ""
		s.redoItem.Label, s.redoItem.Disabled = naming("Redo", history.Redo), history.Redo == ""
		s.window.MainMenu().Refresh()
	}
	s.history = history
}

// naming makes "Undo move the car" of "Move the car".
func naming(verb, action string) string {
	if action == "" {
		return verb
	}
	first, size := utf8.DecodeRuneInString(action)
	return verb + " " + string(unicode.ToLower(first)) + action[size:]
}

// A typist is an entry, or a widget that is built on one.
type typist interface {
	fyne.Shortcutable
	Undo()
}

// travel undoes or redoes the typing in an entry that has the keys, and otherwise an action.
func (s *Studio) travel(keys fyne.Shortcut, inProject func() error) {
	canvas := s.window.Canvas()
	if entry, typing := canvas.Focused().(typist); typing {
		entry.TypedShortcut(keys)
	} else if canvas.Overlays().Top() == nil {
		s.do(inProject)
	}
}

func (s *Studio) fileMenu() *fyne.Menu {
	recent := &fyne.MenuItem{Label: "Open recent", ChildMenu: fyne.NewMenu("")}
	for _, dir := range s.shell.home.Recent() {
		if !sameFolder(dir, s.session.Document.Project().Dir) {
			label := filepath.Base(dir) + ", in " + filepath.Base(filepath.Dir(dir))
			recent.ChildMenu.Items = append(recent.ChildMenu.Items, fyne.NewMenuItem(label, func() { s.shell.open(dir, nil) }))
		}
	}
	if len(recent.ChildMenu.Items) == 0 {
		recent.ChildMenu, recent.Disabled = nil, true
	}
	const afterOpen = 2
	return fyne.NewMenu("File", append(slices.Insert(s.shell.startItems(), afterOpen, recent),
		fyne.NewMenuItemSeparator(),
		s.item("Save", fyne.KeyS, func() { s.save(func() {}) }),
		s.item("Keep the lesson", fyne.KeyK, s.keep), fyne.NewMenuItem("Discard the lesson", s.discard),
		fyne.NewMenuItemSeparator(),
		s.item("Close project", fyne.KeyW, func() { s.shell.whenFree("before the project closes", s.shell.showWelcome) }),
		quitItem(s.quit))...)
}

func quitItem(quit func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: "Quit", IsQuit: true, Action: quit, Shortcut: shortcut(fyne.KeyQ)}
}

func (s *Studio) editMenu() *fyne.Menu {
	items := []*fyne.MenuItem{s.undoItem, s.redoItem}
	if more := s.buildItems(); len(more) > 0 {
		items = append(append(items, fyne.NewMenuItemSeparator()), more...)
	}
	return fyne.NewMenu("Edit", items...)
}
