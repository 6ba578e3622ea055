package inspector

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/disk"
)

// An entry makes its edit at Enter, or as the focus leaves it. Escape drops what was typed.
type entry struct {
	widget.Entry
	typed  bool // and not yet committed
	commit func(string)
	was    string
}

func newEntry(lines bool, commit func(string)) *entry {
	e := &entry{commit: commit}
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

func (e *entry) FocusGained() {
	e.was = e.Text
	e.Entry.FocusGained()
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	e.finish()
}

func (e *entry) AcceptsTab() bool { return false }

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape:
		e.SetText(e.was)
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

// A wheel lies over an entry, which would otherwise keep the mouse wheel from scrolling the form.
type wheel struct {
	widget.BaseWidget
	fyne.Scrollable
}

func newWheel(form fyne.Scrollable) *wheel {
	w := &wheel{Scrollable: form}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
