package studio

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"understudy/ui/internal/viewport"
)

func (s *Studio) menu() *fyne.MainMenu {
	quit := &fyne.MenuItem{Label: "Quit", IsQuit: true, Action: s.quit, Shortcut: shortcut(fyne.KeyQ)}
	view := fyne.NewMenu("View",
		s.item(viewport.Chase, fyne.Key1, func() { s.viewport.SetView(viewport.Chase) }),
		s.item(viewport.TopDown, fyne.Key2, func() { s.viewport.SetView(viewport.TopDown) }),
		fyne.NewMenuItemSeparator())
	s.addThemes(view)
	return fyne.NewMainMenu(
		fyne.NewMenu("File", s.item("Keep the lesson", fyne.KeyS, s.keep), fyne.NewMenuItem("Discard the lesson", s.discard),
			fyne.NewMenuItemSeparator(), quit),
		fyne.NewMenu("Scene", s.item("Record", fyne.KeyR, s.record), s.item("Stop", fyne.KeyPeriod, s.stop), s.item("Play", fyne.KeyP, s.play)),
		view)
}

// item makes a command whose shortcut does nothing behind a dialog.
func (s *Studio) item(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut(key), Action: func() {
		if !s.asking && s.complaint == "" {
			action()
		}
	}}
}

func shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}
