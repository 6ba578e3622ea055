package look_test

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/widgets/look"
)

func TestANumberStaysOnALineWithItsUnit(t *testing.T) {
	test.NewTempApp(t)
	const words = "When a player is within 2.5 m, back off at 3 m/s for 1.4 s (or 2 s).\nThen wait 10 s."
	sentence := look.NewSentence(words)
	for width := float32(90); width < 330; width += 3 {
		sentence.Resize(fyne.NewSize(width, 400))
		var lines []string
		for _, object := range test.LaidOutObjects(sentence) {
			if text, is := object.(*canvas.Text); is {
				require.NotRegexp(t, `[0-9] ?$`, text.Text, "at a width of %v", width)
				lines = append(lines, text.Text)
			}
		}
		require.Equal(t, strings.Fields(words), strings.Fields(strings.Join(lines, " ")))
	}
}

func TestTheWheelScrollsAFormOverItsFields(t *testing.T) {
	test.NewTempApp(t)
	column := container.NewVBox()
	for range 30 {
		column.Add(widget.NewEntry())
	}
	scroll := look.FormScroll(column)
	window := test.NewTempWindow(t, scroll)
	window.Resize(fyne.NewSize(200, 200))
	test.Scroll(window.Canvas(), fyne.NewPos(60, 20), 0, -50)
	assert.InDelta(t, 50, scroll.Offset.Y, 1)
}

// The contrast is that of WCAG 2, which asks 4.5 of small text.
func TestLinksCanBeReadOnEveryCard(t *testing.T) {
	test.NewTempApp(t)
	for _, choice := range []string{look.Light, look.Dark} {
		luminance := func(name fyne.ThemeColorName) float64 {
			linear := func(part uint32) float64 { return math.Pow((float64(part)/0xffff+0.055)/1.055, 2.4) }
			r, g, b, _ := look.Theme(choice).Color(name, theme.VariantLight).RGBA()
			return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
		}
		for _, fill := range []fyne.ThemeColorName{look.Card, look.Lit, look.Alarmed, theme.ColorNameBackground} {
			ratio := luminance(look.Link) / luminance(fill)
			assert.GreaterOrEqual(t, max(ratio, 1/ratio), 4.5, "%s, on %s", choice, fill)
		}
	}
}
