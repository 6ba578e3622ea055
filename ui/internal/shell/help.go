package shell

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/release"
	"understudy/ui/internal/manual"
	"understudy/ui/internal/widgets/look"
)

// helpMenu has the guided lessons only where another project can open.
func (sh *shell) helpMenu(lessons ...*fyne.MenuItem) *fyne.Menu {
	items := []*fyne.MenuItem{fyne.NewMenuItem("Keys", sh.showKeys), fyne.NewMenuItem("Manual", sh.openManual), fyne.NewMenuItemSeparator()}
	if len(lessons) > 0 {
		items = append(append(items, lessons...), fyne.NewMenuItemSeparator())
	}
	return fyne.NewMenu("Help", append(items, fyne.NewMenuItem("About Understudy", sh.showAbout))...)
}

func (sh *shell) lessonItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{fyne.NewMenuItem("Guided lesson: teach a car", sh.startFirstLesson),
		fyne.NewMenuItem("Guided lesson: make an enemy", sh.startEnemyLesson)}
}

func (sh *shell) showKeys() {
	const firstColumn = 170
	column := container.NewVBox(look.Small("An agent’s own keys are shown beside the scene."))
	for _, table := range manual.Keys() {
		column.Add(look.Heading(table.Title))
		for _, row := range table.Rows {
			if runtime.GOOS == "darwin" {
				row = [2]string{strings.ReplaceAll(row[0], "Ctrl", "Cmd"), strings.ReplaceAll(row[1], "Ctrl", "Cmd")}
			}
			first := look.Small(row[0])
			first.TextStyle.Bold = true
			column.Add(look.Inset(container.NewBorder(nil, nil, look.Column(first, firstColumn), nil, look.Small(row[1])), -7, 0))
		}
	}
	scroll := container.NewVScroll(column)
	scroll.SetMinSize(fyne.NewSize(0, 480))
	sh.dialogs.Show("Keys", scroll)
}

func (sh *shell) openManual() {
	first, err := manual.Write(disk.UserSetting("manual"))
	if err != nil {
		sh.dialogs.Complain(err)
		return
	}
	if err := sh.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(first), "/")}); err != nil {
		sh.dialogs.Complain(&diag.Error{File: first, Cause: "no web browser could be started to show the manual",
			Remedy: "Open this file in one."})
	} else if runtime.GOOS == "linux" { // there OpenURL does not wait to hear whether a browser opened
		sh.dialogs.Tell("Manual", "The manual was handed to your web browser. If none shows it, open this file in one:\n\n"+first)
	}
}

func (sh *shell) showAbout() {
	sh.dialogs.Tell("About Understudy", "Version "+release.Version()+"\n\n"+
		"Show a character what to do, and Understudy learns rules that you can read, change, verify and export to your game.")
}
