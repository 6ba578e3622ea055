package teeth

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

// A card is one tooth.
type card struct {
	content fyne.CanvasObject
	plate   *look.Plate
	status  *look.Caption
}

func newCard(tooth session.Tooth, withFormula bool) *card {
	c := &card{plate: look.NewPlate(look.Card, look.Edge, 6), status: look.NewCaption("", look.Muted, true)}
	words := widget.NewRichText(line(tooth.Name, widget.RichTextStyle{TextStyle: fyne.TextStyle{Bold: true}}))
	words.Wrapping = fyne.TextWrapWord
	if tooth.When == "" {
		words.Segments = []widget.RichTextSegment{line(tooth.Name+" "+tooth.Then, widget.RichTextStyle{TextStyle: fyne.TextStyle{Bold: true}})}
	} else {
		words.Segments = append(words.Segments, line("When "+tooth.When+", "+tooth.Then+".", widget.RichTextStyle{}))
	}
	if withFormula && tooth.XSTL != "" {
		words.Segments = append(words.Segments, line(tooth.XSTL, widget.RichTextStyle{
			ColorName: look.Muted, SizeName: theme.SizeNameCaptionText, TextStyle: fyne.TextStyle{Monospace: true}}))
	}
	stripe := look.NewPlate(look.TintColour(tooth.Tint), look.Clear, 2.5)
	stripe.SetMinSize(fyne.NewSize(5, 0))
	corner := look.Inset(container.NewVBox(container.NewHBox(layout.NewSpacer(), c.status)), 8, 10)
	body := container.New(layout.NewCustomPaddedLayout(0, 0, 7, 0), container.NewBorder(nil, nil, look.Inset(stripe, 7, 0), nil, words))
	c.content = container.NewStack(c.plate, body, corner)
	c.light(tooth)
	return c
}

func line(text string, style widget.RichTextStyle) widget.RichTextSegment {
	return &widget.TextSegment{Text: text, Style: style}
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
