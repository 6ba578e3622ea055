package welcome

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/look"
)

// A card is a large button that holds anything.
type card struct {
	widget.BaseWidget
	plate   *look.Plate
	content fyne.CanvasObject
	choose  func()
}

func newCard(content fyne.CanvasObject, choose func()) *card {
	c := &card{plate: look.NewPlate(look.Card, look.Edge, 8), content: content, choose: choose}
	c.ExtendBaseWidget(c)
	return c
}

func (c *card) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.plate, c.content))
}

func (c *card) Tapped(*fyne.PointEvent)        { c.choose() }
func (c *card) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (c *card) MouseIn(*desktop.MouseEvent)    { c.FocusGained() }
func (c *card) MouseMoved(*desktop.MouseEvent) {}
func (c *card) MouseOut()                      { c.FocusLost() }
func (c *card) FocusGained()                   { c.plate.Paint(look.Lit, theme.ColorNamePrimary) }
func (c *card) FocusLost()                     { c.plate.Paint(look.Card, look.Edge) }
func (c *card) TypedRune(rune)                 {}

func (c *card) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		c.choose()
	}
}
