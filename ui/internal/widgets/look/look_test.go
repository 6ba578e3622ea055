package look_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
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
