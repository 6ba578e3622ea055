package uitest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/widgets/look"
)

// App starts an application that needs no display, in the studio's theme.
func App(t *testing.T) fyne.App {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(look.Theme(look.Light))
	return app
}

// Window shows a panel in such an application.
func Window(t *testing.T, content fyne.CanvasObject) fyne.Canvas {
	t.Helper()
	window := test.NewTempWindow(t, content)
	window.Resize(fyne.NewSize(800, 600))
	return window.Canvas()
}

type phrase struct {
	text   string
	object fyne.CanvasObject
}

// phrases lists what can be read in the top dialog or, if there is none, in the window.
func phrases(screen fyne.Canvas) (found []phrase) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		var children []fyne.CanvasObject
		switch o := object.(type) {
		case *widget.Label:
			found = append(found, phrase{o.Text, o})
		case *look.Sentence:
			found = append(found, phrase{o.Words(), o})
		case *canvas.Text:
			found = append(found, phrase{o.Text, o})
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := screen.Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(screen.Content())
	}
	return found
}

// Text is all that a person could read, a phrase on each line.
func Text(screen fyne.Canvas) string {
	var lines []string
	for _, p := range phrases(screen) {
		if p.text != "" {
			lines = append(lines, p.text)
		}
	}
	return strings.Join(lines, "\n")
}

// Find gives the middle of the first phrase that reads exactly so.
func Find(screen fyne.Canvas, text string) (at fyne.Position, found bool) {
	all := phrases(screen)
	i := slices.IndexFunc(all, func(p phrase) bool { return p.text == text })
	if i < 0 {
		return at, false
	}
	object := all[i].object
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).AddXY(object.Size().Width/2, object.Size().Height/2), true
}

// Tap clicks on a phrase, in an application that has no display.
func Tap(t *testing.T, screen fyne.Canvas, text string) {
	t.Helper()
	at, found := Find(screen, text)
	require.True(t, found, "%q is not among:\n%s", text, Text(screen))
	test.TapCanvas(screen, at)
}
