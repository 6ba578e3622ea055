package lesson

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/recorder/learn"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/look"
)

// Commands are what the panel can ask for.
type Commands struct {
	Keep, Discard, Retake, Cancel func()
	Choose                        func(learn.Change)
	ShowTake, Rename, Separate    func()
	NextReading                   func()
	Kinds                         func() (all, ruledOut []string)
	RuleOut                       func(kind string, out bool)
	LearnMovement                 func(on bool)
	StageQuestion, SkipQuestion   func()
	Answer                        func(action string)
	LearnOpenTake                 func()
}

// A Panel shows a proposal.
type Panel struct {
	Content fyne.CanvasObject
	Verdict fyne.CanvasObject // Keep and Discard, which stay in sight whatever else is shown

	commands          Commands
	column            *fyne.Container
	scroll            *container.Scroll
	title             *widget.Label
	progress          *widget.ProgressBar
	busy              fyne.CanvasObject
	keep, retake, ask *widget.Button
	shown             teaching.Proposal
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{commands: commands, column: container.NewVBox(), title: look.Heading(""), progress: &widget.ProgressBar{Max: 100},
		keep:   look.Primary("Keep", nil, commands.Keep),
		retake: widget.NewButton("Retake", commands.Retake)}
	p.ask = widget.NewButtonWithIcon("The learner has a question", theme.QuestionIcon(), commands.StageQuestion)
	p.busy = container.NewBorder(nil, nil, nil, widget.NewButton("Cancel", commands.Cancel), p.progress)
	buttons := container.NewGridWithColumns(3, widget.NewButton("Discard", commands.Discard), p.retake, p.keep)
	p.Verdict = container.NewStack(look.NewPlate(look.Card, theme.ColorNamePrimary, 6),
		look.Inset(container.NewVBox(p.ask, p.title, p.busy, buttons), 6, 6))
	p.scroll = container.NewVScroll(p.column)
	p.Content = p.scroll
	p.deal()
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(proposal teaching.Proposal) {
	if percent := float64(proposal.Percent); percent != p.progress.Value {
		p.progress.SetValue(percent)
	}
	proposal.Percent = 0
	if !reflect.DeepEqual(proposal, p.shown) {
		p.shown = proposal
		p.deal()
	}
}

// deal makes the contents afresh.
func (p *Panel) deal() {
	shown := p.shown
	p.title.SetText(map[teaching.Verdict]string{
		teaching.Learning:  "Learning…",
		teaching.Learned:   "Keep this lesson?",
		teaching.Unlearned: "Keep the take alone?",
	}[shown.Verdict])
	look.SetVisible(p.Verdict, shown.Verdict != teaching.Settled)
	look.SetVisible(p.busy, shown.Verdict == teaching.Learning)
	look.SetVisible(p.ask, shown.Question.Text != "" && !shown.Question.Staged)
	look.SetEnabled(p.keep, shown.Verdict != teaching.Learning)
	look.SetEnabled(p.retake, shown.Retake)
	p.Verdict.Refresh()
	switch {
	case shown.Visiting:
		p.column.Objects = append([]fyne.CanvasObject{look.Small("This recording is not in the project yet."),
			look.Primary("Learn from this take", nil, p.commands.LearnOpenTake)}, p.lines()...)
	case shown.Verdict == teaching.Settled:
		p.column.Objects = []fyne.CanvasObject{look.Paragraph(
			"No lesson waits. Record a take, or take the controls while it plays, and what that changes is shown here.")}
	case shown.Question.Staged:
		p.column.Objects = p.question()
	default:
		p.column.Objects = slices.Concat(p.rehearsal(), p.options(), p.lines())
	}
	p.column.Refresh()
	p.scroll.ScrollToTop()
}
