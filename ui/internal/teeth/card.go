package teeth

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

const statusWidth = 42

// A card is one tooth.
type card struct {
	content fyne.CanvasObject
	plate   *look.Plate
	status  *look.Caption
}

func newCard(tooth session.Tooth, withFormula bool) *card {
	c := &card{plate: look.NewPlate(look.Card, look.Edge, 6), status: look.NewCaption("", look.Muted, true)}
	c.status.AlignTrailing()
	title := look.Heading(tooth.Name)
	// The paddings of neighbouring texts overlap, so that a card reads as one block.
	lines := container.New(layout.NewCustomPaddedVBoxLayout(2-2*theme.InnerPadding()),
		container.NewBorder(nil, nil, nil, look.Inset(look.Column(c.status, statusWidth), 0, 9), title))
	if tooth.When == "" {
		title.Text, title.Wrapping, title.Truncation = tooth.Name+" "+tooth.Then, fyne.TextWrapWord, fyne.TextTruncateOff
	} else {
		lines.Add(look.Paragraph("When " + tooth.When + ", " + tooth.Then + "."))
	}
	if withFormula && tooth.XSTL != "" {
		formula := look.Paragraph(tooth.XSTL)
		formula.SizeName, formula.TextStyle.Monospace = theme.SizeNameCaptionText, true
		lines.Add(look.Inset(formula, 3, 0))
	}
	stripe := look.NewPlate(look.TintColour(tooth.Tint), look.Clear, 2.5)
	stripe.SetMinSize(fyne.NewSize(5, 0))
	c.content = container.NewStack(c.plate,
		container.New(layout.NewCustomPaddedLayout(0, 0, 7, 0), container.NewBorder(nil, nil, look.Inset(stripe, 7, 0), nil, lines)))
	c.light(tooth)
	return c
}

func (c *card) light(tooth session.Tooth) {
	fill, edge, status, ink := look.Card, look.Edge, "", look.Muted
	switch {
	case tooth.Acting:
		fill, edge, status, ink = look.Lit, theme.ColorNamePrimary, "acting", theme.ColorNameForeground
	case tooth.New:
		status, ink = "new", theme.ColorNamePrimary
	}
	c.plate.Paint(fill, edge)
	c.status.Set(status, ink)
}
