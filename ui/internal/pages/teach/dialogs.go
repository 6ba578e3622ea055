package teach

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/disk"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/widgets/form"
	"understudy/ui/internal/widgets/importform"
	"understudy/ui/internal/widgets/look"
)

func (p *Page) importTake() {
	p.frame.Run.Settle("before you import a recording", func() {
		importform.Ask(p.frame.Dialogs, "Import a recording", "Import", p.work.Takes.Open)
	})
}

// learnImported first asks what the recording's own actions mean, if the kind lacks some.
func (p *Page) learnImported() {
	const leaveOut = "Leave it out"
	foreign, own := p.work.Takes.ForeignActions()
	translations := map[string]string{}
	learn := p.frame.Run.Command(func() error { return p.work.TakeEditor.LearnImported(translations) })
	if len(foreign) == 0 || len(own) == 0 {
		learn()
		return
	}
	pairs := widget.NewForm()
	for _, action := range foreign {
		choice := widget.NewSelect(append([]string{leaveOut}, own...), func(chosen string) {
			translations[action] = chosen
			if chosen == leaveOut {
				delete(translations, action)
			}
		})
		choice.Selected = leaveOut
		pairs.Append(action, choice)
	}
	intro := look.Paragraph(fmt.Sprintf("The recording has actions that the %s lacks. Say which of its own each one stands for.",
		p.work.Stage.Run().Kind.Name))
	var box dialog.Dialog
	box = p.frame.Dialogs.Form("Match the actions", container.NewVBox(intro, pairs), "Learn", func() {
		box.Hide()
		learn()
	})
}

func (p *Page) nameLesson() {
	name := &widget.Entry{Text: p.work.Lessons.Proposal().Name, PlaceHolder: "It needs a name, such as giving way"}
	intro := look.Paragraph("Takes with one lesson name are learned together. A new name makes a new lesson, with teeth of its own.")
	var box dialog.Dialog
	rename := p.frame.Run.Action(func() {
		if words := strings.Fields(disk.Composed(name.Text)); len(words) > 0 {
			box.Hide()
			p.work.Lessons.Rename(strings.Join(words, " "))
		}
	})
	box = p.frame.Dialogs.Form("Name the lesson", container.NewVBox(intro, name), "Rename", rename)
	name.OnSubmitted = func(string) { rename() }
	p.frame.Dialogs.TypeOver(name)
}

func (p *Page) keepRun() {
	p.frame.Run.Do(page.Sure(p.work.Stage.Pause))
	scenes := p.work.Document.Project().SceneNames()
	name := &widget.Entry{Text: form.Unused(p.work.Stage.Scene().Name+" run", scenes)}
	intro := look.Paragraph("The new scene begins as this run did. If you played the player, your ghost plays it there. " +
		"You can teach in it, and Verify plays it.")
	var box dialog.Dialog
	keep := func() {
		p.frame.Run.Then(func() error {
			chosen := strings.Join(strings.Fields(disk.Composed(name.Text)), " ")
			if err := form.CheckName(chosen, scenes); err != nil {
				return err
			}
			return p.work.KeepRun(chosen)
		}, box.Hide)
	}
	box = p.frame.Dialogs.Form("Keep this run as a scene", container.NewVBox(intro, name), "Add the scene", keep)
	name.OnSubmitted = func(string) { keep() }
	p.frame.Dialogs.TypeOver(name)
}
