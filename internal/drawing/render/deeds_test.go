package render

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

func fighterPicture(state string, health float64) *image.RGBA {
	body := scene.Body{ID: "orc", Kind: "orc", Position: vec(0, 0, 0.9), Size: vec(0.5, 0.6, 1.8), State: state,
		Vars: map[string]scene.Value{scene.Health: {Number: health}}}
	look := Look{Shape: "person", FullHealth: 100, CanBeHit: true, Arcs: []Arc{{Action: "slash", Reach: 1.2, Degrees: 120}}}
	return Still(200, 200, &Snapshot{Bodies: []scene.Body{body}, Looks: map[string]Look{"orc": look}}, TopDown(body.Position, 5))
}

func pixelsOfColour(picture *image.RGBA, colour rgb) (count int) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if toRGB(picture.RGBAAt(x, y)) == colour {
				count++
			}
		}
	}
	return count
}

func TestAHealthBarIsAsLongAsTheHealthThatIsLeft(t *testing.T) {
	full := pixelsOfColour(fighterPicture("", 100), healthyColour)
	assert.Positive(t, full)
	assert.InDelta(t, 0.4*float64(full), pixelsOfColour(fighterPicture("", 40), hurtColour), 0.05*float64(full))
}

func TestASwingCoversTheGroundAheadAndAHitFlashes(t *testing.T) {
	calm := fighterPicture("", 100)
	for _, state := range []string{scene.WindingUp, scene.Striking} {
		swing := fighterPicture(state, 100)
		assert.NotEqual(t, calm.RGBAAt(140, 100), swing.RGBAAt(140, 100), "a metre ahead")
		assert.Equal(t, calm.RGBAAt(60, 100), swing.RGBAAt(60, 100), "a metre behind")
		assert.Equal(t, calm.RGBAAt(175, 100), swing.RGBAAt(175, 100), "beyond its reach")
	}
	assert.Greater(t, fighterPicture(scene.Hit, 100).RGBAAt(100, 100).B, calm.RGBAAt(100, 100).B)
}
