package dialogs

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/ui/internal/widgets/look"
)

const width = 560

// Dialogs belong to one window.
//
//nolint:misspell // the word is Fyne's
type Dialogs struct {
	Window      fyne.Window
	OnOpen      func() // the window can no longer tell which keys are down
	OnComplaint func()

	asking    int    // questions, forms and browsers that are open
	complaint string // the error that is on show

	escapes map[fyne.CanvasObject]func() // what Esc does, by the overlay of each open dialog; nil if it needs an answer
}

// Asking reports whether a question, a form or a browser is open.
func (d *Dialogs) Asking() bool { return d.asking > 0 }

// Covered reports whether any dialog or menu is open.
func (d *Dialogs) Covered() bool { return d.Window.Canvas().Overlays().Top() != nil }

// Complain shows an error, unless the same is on show.
func (d *Dialogs) Complain(err error) {
	d.OnComplaint()
	if d.complaint == err.Error() {
		return
	}
	d.complaint = err.Error()
	message := look.Paragraph(err.Error())
	message.Selectable = true
	if strings.Contains(message.Text, "^\n") { // a mark under a quoted line must line up
		message.TextStyle.Monospace = true
	} else {
		message.Text = WithoutExcerpt(err)
	}
	box := dialog.NewCustom("That did not work", "OK", message, d.Window)
	box.SetOnClosed(func() { d.complaint = "" })
	d.OnOpen()
	d.show(box, box.Hide)
	Fit(box)
}

// Catch turns a panic into a complaint, once cleanUp has run. It must be deferred.
func (d *Dialogs) Catch(remedy string, cleanUp func()) {
	if fault := recover(); fault != nil {
		cleanUp()
		d.Complain(&diag.Error{Cause: fmt.Sprintf("Understudy met a fault of its own: %v", fault), Remedy: remedy})
	}
}

// WithoutExcerpt words an error for a paragraph.
func WithoutExcerpt(err error) string {
	if fault, is := err.(*diag.Error); is { //nolint:errorlint // one that is wrapped has more to say
		plain := *fault
		plain.Excerpt = ""
		if plain.File == "" && plain.Cause != "" { // it stands alone, so make it a sentence
			plain.Cause = prose.Capital(strings.TrimSuffix(plain.Cause, ".")) + "."
		}
		err = &plain
	}
	return strings.ReplaceAll(err.Error(), "\n  ", "\n")
}

// An Option is a button that closes a question.
type Option struct {
	label   string
	act     func()
	putsOff bool // it decides nothing, so Esc gives it
}

// Answer makes an option that then acts, unless act is nil.
func Answer(label string, act func()) Option { return Option{label, act, act == nil} }

// PutOff makes an option that leaves the question for another time.
func PutOff(label string, act func()) Option { return Option{label, act, true} }

// Cancel is the option that does nothing.
var Cancel = Answer("Cancel", nil)

// Ask puts a question whose last option is the usual one. Esc gives the answer that decides nothing, if there is one.
func (d *Dialogs) Ask(title, text string, options ...Option) {
	box := dialog.NewCustomWithoutButtons(title, look.Paragraph(text), d.Window)
	var buttons []fyne.CanvasObject
	var escape func()
	for i, option := range options {
		button := widget.NewButton(option.label, func() {
			box.Hide()
			if option.act != nil {
				option.act()
			}
		})
		if option.putsOff || len(options) == 1 {
			escape = button.OnTapped
		}
		if i == len(options)-1 {
			button.Importance = widget.HighImportance
		}
		buttons = append(buttons, button)
	}
	box.SetButtons(buttons)
	d.open(box, escape)
	Fit(box)
}

// Tell shows a text until it is acknowledged.
func (d *Dialogs) Tell(title, text string) { d.Ask(title, text, Answer("OK", nil)) }

// Show opens a dialog with something to read.
func (d *Dialogs) Show(title string, content fyne.CanvasObject) {
	box := dialog.NewCustom(title, "Close", content, d.Window)
	d.open(box, box.Hide)
	Fit(box)
}

// Form opens a dialog with Cancel and one other button, which leaves it open.
func (d *Dialogs) Form(title string, content fyne.CanvasObject, label string, confirm func()) dialog.Dialog {
	box := dialog.NewCustomWithoutButtons(title, content, d.Window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide), look.Primary(label, nil, confirm)})
	d.open(box, box.Hide)
	Fit(box)
	return box
}

func (d *Dialogs) open(box dialog.Dialog, escape func()) {
	box.SetOnClosed(d.hold())
	d.show(box, escape)
}

func (d *Dialogs) hold() (release func()) {
	d.OnOpen()
	d.asking++
	return sync.OnceFunc(func() { d.asking-- })
}

// Fit gives a dialog the usual width, and the height that it then needs.
func Fit(box dialog.Dialog) {
	for range 2 { // wrapped text knows its height only once it has its width
		box.Resize(fyne.NewSize(width, 0))
	}
}

// ChooseFile asks for a file that is there, with one of some endings if any are given.
func (d *Dialogs) ChooseFile(title string, chosen func(file string), endings ...string) {
	release := d.hold()
	box := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		release()
		if err != nil {
			d.Complain(err)
		} else if file != nil {
			_ = file.Close() // it was only named
			chosen(filepath.FromSlash(file.URI().Path()))
		}
	}, d.Window)
	if endings != nil {
		box.SetFilter(storage.NewExtensionFileFilter(endings))
	}
	box.SetTitleText(title)
	d.show(box, box.Dismiss)
	box.Resize(fyne.NewSize(860, 560))
}

// ChooseFolder asks for a folder, and starts in one.
func (d *Dialogs) ChooseFolder(title, confirm, from string, chosen func(dir string)) {
	release := d.hold()
	box := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		release()
		if err != nil {
			d.Complain(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, d.Window)
	if start, err := storage.ListerForURI(storage.NewFileURI(from)); err == nil {
		box.SetLocation(start)
	}
	box.SetView(dialog.ListView) // a grid breaks long names
	box.SetTitleText(title)
	box.SetConfirmText(confirm)
	d.show(box, box.Dismiss)
	box.Resize(fyne.NewSize(820, 540))
}
