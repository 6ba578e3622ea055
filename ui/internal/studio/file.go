package studio

import (
	"fyne.io/fyne/v2"

	"understudy/ui/internal/session"
)

// fileParts open, save and guard the project.
type fileParts struct{}

func (s *Studio) makeFile() {}

func (s *Studio) showFile(session.Snapshot) {}

func (s *Studio) fileMenu() *fyne.Menu {
	quit := &fyne.MenuItem{Label: "Quit", IsQuit: true, Action: s.quit, Shortcut: shortcut(fyne.KeyQ)}
	return fyne.NewMenu("File", s.item("Keep the lesson", fyne.KeyS, s.keep), fyne.NewMenuItem("Discard the lesson", s.discard),
		fyne.NewMenuItemSeparator(), quit)
}

func (s *Studio) editMenu() *fyne.Menu { return fyne.NewMenu("Edit", s.buildItems()...) }
