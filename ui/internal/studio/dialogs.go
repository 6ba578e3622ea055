package studio

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/scene/diag"
	"understudy/ui/internal/look"
)

const dialogWidth = 560

// guard turns an error or a panic into a dialog, so that the window and an unkept lesson live on.
func (s *Studio) guard(work func() error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.complain(&diag.Error{Cause: fmt.Sprintf("Understudy met a fault of its own: %v", fault),
				Remedy: "Keep your lesson if you have one, and start the program again."})
			s.session.Stop()
		}
	}()
	if err := work(); err != nil {
		s.complain(err)
	}
}

func (s *Studio) complain(err error) {
	s.onceSettled = nil
	if s.complaint == err.Error() {
		return
	}
	s.complaint = err.Error()
	message := look.Paragraph(s.complaint)
	message.Selectable = true
	if strings.Contains(s.complaint, "^\n") { // a mark under a quoted line must line up
		message.TextStyle.Monospace = true
	} else {
		message.Text = strings.ReplaceAll(s.complaint, "\n  ", "\n")
	}
	box := dialog.NewCustom("That did not work", "OK", message, s.window)
	box.SetOnClosed(func() { s.complaint = "" })
	s.open(box)
}

// settle asks what to do with an unkept lesson, if there is one, and then goes on unless the designer cancels.
func (s *Studio) settle(when string, then func()) {
	if s.asking {
		return
	}
	if s.session.Unsettled() {
		s.stop()
	}
	if !s.session.Unsettled() { // a very short take leaves no lesson
		then()
		return
	}
	box := dialog.NewCustomWithoutButtons("Keep this lesson?",
		look.Paragraph("Your last take is not in the project yet. Keep it or discard it "+when+"."), s.window)
	answer := func(command func() error) func() {
		return func() {
			box.Hide()
			s.onceSettled = then
			s.guard(command)
		}
	}
	box.SetButtons([]fyne.CanvasObject{
		widget.NewButton("Cancel", box.Hide),
		widget.NewButton("Discard", answer(s.session.Discard)),
		&widget.Button{Text: "Keep", Importance: widget.HighImportance, OnTapped: answer(s.session.Keep)},
	})
	s.asking = true
	box.SetOnClosed(func() { s.asking = false })
	s.open(box)
}

func (s *Studio) open(box *dialog.CustomDialog) {
	s.session.ReleaseKeys()
	box.Show()
	for range 2 { // wrapped text knows its height only once it has its width
		box.Resize(fyne.NewSize(dialogWidth, 0))
	}
}
