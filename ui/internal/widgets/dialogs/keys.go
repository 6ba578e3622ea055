package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Typist is an entry, or a widget that is built on one.
type Typist interface {
	fyne.Shortcutable
	Undo()
}

// TypeOver gives an entry the keys, with its text selected.
func (d *Dialogs) TypeOver(entry *widget.Entry) {
	d.Window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// FinishTyping has a field hand in what is typed in it, and reports whether that went well.
func (d *Dialogs) FinishTyping() bool {
	if _, typing := d.Window.Canvas().Focused().(Typist); typing && !d.Covered() {
		d.Window.Canvas().Unfocus()
		return d.complaint == ""
	}
	return true
}

// Item makes a command whose shortcut does nothing behind a dialog. A field that has the keys first hands in what was typed.
func (d *Dialogs) Item(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: Shortcut(key), Action: func() {
		if !d.Asking() && d.complaint == "" && d.FinishTyping() {
			action()
		}
	}}
}

// WindowItem makes a command that may replace what the window shows. Its shortcut does nothing behind a menu either.
func (d *Dialogs) WindowItem(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: Shortcut(key), Action: func() {
		if !d.Covered() {
			action()
		}
	}}
}

// Shortcut is a key with Ctrl, or with Command on a Mac.
func Shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}
