package viewport

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"understudy/internal/render"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestTheViewChangesAndLosingTheFocusReleasesTheKeys(t *testing.T) {
	uitest.App(t)
	held := map[string]bool{}
	p := New(Keys{Down: func(key string) { held[key] = true }, ReleaseAll: func() { clear(held) }})
	screen := uitest.Window(t, p.Content)
	p.Show(session.Stage{Scene: "town", Picture: &render.Snapshot{}, Activity: session.Recording, Moving: true})
	assert.Contains(t, uitest.Text(screen), "Recording")

	p.Draw()
	top := p.screen.picture.RGBAAt(400, 1)
	assert.Greater(t, top.B, top.G, "sky")
	uitest.Tap(t, screen, TopDown)
	p.Draw()
	top = p.screen.picture.RGBAAt(400, 1)
	assert.Greater(t, top.G, top.B, "grass")

	screen.Focus(p.Keyboard())
	p.screen.KeyDown(&fyne.KeyEvent{Name: fyne.KeySpace})
	assert.True(t, held["Space"])
	screen.Unfocus()
	assert.Empty(t, held)
}
