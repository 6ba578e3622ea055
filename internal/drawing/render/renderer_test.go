package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

var (
	testSize = image.Pt(320, 200)
	primary  = map[string]Look{"red": {Colour: color.RGBA{R: 255, A: 255}}, "blue": {Colour: color.RGBA{B: 255, A: 255}}}
	level    = Camera{Eye: vec(0, 0, 1), FieldOfView: 60}
)

// A shot is a picture that can be asked what it shows at a point of the world.
type shot struct {
	*image.RGBA
	camera Camera
}

func shoot(snapshot *Snapshot, camera Camera) shot {
	picture := image.NewRGBA(image.Rectangle{Max: testSize})
	new(Renderer).Draw(picture, snapshot, camera)
	return shot{picture, camera}
}

func (s shot) at(x, y, z float64) rgb {
	pixel, _ := s.camera.Project(vec(x, y, z), testSize)
	return toRGB(s.RGBAAt(int(pixel.X), int(pixel.Y)))
}

func (s shot) count(colour rgb) (pixels int) {
	for pixel := range slices.Chunk(s.Pix, 4) {
		if toRGB(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2]}) == colour {
			pixels++
		}
	}
	return pixels
}

func hue(colour rgb) string {
	return [3]string{"red", "green", "blue"}[colour.vector().LargestComponent()]
}

func TestNearerBodyHidesFartherInEitherOrder(t *testing.T) {
	bodies := []scene.Body{standing("a", "red", 5, 0, 0, 1, 1, 2), standing("b", "blue", 9, 0, 0, 1, 6, 1.5)}
	stacked := []scene.Body{standing("a", "red", 0, 0, 0, 1, 1, 2), standing("b", "blue", 0, 0, 0, 4, 4, 1.9)}
	for range 2 {
		ahead := shoot(&Snapshot{Bodies: bodies, Looks: primary}, level)
		assert.Equal(t, "red", hue(ahead.at(5, 0, 1)))
		assert.Equal(t, "blue", hue(ahead.at(9, 2, 1)))
		above := shoot(&Snapshot{Bodies: stacked, Looks: primary}, TopDown(r3.Vector{}, 10))
		assert.Equal(t, "red", hue(above.at(0, 0, 0)))
		assert.Equal(t, "blue", hue(above.at(1.5, 0, 0)))
		slices.Reverse(bodies)
		slices.Reverse(stacked)
	}
}

func TestWallThatPassesTheEyeIsClippedAndNotMirrored(t *testing.T) {
	picture := shoot(&Snapshot{Looks: primary, Bodies: []scene.Body{
		standing("wall on the left", "red", 0, 2, 0, 40, 1, 4), standing("behind", "blue", -5, 0, 0, 2, 2, 2),
	}}, level)
	assert.Equal(t, "red", hue(toRGB(picture.RGBAAt(0, 100))))
	empty := shoot(&Snapshot{}, level)
	for y := range testSize.Y {
		require.Equal(t, empty.RGBAAt(200, y), picture.RGBAAt(200, y), "row %d", y)
	}
}

func TestLeftIsLeft(t *testing.T) {
	for _, heading := range []float64{0, 90, 200, -45} {
		driver := standing("driver", "blue", 30, -20, heading, 4, 2, 1.5)
		box := driver.Box()
		other := scene.Body{ID: "other", Kind: "red", Position: box.World(vec(8, 5, 0)), Size: vec(2, 2, 2)}
		picture := shoot(&Snapshot{Bodies: []scene.Body{driver, other}, Looks: primary}, Chase(&driver))
		pixel, ok := picture.camera.Project(other.Position, testSize)
		require.True(t, ok)
		assert.Less(t, pixel.X, 140.0)
		assert.Equal(t, "red", hue(toRGB(picture.RGBAAt(int(pixel.X), int(pixel.Y)))))
	}
	pixel, _ := TopDown(r3.Vector{}, 20).Project(vec(-5, 5, 0), testSize)
	assert.Equal(t, r2.Point{X: 110, Y: 50}, pixel)
}

