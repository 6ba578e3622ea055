package viewport

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/internal/drawing/render"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func TestTheViewChangesAndLosingTheFocusReleasesTheKeys(t *testing.T) {
	uitest.App(t)
	held := map[string]bool{}
	p := New(Keys{Down: func(key string) { held[key] = true }, ReleaseAll: func() { clear(held) }})
	screen := uitest.Window(t, p.Content)
	car := scene.Body{ID: "me", Size: r3.Vector{X: 4, Y: 2, Z: 1.5}} // a flat one is chased from above
	p.Show(stage.Picture{Scene: "town", Picture: &render.Snapshot{}, Focus: car, Activity: stage.Recording, Moving: true})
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

func TestTheWholeSceneTakesInThePatternsWhateverTheShapeOfTheView(t *testing.T) {
	shown := stage.Picture{Picture: &render.Snapshot{Bodies: []scene.Body{{ID: "me"}}}, Reach: []r2.Point{{X: 60}}}
	r := newRig(TopDown, 12)
	r.fit()
	for _, size := range []image.Point{{X: 800, Y: 300}, {X: 400, Y: 600}} {
		for _, x := range []float64{0, 60} {
			pixel, _ := r.camera(&shown, size).Project(r3.Vector{X: x}, size)
			assert.InDelta(t, size.X/2, pixel.X, float64(size.X)/2)
		}
	}
}
