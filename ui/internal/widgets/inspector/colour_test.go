package inspector

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/form"
)

func TestThePickerBeginsAtAFieldsColourAndSetsIt(t *testing.T) {
	uitest.App(t)
	colour := "teal"
	panel := New(func(work func() error) { assert.NoError(t, work()) }, nil)
	screen := uitest.Window(t, panel.Content)
	field := form.Text("Colour", colour, func(text string) error {
		colour = text
		return nil
	})
	panel.Show(form.Form{Title: "A kind", Sections: []form.Section{form.Group("", field.AsColour())}}.Unfolded(""))
	at, _ := uitest.Find(screen, "Colour")
	test.TapCanvas(screen, fyne.NewPos(screen.Size().Width-30, at.Y))
	uitest.Tap(t, screen, "Confirm")
	assert.Equal(t, "#008080", colour)
	assert.Equal(t, "#ff8000", codeOf(color.NRGBA{R: 255, G: 128, A: 40}))
}
