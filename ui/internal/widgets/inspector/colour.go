package inspector

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/widgets/look"
)

// colour is a line to type in, with a button that shows the colour and opens a picker.
func (r *row) colour() {
	r.typedIn()
	swatch, icon := &canvas.Rectangle{CornerRadius: 3}, widget.NewIcon(theme.ColorPaletteIcon())
	button := container.NewStack(widget.NewButton("", r.pickColour), look.Inset(icon, 5, 5), look.Inset(swatch, 5, 5))
	r.object = labelled(r.field.Label, container.NewBorder(nil, nil, nil, button, r.entry))
	showText := r.update
	r.update = func() {
		showText()
		if colour, _ := render.ParseColour(r.field.Value); colour != swatch.FillColor { // with none it is clear, and shows the icon
			swatch.FillColor = colour
			swatch.Refresh()
		}
	}
}

func (r *row) pickColour() {
	r.panel.Commit()
	driver := fyne.CurrentApp().Driver()
	for _, window := range driver.AllWindows() {
		if window.Canvas() != driver.CanvasForObject(r.object) {
			continue
		}
		picker := dialog.NewColorPicker("Choose a colour", "", func(chosen color.Color) { r.set(codeOf(chosen)) }, window)
		picker.Advanced = true
		if colour, has := render.ParseColour(r.field.Value); has {
			picker.SetColor(colour)
		}
		picker.Show()
	}
}

// codeOf leaves out how clear a colour is, as bodies are opaque.
func codeOf(colour color.Color) string {
	c, _ := color.NRGBAModel.Convert(colour).(color.NRGBA) // that model gives no other
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}
