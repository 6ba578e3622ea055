package teeth

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/condnet"
	"understudy/internal/base/prose"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
)

// The room for a card's status, and for the longer ones of a workframe.
const (
	statusWidth = 54
	workWidth   = 72
)

// A card is one tooth. It can be dragged to another place.
type card struct {
	widget.BaseWidget
	panel   *Panel
	index   int
	content fyne.CanvasObject
	plate   *look.Plate
	status  *look.Caption

	pause, supports, contradicts, meant *chip.Chip
	departures                          *fyne.Container
}

func (p *Panel) newCard(index int) *card {
	tooth := p.shown.Teeth[index]
	c := &card{panel: p, index: index, plate: look.NewPlate(look.Card, look.Edge, 6), status: look.NewCaption("", look.Muted, true)}
	c.ExtendBaseWidget(c)
	c.status.AlignTrailing()
	room := float32(statusWidth)
	if tooth.Works {
		room = workWidth
	}
	tools := container.New(layout.NewCustomPaddedHBoxLayout(0), look.Inset(look.Column(c.status, room), 0, 4))
	if tooth.From == "" || tooth.Group != "" {
		tools.Add(container.NewCenter(&chip.Chip{Text: "Edit", Quiet: true, Ink: look.Link, OnTapped: func() { p.edit(tooth.ID) }}))
	} else {
		tools.Add(container.NewCenter(&chip.Chip{Text: "Open its comb", Quiet: true, Ink: look.Link,
			OnTapped: func() { p.do.Open(tooth.From) }}))
	}
	var title fyne.CanvasObject = look.Heading(tooth.Name)
	if tooth.ID == "" {
		fallback := look.NewSentence(tooth.Name + " " + tooth.Then)
		fallback.TextStyle.Bold, title = true, fallback
	}
	// The paddings of neighbouring texts overlap, so that a card reads as one block.
	lines := container.New(layout.NewCustomPaddedVBoxLayout(2-2*theme.InnerPadding()),
		container.NewBorder(nil, nil, nil, look.Inset(tools, 0, 3), title))
	c.supports = &chip.Chip{Quiet: true, Menu: func() []*fyne.MenuItem { return p.exhibitMenu(p.evidence.For[tooth.ID]) }}
	c.contradicts = &chip.Chip{Quiet: true, Menu: func() []*fyne.MenuItem { return p.exhibitMenu(p.evidence.Against[tooth.ID]) }}
	c.pause = &chip.Chip{Text: "Pause when it fires", Quiet: true, Ink: look.Muted,
		OnTapped: func() { p.do.PauseWhen(tooth.ID, !p.shown.Teeth[index].Pauses) }}
	footer := container.New(layout.NewCustomPaddedHBoxLayout(0), c.supports, layout.NewSpacer())
	c.meant = &chip.Chip{Text: "I meant that", Quiet: true, Ink: look.Link,
		OnTapped: func() { p.apply(p.evidence.Meant(tooth.ID)) }}
	c.departures = container.New(layout.NewCustomPaddedHBoxLayout(0), c.contradicts, layout.NewSpacer(), c.meant)
	if tooth.ID == "" {
		footer.Hide()
	} else {
		tools.Add(container.NewCenter(&chip.Chip{Icon: theme.MoreVerticalIcon(), Quiet: true, Menu: c.menu}))
		lines.Add(look.NewSentence(sentenceOf(tooth)))
		footer.Add(c.pause)
	}
	if remarks := remarksOn(tooth); remarks != "" {
		note := look.Small(remarks)
		note.TextStyle.Italic = true
		lines.Add(note)
	}
	stripe := look.NewPlate(look.TintColour(tooth.Tint), look.Clear, 2.5)
	stripe.SetMinSize(fyne.NewSize(5, 0))
	body := container.New(layout.NewCustomPaddedVBoxLayout(-6), lines,
		container.New(layout.NewCustomPaddedLayout(0, 3, 2, 3), container.New(layout.NewCustomPaddedVBoxLayout(0), footer, c.departures)))
	c.content = container.NewStack(c.plate,
		container.New(layout.NewCustomPaddedLayout(0, 0, 7, 0), container.NewBorder(nil, nil, look.Inset(stripe, 7, 0), nil, body)))
	c.light(tooth)
	c.weigh(tooth.ID, p.evidence)
	return c
}

