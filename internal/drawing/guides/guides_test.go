package guides_test

import (
	"image"
	"slices"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/drawing/guides"
	"understudy/internal/drawing/render"
	"understudy/scene"
)

// yard has cubes of 1 m. The agent is at the origin, and the cart goes away from it at 2 m/s, and is now at x = 10.
func yard() (*scene.View, []scene.Body) {
	take := &scene.Take{}
	for second := range 2 {
		cube := func(id string, x, y float64) scene.Body {
			return scene.Body{ID: id, Kind: id, Position: r3.Vector{X: x, Y: y, Z: 0.5}, Size: r3.Vector{X: 1, Y: 1, Z: 1}}
		}
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(second) * scene.Second,
			Bodies: []scene.Body{cube("me", 0, 0), cube("cart", 8+2*float64(second), 0), cube("post", 10, 10)}})
	}
	return take.Views()[1], take.Frames[1].Bodies
}

func sketchOf(t *testing.T, text string) *guides.Sketch {
	m, err := combs.ParseMovement(text)
	require.NoError(t, err)
	view, _ := yard()
	return guides.Supposed(view, "me", m, "cart")
}

func cursorAt(place r2.Point) render.Cursor {
	camera, size := render.TopDown(r3.Vector{}, 50), image.Pt(1000, 1000)
	pixel, _ := camera.Project(r3.Vector{X: place.X, Y: place.Y}, size)
	return render.Cursor{Camera: camera, Pixel: pixel, Size: size}
}

func TestAGuideLiesWhereItsNumberSaysAndAPullChangesThat(t *testing.T) {
	for _, c := range []struct {
		was            string
		x, y, toX, toY float64
		becomes        string
	}{
		{"circle it clockwise at 4 m and 2 m/s", 10, 4.5, 10, 6.93, "circle it clockwise at 6.5 m and 2 m/s"},
		{"stay within 4 m of it, at up to 2 m/s", 10, -4.5, 10, 0, "stay within 0 m of it, at up to 2 m/s"},
		{"wander within 4 m of the post at 2 m/s", 14, 10, 22.2, 10, "wander within 12 m of the post at 2 m/s"},
		{"keep 3.25 m left of and 2 m behind it, at up to 2 m/s", 8, 3.25, 14, 3.3, "keep 3.25 m left of and 4 m ahead of it, at up to 2 m/s"},
		{"keep 3 m left of and 2 m behind it, at up to 2 m/s", 8, 3, 8, 0.05, "keep 2 m behind it, at up to 2 m/s"},
		{"stay between it and the post, 2 m from it, at up to 2 m/s", 10, 3, 13, 5, "stay between it and the post, 4 m from it, at up to 2 m/s"},
		{"stay 2 m behind it, away from the post, at up to 2 m/s", 10, -3, 10, -4, "stay 3 m behind it, away from the post, at up to 2 m/s"},
		{"follow it 2 m and 1 s behind, at up to 2 m/s", 7.5, 0.5, 6.5, 0.5, "follow it 3 m and 1 s behind, at up to 2 m/s"},
		{"follow it 2 m and 1 s behind, at up to 2 m/s", 5.5, 0.5, 4.5, 0.5, "follow it 2 m and 1.5 s behind, at up to 2 m/s"},
		{"keep level with it lengthwise, at up to 2 m/s", 10, 0, 11, 0, "keep level with it lengthwise, at up to 2 m/s, aiming 0.5 s ahead"},
		{"go to it at 2 m/s", 2.5, 0, 4, 1, "go to it at 3.5 m/s"},
		{"go to it at 2 m/s", 2.5, 0, -9, 0, "go to it at 0.15 m/s"},
		{"go to it at 2 m/s, avoiding any post within 2 m", 12.5, 10, 13.5, 10, "go to it at 2 m/s, avoiding any post within 3 m"},
	} {
		sketch, from := sketchOf(t, c.was), r2.Point{X: c.x, Y: c.y}
		all := sketch.Guides(sketch.Movement)
		at := slices.IndexFunc(all, func(g guides.Guide) bool { return g.CanPull() && g.Miss(cursorAt(from)) < 1 })
		if assert.GreaterOrEqual(t, at, 0, c.was) {
			pulled, _ := all[at].Pull(sketch.Movement, cursorAt(from), cursorAt(r2.Point{X: c.toX, Y: c.toY}))
			assert.Equal(t, c.becomes, pulled.String())
		}
	}
}

