package noticed

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// A Panel shows assertions.
type Panel struct {
	Content   fyne.CanvasObject
	Countdown fyne.CanvasObject // lies over the scene

	intro    *widget.Label
	formulas *widget.Check
	column   *fyne.Container
	cards    []*look.BodyCard
	number   *widget.Label
	shown    stage.Noticed
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{intro: look.Small(""), column: container.NewVBox(),
		number: &widget.Label{Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameHeadingText, TextStyle: fyne.TextStyle{Bold: true}}}
	p.formulas = widget.NewCheck("As XSTL formulas", func(bool) { p.Show(p.shown) })
	p.Content = container.NewBorder(p.intro, p.formulas, nil, nil, container.NewVScroll(p.column))
	p.Countdown = container.NewCenter(container.NewStack(look.NewPlate(look.Card, look.Strong, 12),
		look.Inset(look.Column(p.number, 200), 14, 10)))
	p.Countdown.Hide()
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(noticed stage.Noticed) {
	p.shown = noticed
	look.SetVisible(p.Countdown, noticed.Countdown > 0)
	if noticed.Countdown > 0 {
		look.SetText(p.number, "Starting in "+strconv.Itoa(noticed.Countdown))
	}
	intro := "What “" + noticed.Agent + "” notices now, the nearest first. Its teeth are made of such words."
	if len(noticed.Assertions) == 0 {
		intro = "“" + noticed.Agent + "” notices nothing now. Whatever it senses within its far ring is described here."
	}
	look.SetText(p.intro, intro)
	count := len(noticed.Assertions) + len(noticed.Unsensed)
	for len(p.cards) < count {
		card := look.NewBodyCard()
		p.cards = append(p.cards, card)
		p.column.Add(card.Content)
	}
	for i, card := range p.cards {
		look.SetVisible(card.Content, i < count)
	}
	for i, assertion := range noticed.Assertions {
		if p.formulas.Checked {
			assertion.Words = assertion.XSTL
		} else if _, rest, named := strings.Cut(assertion.Words, assertion.Body+" is "); named { // the title names it
			assertion.Words = rest
		}
		p.cards[i].Show(assertion.Body, true, assertion.Words, "")
	}
	for i, unsensed := range noticed.Unsensed {
		p.cards[len(noticed.Assertions)+i].Show(unsensed.Body, false, unsensed.Words, "")
	}
	look.Refit(p.column, p.column.Objects...)
}
