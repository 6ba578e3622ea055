package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (s *Studio) menu() *fyne.MainMenu {
	return fyne.NewMainMenu(s.fileMenu(), s.editMenu(), s.sceneMenu(), s.viewMenu())
}

// item makes a command whose shortcut does nothing behind a dialog. A field that has the keys first hands in what was typed.
func (s *Studio) item(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut(key), Action: func() {
		if !s.asking && s.complaint == "" && s.finishTyping() {
			action()
		}
	}}
}

func shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}
