package noticed

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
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
	cards    []card
	number   *widget.Label
	shown    stage.Noticed
}

type card struct {
	content *fyne.Container
	plate   *look.Plate
	body    *look.Caption
	words   *widget.Label
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{intro: look.Paragraph(""), column: container.NewVBox(),
		number: &widget.Label{Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameHeadingText, TextStyle: fyne.TextStyle{Bold: true}}}
	p.intro.SizeName = theme.SizeNameCaptionText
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
	if look.SetVisible(p.Countdown, noticed.Countdown > 0); noticed.Countdown > 0 {
		look.SetText(p.number, "Starting in "+strconv.Itoa(noticed.Countdown))
	}
	intro := "What “" + noticed.Agent + "” notices now, the nearest first. Its teeth are made of such words."
	if len(noticed.Assertions) == 0 {
		intro = "“" + noticed.Agent + "” notices nothing now. Whatever it senses within its far ring is described here."
	}
	look.SetText(p.intro, intro)
	for len(p.cards) < len(noticed.Assertions)+len(noticed.Unsensed) {
		p.addCard()
	}
	for i, c := range p.cards {
		look.SetVisible(c.content, i < len(noticed.Assertions)+len(noticed.Unsensed))
		if beyond := i - len(noticed.Assertions); beyond >= 0 && c.content.Visible() {
			c.plate.Paint(look.Clear, look.Edge)
			c.body.Set(noticed.Unsensed[beyond].Body, look.Muted)
			look.SetText(c.words, noticed.Unsensed[beyond].Words)
		} else if beyond < 0 {
			c.plate.Paint(look.Card, look.Edge)
			assertion := noticed.Assertions[i]
			if p.formulas.Checked {
				assertion.Words = assertion.XSTL
			} else if _, rest, named := strings.Cut(assertion.Words, assertion.Body+" is "); named { // the title names it
				assertion.Words = rest
			}
			c.body.Set(assertion.Body, theme.ColorNamePrimary)
			look.SetText(c.words, assertion.Words)
		}
	}
	look.Refit(p.column, p.column.Objects...)
}

func (p *Panel) addCard() {
	c := card{plate: look.NewPlate(look.Card, look.Edge, 6), body: look.NewCaption("", theme.ColorNamePrimary, true),
		words: look.Paragraph("")}
	c.words.SizeName = theme.SizeNameCaptionText
	title := container.New(layout.NewCustomPaddedLayout(5, 0, 7, 7), c.body)
	c.content = container.NewStack(c.plate, container.New(layout.NewCustomPaddedVBoxLayout(-5), title, c.words))
	p.cards = append(p.cards, c)
	p.column.Add(c.content)
}
