package inspector

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
)

// An entry makes its edit at Enter, or as the focus leaves it. Escape drops what was typed.
type entry struct {
	widget.Entry
	typed   bool // and not yet committed
	commit  func(string)
	refusal error // of the text that it shows
	revert  func()
}

func newEntry(lines bool, commit func(string), revert func()) *entry {
	e := &entry{commit: commit, revert: revert}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	if lines {
		e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
		e.SetMinRowsVisible(4)
	}
	e.OnChanged = func(string) { e.typed = true }
	return e
}

func (e *entry) finish() {
	if e.typed {
		e.typed = false
		e.commit(disk.Composed(e.Text))
	}
}

// refuse marks the text as not in force, or with nil no longer. A row that is not typed in has no entry to mark.
func (e *entry) refuse(why error) {
	if e == nil || e.refusal == nil && why == nil {
		return
	}
	e.refusal, e.AlwaysShowValidationError = why, why != nil
	e.SetValidationError(why)
	e.Refresh()
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	e.finish()
}

func (e *entry) AcceptsTab() bool { return false }

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape:
		e.typed = false
		e.refuse(nil)
		e.revert()
		fallthrough
	case fyne.KeyReturn, fyne.KeyEnter:
		if canvas := fyne.CurrentApp().Driver().CanvasForObject(e); canvas != nil {
			canvas.Unfocus()
		}
		e.finish()
	default:
		e.Entry.TypedKey(key)
	}
}
