package lesson

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/recorder/learn"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/look"
)

var (
	tight      = layout.NewCustomPaddedVBoxLayout(-6)
	beforeText = layout.NewCustomPaddedLayout(5, 0, 5, -6)

	changes  = []string{learn.NewTeeth: "New tooth", learn.Additions: "Change with additions", learn.Deletions: "Change with deletions"}
	meanings = []string{
		learn.NewTeeth:  "The lesson gets teeth of its own.",
		learn.Additions: "Teeth that fire here do this as well.",
		learn.Deletions: "Teeth that fire here do this instead.",
	}
)

// rehearsal comes first: nothing else matters if the agent cannot do what it was shown.
func (p *Panel) rehearsal() []fyne.CanvasObject {
	if p.shown.Rehearsal.Text == "" {
		return nil
	}
	return []fyne.CanvasObject{newLine(p.shown.Rehearsal)}
}

// options come before the difference, which depends on them.
func (p *Panel) options() (parts []fyne.CanvasObject) {
	shown := p.shown
	if shown.Name == "" {
		parts = append(parts, look.Heading("All takes, learned again"))
	} else {
		more := look.PopUpButton("More", p.more)
		more.Importance = widget.LowImportance
		parts = append(parts, container.NewBorder(nil, nil, nil, more, look.Heading(shown.Name)))
	}
	if shown.Choices {
		choices := &widget.RadioGroup{Options: changes, Selected: changes[shown.Change], Required: true,
			OnChanged: func(name string) { p.commands.Choose(learn.Change(slices.Index(changes, name))) }}
		meaning := meanings[shown.Change]
		if shown.Corrects && shown.Change == learn.NewTeeth {
			meaning = "It changes as few teeth as it can."
		}
		parts = append(parts, container.New(tight, choices, look.Small(meaning)))
	}
	if shown.Readings > 1 {
		parts = append(parts, widget.NewButton(fmt.Sprintf("Another reading (%d of %d)", shown.Reading, shown.Readings), p.commands.NextReading))
	}
	if shown.Verdict == teaching.Unlearned {
		parts = append(parts, widget.NewButton("Learn again", func() { p.commands.Choose(shown.Change) }))
	}
	return parts
}

func (p *Panel) more() []*fyne.MenuItem {
	items := []*fyne.MenuItem{{Label: "Show the take", Disabled: p.shown.OnStage, Action: p.commands.ShowTake},
		fyne.NewMenuItem("Name the lesson…", p.commands.Rename), fyne.NewMenuItemSeparator()}
	all, ruledOut := p.commands.Kinds()
	for _, kind := range all {
		out := slices.Contains(ruledOut, kind)
		items = append(items,
			&fyne.MenuItem{Label: "It is not about any " + kind, Checked: out, Action: func() { p.commands.RuleOut(kind, !out) }})
	}
	return items
}

func (p *Panel) lines() (parts []fyne.CanvasObject) {
	for i, line := range p.shown.Lines {
		parts = append(parts, newLine(line))
		if i == 0 && p.shown.SetAside {
			parts = append(parts, widget.NewButton("Make it a separate lesson", p.commands.Separate))
		}
	}
	return parts
}

func newLine(line teaching.Line) fyne.CanvasObject {
	fill, icon := look.Card, theme.InfoIcon()
	switch line.Sort {
	case teaching.Added:
		icon = theme.NewSuccessThemedResource(theme.ContentAddIcon())
	case teaching.Removed:
		fill, icon = look.Alarmed, theme.ContentRemoveIcon()
	case teaching.Changed:
		icon = theme.DocumentCreateIcon()
	case teaching.Doubt:
		icon = theme.NewWarningThemedResource(theme.WarningIcon())
	case teaching.Able:
		icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case teaching.Unable:
		fill, icon = look.Alarmed, theme.ErrorIcon()
	case teaching.Note:
	}
	sign := container.NewVBox(container.New(beforeText, widget.NewIcon(icon)))
	return look.OnCard(fill, container.NewBorder(nil, nil, sign, nil, look.Small(line.Text)))
}

func (p *Panel) question() []fyne.CanvasObject {
	question := p.shown.Question
	parts := []fyne.CanvasObject{look.Heading("The learner asks"), look.Paragraph(question.Text)}
	for _, action := range question.Answers {
		parts = append(parts, widget.NewButton("Answer: "+cmp.Or(action, "do nothing"), func() { p.commands.Answer(action) }))
	}
	return append(parts, container.NewGridWithColumns(2,
		look.Quiet("Show again", nil, p.commands.StageQuestion),
		look.Quiet("Skip", nil, p.commands.SkipQuestion)))
}
