package teeth

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"understudy/ui/internal/menus"
	"understudy/ui/internal/widgets/look"
)

// Dragged marks the gap in which the card would land.
func (c *card) Dragged(event *fyne.DragEvent) {
	p := c.panel
	last := len(p.cards) - 1 // "otherwise" stays there
	if c.index == last {
		return
	}
	const edge, creep = 24, 10
	inView := event.AbsolutePosition.Y - fyne.CurrentApp().Driver().AbsolutePositionForObject(p.scroll).Y
	if inView < edge {
		p.scroll.ScrollToOffset(fyne.NewPos(0, max(0, p.scroll.Offset.Y-creep)))
	} else if inView > p.scroll.Size().Height-edge {
		p.scroll.ScrollToOffset(p.scroll.Offset.AddXY(0, creep))
	}
	y := inView + p.scroll.Offset.Y
	for p.landing = 0; p.landing < last && y > p.cards[p.landing].Position().Y+p.cards[p.landing].Size().Height/2; {
		p.landing++
	}
	p.gap.Move(fyne.NewPos(0, max(0, p.cards[p.landing].Position().Y-4)))
	p.gap.Resize(fyne.NewSize(c.Size().Width, 4))
	p.gap.Show()
	c.plate.Paint(look.Edge, theme.ColorNamePrimary)
}

// DragEnd moves the tooth.
func (c *card) DragEnd() {
	p := c.panel
	if !p.gap.Visible() {
		return
	}
	p.gap.Hide()
	if c.index >= len(p.cards) || p.cards[c.index] != c { // the teeth changed during the drag
		return
	}
	c.light(p.shown.Teeth[c.index])
	if p.landing != c.index && p.landing != c.index+1 {
		p.apply(menus.Reorder(p.shown.Source, p.shown.Source.Tooth(p.shown.Teeth[c.index].ID), p.landing))
	}
}
