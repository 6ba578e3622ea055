package verify

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/internal/verify"
	"understudy/playback/falsify"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/widgets/look"
)

// The panels surround the viewport on the Verify page.
type panels struct {
	left, right fyne.CanvasObject

	page                  *Page
	requirements, results *fyne.Container
	idle, busy            fyne.CanvasObject
	progress              *widget.ProgressBar
	save                  *widget.Button
	listed                *project.Project
}

const quickRuns = 100

func newPanels(of *Page) *panels {
	p := &panels{page: of, requirements: container.NewVBox(), results: container.NewVBox(), progress: widget.NewProgressBar()}
	p.save = widget.NewButtonWithIcon("Save the report", theme.DocumentSaveIcon(), of.frame.Run.Command(of.saveReport))
	p.idle = container.NewGridWithColumns(2, widget.NewButton("Quick check", func() { of.verifyProject(quickRuns) }),
		look.Primary("Full check", nil, func() { of.verifyProject(verify.UsualRuns) }))
	p.busy = container.NewBorder(nil, nil, nil, widget.NewButton("Cancel", of.Cancel), p.progress)
	editing := container.NewVBox(widget.NewButtonWithIcon("Add a requirement", theme.ContentAddIcon(), of.askForRequirement),
		widget.NewButtonWithIcon("What may vary…", theme.SettingsIcon(), of.askWhatMayVary))
	starting := container.NewVBox(container.NewStack(p.idle, p.busy),
		widget.NewButtonWithIcon("Check a recording…", theme.FolderOpenIcon(), of.verifyTake))
	p.left = look.Column(container.NewBorder(look.Heading("Requirements"), editing, nil, nil, container.NewVScroll(p.requirements)), 280)
	p.right = look.Column(container.NewBorder(starting, p.save, nil, nil, container.NewVScroll(p.results)), 334)
	p.showProgress(nil)
	p.save.Disable()
	p.results.Add(look.Paragraph("A check replays every lesson, plays each scene with its cast varied, and explores the net. " +
		"A quick one makes 100 runs, and a full one 2,000."))
	p.results.Add(look.Paragraph("The requirements can also be checked on a recording from your own game."))
	return p
}

func card(fill fyne.ThemeColorName, title string, corner fyne.CanvasObject, under ...fyne.CanvasObject) fyne.CanvasObject {
	heading := look.Paragraph(title)
	heading.TextStyle.Bold = true
	return look.HeadedCard(fill, heading, corner, under...)
}

var builtIn = map[string]string{
	falsify.NoCollision: "It touches nothing that it must not",
	falsify.NotStuck:    "It does not wait for ever",
	falsify.AsDirected:  "Its script or procedure reports no fault",
	falsify.NoFlicker:   "It does not keep changing its mind",
}

// showRequirements lists a project's.
func (p *panels) showRequirements(of *project.Project) {
	if p.listed == of {
		return
	}
	p.listed = of
	p.requirements.RemoveAll()
	requirements, err := of.Requirements()
	if err != nil {
		p.requirements.Add(card(look.Alarmed, "They cannot be read", nil, look.Small(err.Error())))
		return
	}
	for _, r := range requirements {
		var remove fyne.CanvasObject
		where := builtIn[r.Name]
		if r.Formula != nil {
			remove = container.NewVBox(look.Quiet("Remove", nil, func() { page.With(p.page.frame.Run, p.page.removeRequirement)(r.Name) }))
			where = r.Words + "\nFor every " + cmp.Or(r.Kind, "trainee")
		}
		if r.Formula == nil && r.Kind != "" {
			where += "\nFor every " + r.Kind
		}
		if r.Scenes != nil {
			where += "\nChecked only in " + strings.Join(r.Scenes, ", ")
		}
		if r.Except != nil {
			where += "\nNot checked in " + strings.Join(r.Except, ", ")
		}
		if _, err := of.Misnamed(&r, nil); err != nil {
			p.requirements.Add(card(look.Alarmed, r.Name, remove, look.SmallSentence(where), look.Small(inBrief(err))))
			continue
		}
		p.requirements.Add(card(look.Card, r.Name, remove, look.SmallSentence(where)))
	}
}

// inBrief leaves out the place of a fault, which its card shows.
func inBrief(err error) string {
	if fault, is := errors.AsType[*diag.Error](err); is {
		return prose.Capital(fault.Cause) + ". " + fault.Remedy
	}
	return err.Error()
}

// showProgress shows how far a verification has come, or with nil that none runs.
func (p *panels) showProgress(v *verification) {
	look.SetVisible(p.idle, v == nil)
	look.SetVisible(p.busy, v != nil)
	if v != nil && v.job.Progress() != p.progress.Value {
		p.progress.SetValue(v.job.Progress())
	}
}

// showReport lists the failures, what was not checked, and then the rest.
func (p *panels) showReport(v *verification) {
	r := v.report
	p.results.RemoveAll()
	p.save.Enable()
	for _, c := range r.Checks {
		if c.Status == verify.Failed {
			p.results.Add(p.failure(c))
		}
	}
	for _, c := range r.Checks {
		if c.Status == verify.NotChecked {
			p.results.Add(card(look.Lit, c.Headline(), nil, look.Small(c.Why()), look.Small(c.Remedy)))
		}
	}
	if notes := r.Notes(); notes != nil {
		p.results.Add(card(look.Card, "Worth a look", nil, paragraphs(notes)))
	}
	p.results.Add(card(look.Card, "What was tried", nil, paragraphs(r.Overview())))
	if v.assumptions != nil {
		p.results.Add(card(look.Card, "How the file was read", nil, paragraphs(v.assumptions)))
	}
}

// paragraphs leaves a little room between lines that wrap, which would otherwise run together.
func paragraphs(lines []string) fyne.CanvasObject {
	column := container.New(layout.NewCustomPaddedVBoxLayout(-8))
	for _, line := range lines {
		column.Add(look.SmallSentence(line))
	}
	return column
}

func (p *panels) failure(c verify.Check) fyne.CanvasObject {
	const mostLines = 4
	var rows []fyne.CanvasObject
	for _, line := range c.Details[:min(mostLines, len(c.Details))] {
		rows = append(rows, look.SmallSentence(line))
	}
	if more := len(c.Details) - mostLines; more > 0 {
		rows = append(rows, look.Small(fmt.Sprintf("The saved report tells %d more.", more)))
	}
	if c.InVariedScene() {
		rows = append(rows, look.Small(c.Summary+"."))
	}
	if c.Sight != nil {
		buttons := container.NewHBox(widget.NewButton("Show me", func() { page.With(p.page.frame.Run, p.page.showFailure)(c) }))
		if c.InVariedScene() && c.Sight.Agent == c.Sight.Scene.Trainee { // the keys are the trainee's
			buttons.Add(widget.NewButton("Take over before it", func() { page.With(p.page.frame.Run, p.page.rehearse)(c) }))
		}
		rows = append(rows, container.New(layout.NewCustomPaddedLayout(10, 2, 4, 4), buttons))
	}
	return card(look.Alarmed, c.Headline(), nil, rows...)
}
