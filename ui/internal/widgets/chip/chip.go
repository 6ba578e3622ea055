package chip

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/look"
)

// A Chip calls OnTapped, or opens its Menu.
type Chip struct {
	widget.BaseWidget
	Text     string
	Ink      fyne.ThemeColorName // the usual one if empty
	Icon     fyne.Resource       // before its words
	Quiet    bool                // small, and with no plate until the pointer comes
	OnTapped func()
	Menu     func() []*fyne.MenuItem

	hovered bool
}

// Set changes its words and their colour.
func (c *Chip) Set(text string, ink fyne.ThemeColorName) {
	if text != c.Text || ink != c.Ink {
		c.Text, c.Ink = text, ink
		c.Refresh()
	}
}

// Tapped is for Fyne.
func (c *Chip) Tapped(*fyne.PointEvent) {
	if c.OnTapped != nil {
		c.OnTapped()
	}
	if c.Menu == nil {
		return
	}
	driver := fyne.CurrentApp().Driver()
	if items, screen := c.Menu(), driver.CanvasForObject(c); len(items) > 0 && screen != nil {
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), screen, driver.AbsolutePositionForObject(c).AddXY(0, c.Size().Height))
		c.MouseOut()
	}
}

// MouseIn is for Fyne.
func (c *Chip) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.Refresh()
}

// MouseMoved is for Fyne.
func (c *Chip) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is for Fyne.
func (c *Chip) MouseOut() {
	c.hovered = false
	c.Refresh()
}

// MinSize is for Fyne.
func (c *Chip) MinSize() fyne.Size {
	c.ExtendBaseWidget(c)
	return c.BaseWidget.MinSize()
}

// CreateRenderer is for Fyne.
func (c *Chip) CreateRenderer() fyne.WidgetRenderer {
	c.ExtendBaseWidget(c)
	r := &renderer{chip: c, plate: canvas.Rectangle{CornerRadius: 5}}
	for _, icon := range []*canvas.Image{&r.icon, &r.arrow} {
		icon.FillMode = canvas.ImageFillContain
		icon.SetMinSize(fyne.NewSquareSize(15))
	}
	inset := look.Inset(container.NewHBox(&r.icon, &r.text, &r.arrow), 4, 7)
	if c.Quiet {
		inset = look.Inset(inset.Objects[0], 3, 5)
	}
	r.WidgetRenderer = widget.NewSimpleRenderer(container.NewStack(&r.plate, inset))
	r.paint()
	return r
}

type renderer struct {
	fyne.WidgetRenderer
	chip        *Chip
	plate       canvas.Rectangle
	text        canvas.Text
	icon, arrow canvas.Image
}

func (r *renderer) paint() {
	c, fill, ink := r.chip, theme.ColorNameButton, theme.ColorNameForeground
	r.text.TextSize = theme.TextSize()
	if c.Quiet {
		fill, r.text.TextSize = look.Clear, theme.CaptionTextSize()
	}
	if c.hovered && (c.OnTapped != nil || c.Menu != nil) {
		fill = look.Lit
	}
	if c.Ink != "" {
		ink = c.Ink
	}
	r.plate.FillColor, r.text.Text, r.text.Color = theme.Color(fill), Shortened(c.Text), theme.Color(ink)
	r.icon.Resource, r.icon.Hidden, r.text.Hidden = c.Icon, c.Icon == nil, c.Text == ""
	r.arrow.Hidden = c.Menu == nil || c.Quiet
	if !r.arrow.Hidden {
		r.arrow.Resource = theme.MenuDropDownIcon()
	}
}

func (r *renderer) Refresh() {
	r.paint()
	r.WidgetRenderer.Refresh()
}

// Shortened cuts a text that would widen a side panel.
func Shortened(text string) string { return look.Clipped(text, 34) }
