package look

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/scene"
)

// A Caption is a few small words with no padding, whose colour follows the theme.
type Caption struct {
	widget.BaseWidget
	colour fyne.ThemeColorName
	text   canvas.Text
}

// NewCaption makes a caption.
func NewCaption(text string, colour fyne.ThemeColorName, bold bool) *Caption {
	c := &Caption{colour: colour}
	c.text.Text, c.text.TextStyle.Bold = text, bold
	c.ExtendBaseWidget(c)
	return c
}

// Set changes its words and colour.
func (c *Caption) Set(text string, colour fyne.ThemeColorName) {
	if text != c.text.Text || colour != c.colour {
		c.text.Text, c.colour = text, colour
		c.Refresh()
	}
}

// AlignTrailing keeps its words against the far edge.
func (c *Caption) AlignTrailing() { c.text.Alignment = fyne.TextAlignTrailing }

// CreateRenderer is for Fyne.
func (c *Caption) CreateRenderer() fyne.WidgetRenderer {
	return newPainter(&c.text, func() { c.text.Color, c.text.TextSize = theme.Color(c.colour), theme.CaptionTextSize() })
}

// Heading makes a panel's title, which never widens the window.
func Heading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
}

// Paragraph makes a label that wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// Small makes a paragraph in the size of a caption.
func Small(text string) *widget.Label {
	label := Paragraph(text)
	label.SizeName = theme.SizeNameCaptionText
	return label
}

// Clipped cuts a text down to so many letters, of which the last is then an ellipsis.
func Clipped(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}

// Reveal scrolls no further than it must to show one of a column's objects.
func Reveal(scroll *container.Scroll, object fyne.CanvasObject) {
	top := object.Position().Y
	least := top + object.Size().Height - scroll.Size().Height
	scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(least, scroll.Offset.Y))))
}

// SetText spares a label the refresh if its text stays the same.
func SetText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// SetOptionalText is SetText, and hides a label that has no text.
func SetOptionalText(label *widget.Label, text string) {
	SetText(label, text)
	SetVisible(label, text != "")
}

// Clock writes a moment as minutes and seconds.
func Clock(t scene.Time, tenths bool) string {
	t = max(0, t)
	text := fmt.Sprintf("%d:%02d", t/scene.Second/60, t/scene.Second%60)
	if tenths {
		text += fmt.Sprintf(".%d", t%scene.Second/(scene.Second/10))
	}
	return text
}

// SetEnabled spares a button the refresh if it stays as it is.
func SetEnabled(button *widget.Button, enabled bool) {
	switch {
	case enabled && button.Disabled():
		button.Enable()
	case !enabled && !button.Disabled():
		button.Disable()
	}
}

// SetVisible spares an object the refresh if it stays as it is.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible && !object.Visible():
		object.Show()
	case !visible && object.Visible():
		object.Hide()
	}
}

// Inset puts a margin round an object.
func Inset(object fyne.CanvasObject, vertical, horizontal float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// Column gives an object a least width.
func Column(object fyne.CanvasObject, width float32) *fyne.Container {
	strut := &canvas.Rectangle{}
	strut.SetMinSize(fyne.NewSize(width, 0))
	return container.NewStack(strut, object)
}

// Refit lays a container out again if the height that one of its rows needs has changed.
// Fyne does so by itself, but loses track when several labels wrap anew in one frame.
func Refit(whole fyne.CanvasObject, rows ...fyne.CanvasObject) {
	for _, row := range rows {
		if row.Visible() && math.Abs(float64(row.MinSize().Height-row.Size().Height)) > 0.5 {
			whole.Refresh()
			return
		}
	}
}

// Slim gives a row of buttons less height than it asks for, which leaves more to the scene.
func Slim(row fyne.CanvasObject) *fyne.Container {
	return container.New(slim{layout.NewStackLayout()}, row)
}

type slim struct{ stack fyne.Layout }

func (s slim) Layout(objects []fyne.CanvasObject, size fyne.Size) { s.stack.Layout(objects, size) }

func (s slim) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const height = 26
	return fyne.NewSize(s.stack.MinSize(objects).Width, height)
}
