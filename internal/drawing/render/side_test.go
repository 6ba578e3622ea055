package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

func TestASideViewShowsAndPicksBodiesByXAndHeight(t *testing.T) {
	red, size := color.RGBA{R: 255, A: 255}, image.Pt(200, 100)
	snapshot := &Snapshot{SideOn: true, Looks: map[string]Look{"pit": {Colour: red}, "goal": {Shape: "zone", Colour: red}},
		Marks: Marks{Grid: 1}, Overlay: Overlay{Agent: "low", Near: 1}, Bodies: []scene.Body{
			{ID: "low", Kind: "pit", Position: r3.Vector{X: -5, Z: -3}, Size: r3.Vector{X: 2, Y: 2, Z: 2}},
			{ID: "high", Kind: "goal", Position: r3.Vector{X: 5, Z: 3}, Size: r3.Vector{X: 2, Y: 2, Z: 2}},
		}}
	camera := Side(r3.Vector{}, 10)
	picture := Still(size.X, size.Y, snapshot, camera)
	for id, pixel := range map[string]r2.Point{"low": {X: 50, Y: 80}, "high": {X: 150, Y: 20}} {
		at := snapshot.Bodies[map[string]int{"high": 1}[id]].Position
		assert.InDelta(t, 0, Cursor{camera, pixel, size}.Profile().Sub(r2.Point{X: at.X, Y: at.Z}).Norm(), 1e-9)
		assert.Equal(t, id, snapshot.Pick(camera, pixel, size))
		shown := picture.RGBAAt(int(pixel.X)+3, int(pixel.Y)+3)
		assert.Greater(t, shown.R, shown.B, id)
	}
}