func TestGroundUndoesProject(t *testing.T) {
	for _, camera := range []Camera{TopDown(vec(3, 4, 0), 40), Orbit(vec(1, 2, 0), 30, 20, 25)} {
		pixel, _ := camera.Project(vec(6, -1, 0), testSize)
		place, ok := camera.Ground(pixel, testSize)
		require.True(t, ok)
		assert.InDelta(t, 0, place.Sub(r2.Point{X: 6, Y: -1}).Norm(), 1e-9)
	}
	_, ok := level.Ground(r2.Point{X: 100, Y: 10}, testSize)
	assert.False(t, ok, "the sky")
}

func TestJunctionIsBareAsphalt(t *testing.T) {
	roads := []Road{{Points: []r2.Point{{X: -50}, {X: 50}}, Width: 8}, {Points: []r2.Point{{Y: -50}, {Y: 50}}, Width: 8}}
	junction := shoot(&Snapshot{Roads: roads}, TopDown(r3.Vector{}, 4.9))
	assert.Equal(t, testSize.X*testSize.Y, junction.count(asphaltColour))
	around := shoot(&Snapshot{Roads: roads}, TopDown(r3.Vector{}, 16))
	assert.Equal(t, pavementColour, around.at(5, 5, 0))
	assert.Equal(t, asphaltColour, around.at(5, 3, 0))
	assert.Equal(t, paintColour, around.at(11, 0, 0))
}

func TestOverlappingShadowsAreNoDarker(t *testing.T) {
	camera, post := TopDown(r3.Vector{}, 10), standing("a", "red", 0, 0, 0, 1, 1, 4)
	tip := alongSunlight(vec(0, 0, 3.5))
	shadeOf := func(bodies ...scene.Body) rgb { return shoot(&Snapshot{Bodies: bodies}, camera).at(tip.X, tip.Y, 0) }
	assert.Less(t, shadeOf(post), shadeOf())
	assert.Equal(t, shadeOf(post), shadeOf(post, post))
}

func TestRingsKeepTheirGapFromTheSurface(t *testing.T) {
	car := standing("car", "car", 3, 4, 35, 4.4, 1.8, 1.5)
	box := car.Box()
	for _, point := range ring(&box, 10) {
		require.InDelta(t, 10, box.Gap(&scene.Box{Centre: lift(point, 1), Forward: r2.Point{X: 1}}), 1e-9)
	}
}

func TestLampsFollowWhatTheSnapshotSays(t *testing.T) {
	s := &Snapshot{Bodies: []scene.Body{standing("a", "k", 5, 0, 0, 4.4, 1.8, 1.5)}, Looks: map[string]Look{"k": {Shape: "car"}}}
	brakes := func() bool { return shoot(s, level).count(0xff2a1f) > 0 }
	s.Bodies[0].Action = "brake+stop"
	assert.False(t, brakes(), "an action's name alone")
	s.Overlay.Braking = map[string]bool{"a": true}
	assert.True(t, brakes())
	s.Overlay, s.Looks["k"] = Overlay{}, Look{Shape: "car", Braking: []string{"stop"}}
	assert.True(t, brakes())

	s.Bodies[0], s.Looks["k"] = standing("a", "k", 5, 0, 0, 0.4, 0.4, 3), Look{Shape: "light"}
	for _, shown := range signals {
		s.Bodies[0].State = shown.state
		for _, camera := range []Camera{level, TopDown(r3.Vector{}, 40)} {
			picture := shoot(s, camera)
			for _, signal := range signals {
				assert.Equal(t, signal == shown, picture.count(signal.colour) > 0, "%s while %s", signal.state, shown.state)
			}
		}
	}
}

func TestEveryShapeShowsAndStaysInItsBox(t *testing.T) {
	assert.Equal(t, []string{"ball", "balloon", "barrel", "box", "car", "dog", "drone", "flag", "house", "light", "monster", "person",
		"shrine", "sign", "tree", "zebra", "zone"}, Shapes())
	for _, name := range append(Shapes(), "unknown") {
		for _, size := range []r3.Vector{vec(2, 2, 2), {}} {
			s := &Snapshot{Bodies: []scene.Body{{Position: vec(6, 0, 1), Size: size}}, Looks: map[string]Look{"": {Shape: name}}}
			assert.False(t, bytes.Equal(shoot(&Snapshot{}, level).Pix, shoot(s, level).Pix), "%s of size %v", name, size)
		}
		if s := shapes[name]; s != nil && s.fine != nil {
			for _, corner := range slices.Concat(s.fine.corners, s.coarse.corners) {
				require.Less(t, max(math.Abs(corner.X), math.Abs(corner.Y), math.Abs(2*corner.Z-1)), 1.03, name)
			}
		}
	}
}