func (c *card) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func sentenceOf(tooth teaching.Tooth) string {
	if tooth.When == "" {
		return "At any time, " + tooth.Then + "."
	}
	return "When " + tooth.When + ", " + tooth.Then + "."
}

func remarksOn(tooth teaching.Tooth) string {
	var remarks []string
	if tooth.Priority != 0 {
		remarks = append(remarks, fmt.Sprintf("Priority %d.", tooth.Priority))
	}
	if tooth.Within != "" {
		remarks = append(remarks, "Within “"+tooth.Within+"”.")
	}
	switch {
	case tooth.Foreign:
		remarks = append(remarks, "From the group "+tooth.Group+", which this agent is not in.")
	case tooth.Group != "":
		remarks = append(remarks, "From the group "+tooth.Group+".")
	case tooth.From != "":
		remarks = append(remarks, "Included from "+tooth.From+", and changed there.")
	}
	if tooth.Pinned {
		remarks = append(remarks, "Pinned: lessons leave it alone.")
	}
	return strings.Join(remarks, " ")
}

func (c *card) menu() []*fyne.MenuItem {
	p := c.panel
	comb, teeth := p.shown.Source, p.shown.Source.Ranked().Teeth
	tooth := &teeth[c.index]
	item := func(label string, possible bool, change menus.Change) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Disabled: !possible, Action: func() { p.apply(change) }}
	}
	above, below := -1, -1 // the nearest that it can change places with
	for i, other := range teeth {
		switch {
		case other.Priority != tooth.Priority || other.Within != tooth.Within || tooth.From != "" && other.From == tooth.From:
		case i < c.index:
			above = i
		case i > c.index && below < 0:
			below = i
		}
	}
	items := []*fyne.MenuItem{item("Move up", above >= 0, menus.Reorder(comb, tooth, above)),
		item("Move down", below >= 0, menus.Reorder(comb, tooth, below+1)),
		item("Duplicate", true, menus.Duplicate(tooth)), item("Delete", tooth.From == "", menus.Delete(tooth))}
	if tooth.Group != "" {
		items = append(items, fyne.NewMenuItem("Open "+tooth.From, func() { p.do.Open(tooth.From) }))
	}
	return items
}

func (c *card) light(tooth teaching.Tooth) {
	fill, edge, status, ink := look.Card, look.Edge, "", look.Muted
	switch {
	case tooth.Foreign:
		fill = look.Clear
	case tooth.Work == condnet.Working:
		fill, edge, status, ink = look.Lit, theme.ColorNamePrimary, string(tooth.Work), theme.ColorNameForeground
	case tooth.Work == condnet.Interrupted, tooth.Work == condnet.AtImpasse:
		edge, status, ink = theme.ColorNameError, string(tooth.Work), theme.ColorNameError
	case tooth.Work == condnet.Available:
		status, ink = string(tooth.Work), look.Link
	case tooth.Acting:
		fill, edge, status, ink = look.Lit, theme.ColorNamePrimary, "acting", theme.ColorNameForeground
	case tooth.New:
		status, ink = "new", look.Link
	case tooth.Changed:
		status, ink = "changed", look.Link
	}
	c.plate.Paint(fill, edge)
	c.status.Set(status, ink)
	c.pause.Icon = theme.CheckButtonIcon()
	if tooth.Pauses {
		c.pause.Icon = theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())
	}
	c.pause.Refresh()
}

func (c *card) weigh(id string, evidence teaching.Evidence) {
	supports, contradicts := len(evidence.For[id]), len(evidence.Against[id])
	pro, contra, ink := "", "", look.Muted
	switch {
	case id == "" && contradicts > 0:
		contra = prose.Count(contradicts, "moment", "moments") + " unexplained"
	case id == "":
	case evidence.Weighing:
		pro = "weighing…"
	case supports > 0:
		pro, ink = "you did so "+prose.Times(supports), look.Link
	case evidence.Takes > 0:
		pro = "you never did so"
	}
	if id != "" && contradicts > 0 {
		contra = "you did otherwise " + prose.Times(contradicts)
	}
	c.supports.Set(pro, ink)
	c.contradicts.Set(contra, theme.ColorNameError)
	look.SetVisible(c.supports, pro != "")
	look.SetVisible(c.meant, evidence.CanBeMeant(id))
	look.SetVisible(c.departures, contra != "")
}
