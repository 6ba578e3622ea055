package shell

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/setting"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/pages/welcome"
)

func (sh *shell) showWelcome() {
	sh.vacate()
	content := welcome.New(sh.home, welcome.Choices{
		Lesson:  sh.startFirstLesson,
		Enemy:   sh.startEnemyLesson,
		Sample:  func(name string) { sh.openCopy(func() (string, error) { return sh.home.Sample(name) }, nil) },
		Start:   func(s setting.Setting) { sh.openCopy(func() (string, error) { return sh.home.Start(s) }, nil) },
		Open:    func(dir string) { sh.open(dir, nil) },
		New:     sh.askForNew,
		Browse:  sh.askToOpen,
		Connect: sh.askToConnect,
	})
	view := fyne.NewMenu("View")
	sh.theme.addChoices(view, sh.app)
	file := fyne.NewMenu("File", append(sh.startItems(), fyne.NewMenuItemSeparator(), quitItem(sh.window.Close))...)
	sh.show("Understudy", content, fyne.NewMainMenu(file, view, sh.helpMenu(sh.lessonItems()...)), sh.window.Close)
}

func (sh *shell) startFirstLesson() {
	sh.openCopy(sh.home.FirstLesson, func(s *studio) { s.session.Guide.Start() })
}

func (sh *shell) startEnemyLesson() {
	sh.openCopy(func() (string, error) { return sh.home.Start(setting.TopDown) }, func(s *studio) { s.session.Guide.Start() })
}

func (sh *shell) startItems() []*fyne.MenuItem {
	item := func(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
		return sh.dialogs.WindowItem(label, key, func() {
			if sh.studio != nil {
				sh.studio.session.Input.ReleaseKeys()
				sh.studio.run.Do(page.Sure(sh.studio.session.Stage.Stop))
			}
			action()
		})
	}
	return []*fyne.MenuItem{item("New project…", fyne.KeyN, sh.askForNew), item("Open project…", fyne.KeyO, sh.askToOpen),
		item("Connect…", fyne.KeyL, sh.askToConnect)}
}

func (sh *shell) openCopy(folder func() (string, error), begin func(*studio)) {
	if dir, err := folder(); err != nil {
		sh.dialogs.Complain(err)
	} else {
		sh.open(dir, begin)
	}
}

func (sh *shell) askForNew() {
	var form *welcome.Form
	var box dialog.Dialog
	create := func() {
		if !form.Ready() {
			return
		}
		dir, empty, err := form.Create()
		if err != nil {
			sh.dialogs.Complain(err)
			return
		}
		box.Hide()
		sh.open(dir, func(s *studio) {
			if empty {
				s.frame.TurnTo(page.Build)
			}
		})
	}
	browse := func(from string, chosen func(string)) {
		sh.dialogs.ChooseFolder("Choose a folder", "Choose", from, chosen)
	}
	form = welcome.NewForm(sh.home, browse, create)
	box = sh.dialogs.Form("New project", form.Content, "Create", create)
	sh.dialogs.TypeOver(form.Name)
}

func (sh *shell) askToOpen() {
	sh.dialogs.ChooseFolder("Go into a project’s folder", "Open", sh.home.Projects, func(dir string) {
		switch {
		case project.Exists(dir):
			sh.open(dir, nil)
		case project.Exists(filepath.Dir(dir)): // the designer went on into its scenes, say
			sh.open(filepath.Dir(dir), nil)
		default:
			sh.dialogs.Complain(&diag.Error{File: dir, Cause: "this folder is not a project",
				Remedy: "Choose the folder that holds project.yaml, or choose File, New project."})
		}
	})
}
