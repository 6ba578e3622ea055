package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// OnCard puts an object on a plate with an edge.
func OnCard(fill fyne.ThemeColorName, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewPlate(fill, Edge, 6), object)
}

// HeadedCard has a heading, with something in the corner beside it unless that is nil, and rows under them.
func HeadedCard(fill fyne.ThemeColorName, heading *widget.Label, corner fyne.CanvasObject, under ...fyne.CanvasObject) *fyne.Container {
	const overlap = -10 // labels bring their own margins
	rows := container.New(layout.NewCustomPaddedVBoxLayout(overlap), container.NewBorder(nil, nil, nil, corner, heading))
	rows.Objects = append(rows.Objects, under...)
	return OnCard(fill, Inset(rows, 3, 3))
}

// A BodyCard tells what an agent knows of one body.
type BodyCard struct {
	Content *fyne.Container

	plate         *Plate
	id            *Caption
	note, details *widget.Label
}

// NewBodyCard makes an empty card.
func NewBodyCard() *BodyCard {
	c := &BodyCard{plate: NewPlate(Card, Edge, 6), id: NewCaption("", Muted, true), note: Small(""), details: Paragraph("")}
	title := container.New(layout.NewCustomPaddedLayout(5, 0, 7, 7), c.id)
	texts := container.New(layout.NewCustomPaddedVBoxLayout(3-2*theme.InnerPadding()), c.note, c.details)
	c.Content = container.NewStack(c.plate, container.New(layout.NewCustomPaddedVBoxLayout(-5), title, texts))
	return c
}

// Show fades the card of a body that is not sensed. The details may be empty.
func (c *BodyCard) Show(id string, sensed bool, note, details string) {
	fill, ink := Clear, Muted
	if sensed {
		fill, ink = Card, Link
	}
	c.plate.Paint(fill, Edge)
	c.id.Set(id, ink)
	SetText(c.note, note)
	SetOptionalText(c.details, details)
}
