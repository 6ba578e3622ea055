package look

import "fyne.io/fyne/v2/widget"

// An Entry tells when it takes the keys, and when it loses them.
type Entry struct {
	widget.Entry
	OnFocusGained, OnFocusLost func()
}

// FocusGained is for Fyne.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.OnFocusGained()
}

// FocusLost is for Fyne.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	e.OnFocusLost()
}
