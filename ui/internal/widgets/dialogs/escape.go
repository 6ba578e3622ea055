package dialogs

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

// show opens a dialog, and notes what Esc does to it.
func (d *Dialogs) show(box dialog.Dialog, escape func()) {
	overlays := d.Window.Canvas().Overlays()
	under := overlays.Top()
	box.Show()
	if d.escapes == nil {
		d.escapes = map[fyne.CanvasObject]func(){}
	}
	maps.DeleteFunc(d.escapes, func(overlay fyne.CanvasObject, _ func()) bool { return !slices.Contains(overlays.List(), overlay) })
	if top := overlays.Top(); top != under { // the system may show a file browser of its own
		d.escapes[top] = escape
	}
}

// Escape cancels the dialog that is on top, and reports whether one is. A menu closes itself.
func (d *Dialogs) Escape() bool {
	top := d.Window.Canvas().Overlays().Top()
	escape, own := d.escapes[top]
	popUp, isPopUp := top.(*widget.PopUp)
	switch {
	case escape != nil:
		escape()
	case !own && isPopUp: // such as the colour picker
		popUp.Hide()
	}
	return own || isPopUp
}
