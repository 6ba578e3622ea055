package shell

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
	"understudy/scene"
	"understudy/ui/internal/widgets/importform"
	"understudy/ui/internal/widgets/look"
)

// form opens a dialog with Cancel and one other button, whose command closes it. It returns what that button does.
func (s *Studio) form(title string, content fyne.CanvasObject, label string, confirm func(hide func()), closed func()) (press func()) {
	box := dialog.NewCustomWithoutButtons(title, content, s.window)
	press = func() { confirm(box.Hide) }
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide),
		&widget.Button{Text: label, Importance: widget.HighImportance, OnTapped: press}})
	s.asking = true
	box.SetOnClosed(func() {
		s.asking = false
		closed()
	})
	s.open(box)
	return press
}

func (s *Studio) importTake() {
	s.settle("before you import a recording", func() {
		var form *importform.Form
		form = importform.New(func() { s.browseForRecording(form.File) })
		s.form("Import a recording", form.Content, "Import", func(hide func()) {
			form.Import(func(take *scene.Take, assumptions []string) error {
				err := s.session.Takes.Open(take, assumptions)
				if err == nil {
					hide()
				}
				return err
			})
		}, form.Cancel)
		s.window.Canvas().Focus(form.File)
	})
}

func (s *Studio) browseForRecording(list *widget.Entry) {
	browse(s.window, "Choose a recording", s.complain, func(file string) { importform.Add(list, file) })
}

// learnOpenTake first asks what the recording's own actions mean, if the kind lacks some.
func (s *Studio) learnOpenTake() {
	const leaveOut = "Leave it out"
	foreign, own := s.session.Takes.ForeignActions()
	translations := map[string]string{}
	learn := s.command(func() error { return s.session.TakeEditor.LearnImported(translations) })
	if len(foreign) == 0 || len(own) == 0 {
		learn()
		return
	}
	pairs := widget.NewForm()
	for _, action := range foreign {
		choice := widget.NewSelect(append([]string{leaveOut}, own...), func(chosen string) {
			if translations[action] = chosen; chosen == leaveOut {
				delete(translations, action)
			}
		})
		choice.Selected = leaveOut
		pairs.Append(action, choice)
	}
	intro := look.Paragraph(fmt.Sprintf("The recording has actions that the %s lacks. Say which of its own each one stands for.",
		s.session.Snapshot().Comb.Kind))
	s.form("Match the actions", container.NewVBox(intro, pairs), "Learn", func(hide func()) {
		hide()
		learn()
	}, func() {})
}

func (s *Studio) nameLesson() {
	name := &widget.Entry{Text: s.session.Snapshot().Proposal.Name, PlaceHolder: "It needs a name, such as giving way"}
	intro := look.Paragraph("Takes with one lesson name are learned together. A new name makes a new lesson, with teeth of its own.")
	confirm := s.form("Name the lesson", container.NewVBox(intro, name), "Rename", func(hide func()) {
		if words := strings.Fields(disk.Composed(name.Text)); len(words) > 0 {
			hide()
			s.sure(func() { s.session.Lessons.Rename(strings.Join(words, " ")) })()
		}
	}, func() {})
	name.OnSubmitted = func(string) { confirm() }
	s.window.Canvas().Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}
