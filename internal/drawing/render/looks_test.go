package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	models "understudy/scene/mesh"
)

var pureRed, pureBlue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

func seenAt(t *testing.T, s *Snapshot, camera Camera, point r3.Vector) color.RGBA {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 320, 240))
	(&Renderer{}).Draw(picture, s, camera)
	pixel, ok := camera.Project(point, picture.Rect.Max)
	require.True(t, ok)
	return picture.RGBAAt(int(pixel.X), int(pixel.Y))
}

// dome has 3200 triangles: red in front, and with no colour behind.
func dome() *Model {
	const side = 41
	source := &models.Model{}
	for i := range side * side {
		x, y := float64(i/side-20), float64(i%side-20)
		source.Corners = append(source.Corners, vec(x, y, 20-(x*x+y*y)/40))
		var colour color.RGBA
		if x > 0 {
			colour = pureRed
		}
		if x > -20 && y > -20 {
			source.Triangles = append(source.Triangles, models.Triangle{Corners: [3]int{i, i - 1, i - side}, Colour: colour},
				models.Triangle{Corners: [3]int{i - side - 1, i - 1, i - side}, Colour: colour})
		}
	}
	return NewModel(source)
}

func TestAModelFillsItsBodyInItsColoursAtEveryLevelOfDetail(t *testing.T) {
	model := dome()
	s := &Snapshot{Bodies: []scene.Body{standing("a", "dome", 0, 0, 90, 12, 6, 3)},
		Looks: map[string]Look{"dome": {Model: model, Colour: pureBlue}}}
	for _, metres := range []float64{15, 60, 200} {
		camera := TopDown(r3.Vector{}, metres)
		assert.Greater(t, seenAt(t, s, camera, vec(0, 4, 0)).R, uint8(190), "the front, from %v m", metres)
		assert.Greater(t, seenAt(t, s, camera, vec(0, -4, 0)).B, uint8(190), "the back, from %v m", metres)
		assert.Greater(t, seenAt(t, s, camera, vec(-5, 0, 0)).G, uint8(150), "the grass beside it, from %v m", metres)
	}
	assert.Len(t, model.shape.detail(400).faces, 3200)
	assert.Less(t, len(model.shape.detail(10).faces), 100)
}

func TestABackgroundLiesOnTheGroundWithItsTopToTheNorth(t *testing.T) {
	source := image.NewRGBA(image.Rect(0, 0, 400, 200))
	draw.Draw(source, image.Rect(0, 0, 200, 100), image.NewUniform(pureRed), image.Point{}, draw.Src)
	draw.Draw(source, image.Rect(0, 100, 400, 200), image.NewUniform(pureBlue), image.Point{}, draw.Src)
	s := &Snapshot{Background: Background{Picture: NewPicture(source), Centre: r2.Point{X: 10}, Width: 20}}
	assert.Equal(t, r2.RectFromPoints(r2.Point{Y: -5}, r2.Point{X: 20, Y: 5}), s.Bounds())
	for _, camera := range []Camera{TopDown(vec(10, 0, 0), 40), Orbit(vec(10, 0, 0), 200, 30, 22)} {
		assert.Greater(t, seenAt(t, s, camera, vec(8, 2, 0)).R, uint8(245))
		assert.Greater(t, seenAt(t, s, camera, vec(12, -2, 0)).B, uint8(245))
		assert.Greater(t, seenAt(t, s, camera, vec(12, 2, 0)).G, uint8(150), "it is transparent there")
	}
}

func TestABodyInTheAirHasAPlumbLineAndAShadowStraightBelow(t *testing.T) {
	body := scene.Body{ID: "a", Kind: "kite", Position: vec(0, 0, 6), Size: vec(3, 3, 1)}
	flying := &Snapshot{Bodies: []scene.Body{body}, Looks: map[string]Look{"kite": {Flies: true}}}
	hanging, camera := &Snapshot{Bodies: flying.Bodies}, Orbit(vec(0, 0, 3), 0, 25, 18)
	for _, point := range []r3.Vector{vec(0, 0, 3), vec(-1, 1, 0)} {
		assert.Less(t, seenAt(t, flying, camera, point).G, seenAt(t, hanging, camera, point).G-10, "%v", point)
	}
}

func TestPickPrefersWhatIsNearestThenWhatIsSmallest(t *testing.T) {
	s, size := street(), image.Pt(800, 600)
	s.Bodies = append(s.Bodies, standing("district", "zone", 0, 0, 0, 60, 60, 0))
	camera := TopDown(r3.Vector{}, 120)
	for id, point := range map[string]r3.Vector{"walker": {X: -14, Y: -2.5}, "zebra": {X: -14, Y: 2}, "crossroad": {},
		"district": {X: 20}, "": {X: 50}} {
		pixel, _ := camera.Project(point, size)
		assert.Equal(t, id, s.Pick(camera, pixel, size))
	}
}

func TestMarksAreDrawnWhereTheyBelongWhateverTheirNumbers(t *testing.T) {
	s := street()
	s.Marks = Marks{Grid: 1, Selected: []string{"crate", "nobody"},
		Handles: []Handle{{At: vec(-20, 0, 0), Colour: pureRed, Hot: true, Square: true}},
		Lines: []Line{{}, {Closed: true}, {Points: []r3.Vector{{X: -1e9, Y: 3}, {X: 1e9, Y: 3}, {X: math.NaN()}}, Dashed: true, Arrows: true},
			{Points: []r3.Vector{{X: -18, Y: -9}, {X: -18, Y: 9}}, Colour: pureBlue, Width: 4}}}
	for _, camera := range []Camera{TopDown(vec(-20, 0, 0), 20), Orbit(vec(-20, 0, 0), 10, 50, 25)} {
		assert.Equal(t, pureRed, seenAt(t, s, camera, vec(-20, 0, 0)))
		assert.Equal(t, pureBlue, seenAt(t, s, camera, vec(-18, 1, 0)))
	}
}

func TestAFollowerTurnsTheShortWayAndCutsAfterALeap(t *testing.T) {
	var follower Follower
	body := scene.Body{ID: "a", Heading: 170}
	follower.Follow(&body, scene.Second)
	body.Heading = -170
	assert.InDelta(t, -186, follower.Follow(&body, scene.Seconds(1.1)).Heading, 1)
	assert.InDelta(t, -186, follower.Follow(&body, scene.Seconds(1.1)).Heading, 1, "it rests while the scene does")
	assert.InDelta(t, -170, follower.Follow(&body, scene.Seconds(0.5)).Heading, 0)
}