func TestReusedRendererDrawsTheSameIntoPartOfAnImage(t *testing.T) {
	s, renderer := street(), Renderer{Supersample: 3}
	camera, sheet := Chase(&s.Bodies[0]), image.NewRGBA(image.Rect(0, 0, 400, 300))
	renderer.Draw(image.NewRGBA(sheet.Rect), s, TopDown(r3.Vector{}, 50))
	part := sheet.SubImage(image.Rectangle{Max: testSize}.Add(image.Pt(30, 40))).(*image.RGBA)
	renderer.Draw(part, s, camera)
	var reused, fresh bytes.Buffer
	require.NoError(t, WritePNG(&reused, part))
	require.NoError(t, WritePNG(&fresh, Still(testSize.X, testSize.Y, s, camera)))
	assert.True(t, bytes.Equal(fresh.Bytes(), reused.Bytes()))
	assert.Zero(t, sheet.RGBAAt(29, 100))
	decoded, err := png.Decode(&fresh)
	require.NoError(t, err)
	assert.Equal(t, testSize, decoded.Bounds().Size())
}

func TestSupersamplingKeepsFlatColoursExact(t *testing.T) {
	for n := 2; n <= 4; n++ {
		for _, colour := range []rgb{0, white, asphaltColour, 0x01fe80} {
			samples := slices.Repeat([]rgb{colour}, n*n)
			average(samples, 1, n)
			assert.Equal(t, colour, samples[0])
		}
	}
}

func TestWildNumbersStillGiveAWholePicture(t *testing.T) {
	wild := []float64{0, -1, 1e-300, 1e9, -1e9, 1e14, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	random, renderer := rand.New(rand.NewPCG(1, 2)), Renderer{}
	for range 600 {
		s := street()
		camera := []Camera{Chase(&s.Bodies[0]), TopDown(r3.Vector{}, 50)}[random.IntN(2)]
		body, road := &s.Bodies[random.IntN(10)], &s.Roads[0]
		numbers := []*float64{&body.Position.X, &body.Position.Z, &body.Heading, &body.Size.X, &body.Size.Y, &body.Size.Z,
			&road.Width, &road.Points[0].X, &road.Points[2].Y, &s.Overlay.Near, &renderer.Scale,
			&camera.Eye.X, &camera.Eye.Z, &camera.Pitch, &camera.Heading, &camera.FieldOfView, &camera.Span}
		for range 3 {
			*numbers[random.IntN(len(numbers))] = wild[random.IntN(len(wild))]
		}
		s.Overlay.Labels[body.ID] = "\x00\xff\n日本"
		picture := image.NewRGBA(image.Rect(0, 0, random.IntN(130), random.IntN(100)))
		renderer.Draw(picture, s, camera)
		require.True(t, picture.Opaque())
	}
}

func TestChangingTextDoesNotGrowMemory(t *testing.T) {
	var letters lettering
	for i := range 2 * mostPhrases {
		assert.LessOrEqual(t, letters.stencil(phrase{scene.Time(i).String(), 12, 40}).Rect.Dx(), 40)
	}
	assert.LessOrEqual(t, len(letters.phrases), mostPhrases)
}

func TestParseColour(t *testing.T) {
	for text, want := range map[string]rgb{"#f80": 0xff8800, "#2F7DF6": 0x2f7df6, "Navy": 0x000080} {
		got, ok := ParseColour(text)
		assert.True(t, ok, text)
		assert.Equal(t, want.rgba(), got)
	}
	for _, text := range []string{"", "#", "#12345", "#ggg", "bleu"} {
		_, ok := ParseColour(text)
		assert.False(t, ok, text)
	}
}
