package shell

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/ui/internal/pages/welcome"
)

func (sh *shell) showWelcome() {
	sh.vacate()
	sh.window.SetTitle("Understudy")
	sh.window.Canvas().Unfocus()
	sh.window.Canvas().RemoveShortcut(alsoRedo)
	sh.window.SetCloseIntercept(sh.window.Close)
	sh.window.SetContent(welcome.New(sh.home, welcome.Choices{
		Lesson:  func() { sh.openCopy(sh.home.FirstLesson, func(s *Studio) { s.session.Guide.Start() }) },
		Sample:  func(name string) { sh.openCopy(func() (string, error) { return sh.home.Sample(name) }, nil) },
		Open:    func(dir string) { sh.open(dir, nil) },
		New:     sh.askForNew,
		Browse:  sh.askToOpen,
		Connect: sh.askToConnect,
	}))
	view := fyne.NewMenu("View")
	sh.theme.addChoices(view, sh)
	sh.window.SetMainMenu(fyne.NewMainMenu(
		fyne.NewMenu("File", append(sh.startItems(), fyne.NewMenuItemSeparator(), quitItem(sh.window.Close))...), view))
}

func (sh *shell) startItems() []*fyne.MenuItem {
	item := func(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: shortcut(key), Action: func() {
			if sh.window.Canvas().Overlays().Top() != nil {
				return
			}
			if sh.studio != nil {
				sh.studio.session.Input.ReleaseKeys()
				sh.studio.stop()
			}
			action()
		}}
	}
	return []*fyne.MenuItem{item("New project…", fyne.KeyN, sh.askForNew), item("Open project…", fyne.KeyO, sh.askToOpen),
		item("Connect…", fyne.KeyL, sh.askToConnect)}
}

func (sh *shell) openCopy(folder func() (string, error), begin func(*Studio)) {
	if dir, err := folder(); err != nil {
		sh.complain(err)
	} else {
		sh.open(dir, begin)
	}
}

func (sh *shell) askForNew() {
	var form *welcome.Form
	var box *dialog.CustomDialog
	create := func() {
		if !form.Ready() {
			return
		}
		dir, empty, err := form.Create()
		if err != nil {
			sh.complain(err)
			return
		}
		box.Hide()
		sh.open(dir, func(s *Studio) {
			if empty {
				s.turnTo(buildPage)
			}
		})
	}
	form = welcome.NewForm(sh.home, func(from string, chosen func(string)) { sh.browse("Choose a folder", "Choose", from, chosen) }, create)
	box = dialog.NewCustomWithoutButtons("New project", form.Content, sh.window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide),
		&widget.Button{Text: "Create", Importance: widget.HighImportance, OnTapped: create}})
	box.SetOnClosed(sh.holdShortcuts())
	present(box)
	sh.window.Canvas().Focus(form.Name)
	form.Name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (sh *shell) askToOpen() {
	sh.browse("Go into a project’s folder", "Open", sh.home.Projects, func(dir string) {
		switch {
		case project.Exists(dir):
			sh.open(dir, nil)
		case project.Exists(filepath.Dir(dir)): // the designer went on into its scenes, say
			sh.open(filepath.Dir(dir), nil)
		default:
			sh.complain(&diag.Error{File: dir, Cause: "this folder is not a project",
				Remedy: "Choose the folder that holds project.yaml, or choose File, New project."})
		}
	})
}

func (sh *shell) browse(title, confirm, from string, chosen func(dir string)) {
	release := sh.holdShortcuts()
	box := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if release(); err != nil {
			sh.complain(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, sh.window)
	if start, err := storage.ListerForURI(storage.NewFileURI(from)); err == nil {
		box.SetLocation(start)
	}
	box.SetView(dialog.ListView) // a grid breaks long names
	box.SetTitleText(title)
	box.SetConfirmText(confirm)
	box.Show()
	box.Resize(fyne.NewSize(820, 540))
}

// holdShortcuts keeps the studio from acting behind a dialog.
func (sh *shell) holdShortcuts() (release func()) {
	s := sh.studio
	if s == nil || s.asking {
		return func() {}
	}
	s.asking = true
	return func() { s.asking = false }
}
