package shell

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/ui/internal/widgets/look"
)

const dialogWidth = 560

// guard turns an error or a panic into a dialog, so that the window and an unkept lesson live on.
func (s *Studio) guard(work func() error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.complain(ownFault(fault, "Save, keep your lesson if you have one, and start the program again."))
			s.session.Stage.Stop()
		}
	}()
	if err := work(); err != nil {
		s.complain(err)
	}
}

func ownFault(fault any, remedy string) error {
	return &diag.Error{Cause: fmt.Sprintf("Understudy met a fault of its own: %v", fault), Remedy: remedy}
}

func (s *Studio) complain(err error) {
	s.onceSettled = nil
	if s.complaint == err.Error() {
		return
	}
	s.complaint = err.Error()
	box := complaintBox(err, s.window)
	box.SetOnClosed(func() { s.complaint = "" })
	s.open(box)
}

func complaintBox(err error, window fyne.Window) *dialog.CustomDialog {
	message := look.Paragraph(err.Error())
	message.Selectable = true
	if strings.Contains(message.Text, "^\n") { // a mark under a quoted line must line up
		message.TextStyle.Monospace = true
	} else {
		message.Text = withoutExcerpt(err)
	}
	return dialog.NewCustom("That did not work", "OK", message, window)
}

// withoutExcerpt words an error for a paragraph.
func withoutExcerpt(err error) string {
	if fault, is := err.(*diag.Error); is { //nolint:errorlint // one that is wrapped has more to say
		plain := *fault
		if plain.Excerpt = ""; plain.File == "" && plain.Cause != "" { // it stands alone, so make it a sentence
			plain.Cause = prose.Capital(strings.TrimSuffix(plain.Cause, ".")) + "."
		}
		err = &plain
	}
	return strings.ReplaceAll(err.Error(), "\n  ", "\n")
}

// An answer is a button of a question. It may do nothing but close it.
type answer struct {
	label string
	act   func()
}

// ask puts a question whose last answer is the usual one.
func (s *Studio) ask(title, text string, answers ...answer) {
	box := questionBox(title, text, s.window, answers)
	s.asking = true
	box.SetOnClosed(func() { s.asking = false })
	s.open(box)
}

func questionBox(title, text string, window fyne.Window, answers []answer) *dialog.CustomDialog {
	box := dialog.NewCustomWithoutButtons(title, look.Paragraph(text), window)
	var buttons []fyne.CanvasObject
	for i, a := range answers {
		button := widget.NewButton(a.label, func() {
			if box.Hide(); a.act != nil {
				a.act()
			}
		})
		if buttons = append(buttons, button); i == len(answers)-1 {
			button.Importance = widget.HighImportance
		}
	}
	box.SetButtons(buttons)
	return box
}

// settle asks what to do with an unkept lesson, if there is one, and then goes on unless the designer cancels.
func (s *Studio) settle(when string, then func()) {
	if s.asking {
		return
	}
	if s.session.Lessons.Unsettled() {
		s.stop()
	}
	if !s.session.Lessons.Unsettled() { // a very short take leaves no lesson
		then()
		return
	}
	settleBy := func(command func() error) func() {
		return func() {
			s.onceSettled = then
			s.guard(command)
		}
	}
	s.ask("Keep this lesson?", "Your last lesson is not in the project yet. Keep it or discard it "+when+".",
		answer{"Cancel", nil}, answer{"Discard", settleBy(s.session.Lessons.Discard)}, answer{"Keep", settleBy(s.session.Lessons.Keep)})
}

func (s *Studio) open(box *dialog.CustomDialog) {
	s.session.Input.ReleaseKeys()
	present(box)
}

func present(box *dialog.CustomDialog) {
	box.Show()
	for range 2 { // wrapped text knows its height only once it has its width
		box.Resize(fyne.NewSize(dialogWidth, 0))
	}
}

// browse asks for a file that is there.
func browse(window fyne.Window, title string, complain func(error), chosen func(file string)) {
	browser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			complain(err)
		} else if file != nil {
			chosen(filepath.FromSlash(file.URI().Path()))
			_ = file.Close() // it was only named
		}
	}, window)
	browser.SetTitleText(title)
	browser.Show()
	browser.Resize(fyne.NewSize(860, 560))
}
