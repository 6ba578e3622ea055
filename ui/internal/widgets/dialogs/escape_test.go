package dialogs

import (
	"errors"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
)

func TestEscCancelsEverySortOfDialog(t *testing.T) {
	test.NewTempApp(t)
	d := &Dialogs{Window: test.NewTempWindow(t, widget.NewLabel("")), OnOpen: func() {}, OnComplaint: func() {}}
	d.Window.Resize(fyne.NewSize(1280, 720))
	never := func() { t.Error("Esc must not act") }
	for name, open := range map[string]func(){
		"complaint": func() { d.Complain(errors.New("no")) },
		"notice":    func() { d.Tell("", "") },
		"question":  func() { d.Ask("", "", Cancel, Answer("Delete", never)) },
		"reading":   func() { d.Show("", widget.NewLabel("")) },
		"form":      func() { d.Form("", widget.NewEntry(), "Add", never) },
		"file":      func() { d.ChooseFile("", func(string) { never() }) },
		"folder":    func() { d.ChooseFolder("", "Open", t.TempDir(), func(string) { never() }) },
		"colour":    func() { dialog.ShowColorPicker("", "", func(color.Color) { never() }, d.Window) },
	} {
		open()
		assert.True(t, d.Escape(), name)
		assert.False(t, d.Covered() || d.Asking() || d.complaint != "", name)
	}
	assert.False(t, d.Escape())

	d.Ask("", "", Answer("Mine", never), Answer("Theirs", never))
	d.Complain(errors.New("no"))
	d.Escape()
	d.Escape()
	assert.True(t, d.Asking() && d.Covered(), "either answer would lose something")
}