func TestAFlyersHeightIsPulledFromTheSideAndNotFromAbove(t *testing.T) {
	camera, size := render.Orbit(r3.Vector{X: 10}, 60, 25, 30), image.Pt(1000, 1000)
	cursor := func(point r3.Vector) render.Cursor {
		pixel, _ := camera.Project(point, size)
		return render.Cursor{Camera: camera, Pixel: pixel, Size: size}
	}
	for _, c := range []struct {
		was     string
		by      float64
		becomes string
	}{
		{"circle it at 4 m and 2 m/s, flying 3 m higher", 2, "circle it at 4 m and 2 m/s, flying 5 m higher"},
		{"circle it at 4 m and 2 m/s, flying", 2, "circle it at 4 m and 2 m/s, flying 2 m higher"},
		{"circle it at 4 m and 2 m/s, flying 3 m higher", -3, "circle it at 4 m and 2 m/s, flying"},
		{"keep 2 m behind and 3 m above it, at up to 2 m/s", -4, "keep 2 m behind and 1 m below it, at up to 2 m/s"},
	} {
		sketch := sketchOf(t, c.was)
		all := sketch.Guides(sketch.Movement)
		arrow := all[len(all)-2] // the velocity's is last
		tip := arrow.Points[1]
		assert.Less(t, arrow.Miss(cursor(tip)), 1.0, c.was)
		assert.Greater(t, arrow.Miss(cursorAt(r2.Point{X: tip.X, Y: tip.Y})), float64(render.Reach), c.was)
		pulled, _ := arrow.Pull(sketch.Movement, cursor(tip), cursor(tip.Add(r3.Vector{Z: c.by})))
		assert.Equal(t, c.becomes, pulled.String())
	}
}

func TestAnOrbitRunsTheWayThatTheAgentGoes(t *testing.T) {
	for _, sense := range []string{"clockwise", "anticlockwise"} {
		sketch := sketchOf(t, "circle it "+sense+" at 9 m and 2 m/s, flying 3 m higher")
		all := sketch.Guides(sketch.Movement)
		require.Len(t, all, 3)
		turn := func(g guides.Guide) float64 {
			return g.Points[0].Sub(r3.Vector{X: 10}).Cross(g.Points[1].Sub(g.Points[0])).Z
		}
		assert.Positive(t, turn(all[0])*turn(all[2]), sense)
		assert.InDelta(t, 3.5, all[0].Points[0].Z, 0)
	}
}

func TestAMovementWhoseBodyIsLackingHasNoGuides(t *testing.T) {
	for _, whom := range []string{"the cat", "#door", "my leader", "its owner", `the "lit" post`, "the me"} {
		sketch := sketchOf(t, "circle "+whom+" at 4 m and 2 m/s")
		assert.Empty(t, sketch.Guides(sketch.Movement), whom)
	}
}

func TestTheAgentsLabelHidesNoSlot(t *testing.T) {
	_, bodies := yard()
	sketch := sketchOf(t, "keep 1.5 m left of and 10 m behind it, at up to 2 m/s") // where the label would stand
	picture := &render.Snapshot{Bodies: bodies, Overlay: render.Overlay{Agent: "me"}}
	slot := sketch.Guides(sketch.Movement)[1].Guide
	slot.Text = ""
	picture.Overlay.Guides = []render.Guide{slot}
	camera := render.TopDown(r3.Vector{}, 20)
	bare := render.Still(300, 300, picture, camera)
	picture.Overlay.Labels = map[string]string{"me": "keep a place"}
	labelled := render.Still(300, 300, picture, camera)
	assert.False(t, slices.Equal(bare.Pix, labelled.Pix))
	for _, point := range slot.Points {
		at, _ := camera.Project(point, bare.Rect.Size())
		require.Equal(t, bare.At(int(at.X), int(at.Y)), labelled.At(int(at.X), int(at.Y)))
	}
}

func TestGuidesAreDrawnUnlessTheirLayerIsLeftOut(t *testing.T) {
	_, bodies := yard()
	sketch, picture := sketchOf(t, "circle it clockwise at 4 m and 2 m/s"), &render.Snapshot{Bodies: bodies}
	draw := func() []byte { return render.Still(120, 90, picture, render.Chase(&bodies[0])).Pix }
	bare := draw()
	for _, guide := range sketch.Guides(sketch.Movement) {
		picture.Overlay.Guides = append(picture.Overlay.Guides, guide.Guide)
	}
	assert.False(t, slices.Equal(bare, draw()))
	picture.Without = render.MovementsLayer
	assert.True(t, slices.Equal(bare, draw()))
}
