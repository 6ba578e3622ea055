package teeth

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

// A lessonBar stands under the cards while a lesson waits.
type lessonBar struct {
	content  fyne.CanvasObject
	question *widget.Label
	busy     *widget.Activity
	keep     *widget.Button
}

func newLessonBar(keep, discard func()) *lessonBar {
	b := &lessonBar{question: look.Heading(""), busy: widget.NewActivity(),
		keep: &widget.Button{Text: "Keep", Icon: theme.ConfirmIcon(), Importance: widget.HighImportance, OnTapped: keep}}
	buttons := container.NewGridWithColumns(2, widget.NewButtonWithIcon("Discard", theme.DeleteIcon(), discard), b.keep)
	b.content = container.NewStack(look.NewPlate(look.Card, theme.ColorNamePrimary, 6),
		look.Inset(container.NewBorder(nil, buttons, nil, b.busy, b.question), 6, 6))
	b.content.Hide()
	return b
}

func (b *lessonBar) show(verdict session.Verdict) {
	b.question.SetText(map[session.Verdict]string{
		session.Learning:  "Learning…",
		session.Learned:   "Keep this lesson?",
		session.Unlearned: "Keep the take alone?",
	}[verdict])
	learning := verdict == session.Learning
	if learning {
		b.busy.Start()
	} else {
		b.busy.Stop()
	}
	look.SetVisible(b.busy, learning)
	look.SetEnabled(b.keep, !learning)
	look.SetVisible(b.content, verdict != session.Settled)
}

// LessonBar makes the bar, and gives the function that brings it up to date.
func LessonBar(keep, discard func()) (fyne.CanvasObject, func(session.Verdict)) {
	b, shown := newLessonBar(keep, discard), session.Settled
	return b.content, func(verdict session.Verdict) {
		if verdict != shown {
			shown = verdict
			b.show(verdict)
		}
	}
}
