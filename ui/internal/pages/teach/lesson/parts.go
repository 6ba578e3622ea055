package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
		parts = append(parts, p.choices())
	}
	if shown.Verdict == teaching.Unlearned {
		parts = append(parts, widget.NewButton("Learn again", func() { p.commands.Choose(shown.Change) }))
	}
	return parts
}

// choices lists the ways to change the behaviour. Under them stands what the chosen one means, or the way to its next reading.
func (p *Panel) choices() fyne.CanvasObject {
	shown, names := p.shown, slices.Clone(changes)
	var below fyne.CanvasObject = look.Small(meanings[shown.Change])
	if shown.Corrects {
		names[learn.NewTeeth] = "Smallest change"
	}
	switch {
	case shown.Readings > 1:
		next := widget.NewButton(fmt.Sprintf("Another reading (%d of %d)", shown.Reading, shown.Readings), p.commands.NextReading)
		below = container.New(layout.NewCustomPaddedLayout(6, 0, 0, 0), next)
	case shown.Corrects && shown.Change == learn.NewTeeth:
		below = look.Small("It changes as few teeth as it can.")
	}
	choices := &widget.RadioGroup{Options: names, Selected: names[shown.Change], Required: true,
		OnChanged: func(name string) { p.commands.Choose(learn.Change(slices.Index(names, name))) }}
	return container.New(tight, choices, below)
}

func (p *Panel) more() []*fyne.MenuItem {
	items := []*fyne.MenuItem{{Label: "Show the take", Disabled: p.shown.OnStage, Action: p.commands.ShowTake},
		fyne.NewMenuItem("Name the lesson…", p.commands.Rename),
		{Label: "Learn from how it moves", Checked: p.shown.Moved, Action: func() { p.commands.LearnMovement(!p.shown.Moved) }},
		fyne.NewMenuItemSeparator()}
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
	return look.OnCard(fill, container.NewBorder(nil, nil, sign, nil, textOf(line)))
}

// textOf sets a failure apart from its details.
func textOf(line teaching.Line) fyne.CanvasObject {
	verdict, details, _ := strings.Cut(line.Text, "\n")
	if line.Sort != teaching.Unable {
		return look.SmallSentence(line.Text)
	}
	heading := look.Small(verdict)
	heading.TextStyle.Bold = true
	return container.New(layout.NewCustomPaddedVBoxLayout(-10), heading, look.SmallSentence(details))
}

// question lists the answers. Its words stand over the scene, and the ways out come first, as the answers may fill the panel.
func (p *Panel) question() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{container.NewGridWithColumns(2,
		look.Quiet("Show again", theme.MediaReplayIcon(), p.commands.StageQuestion),
		look.Quiet("Skip", theme.MediaSkipNextIcon(), p.commands.SkipQuestion)), look.Heading("What should it do now?")}
	for _, action := range p.shown.Question.Answers {
		words := cmp.Or(strings.ReplaceAll(action, "+", " + "), "do nothing")
		parts = append(parts, wrappingButton(words, func() { p.commands.Answer(action) }))
	}
	return parts
}

// wrappingButton has room for a movement in words, which would widen a plain button and the whole desk with it.
func wrappingButton(words string, tapped func()) fyne.CanvasObject {
	label := look.Paragraph(words)
	label.Alignment, label.TextStyle.Bold = fyne.TextAlignCenter, true
	return container.NewStack(widget.NewButton("", tapped), label)
}
