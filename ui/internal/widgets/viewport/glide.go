package viewport

import (
	"image"
	"math"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

const glideTime = 2 * scene.Second

// A glide keeps the watched body where it was in the window when the picture widens in the midst of a run, as it does when the designer
// takes the controls after a pause. It then brings the body slowly to the new middle.
type glide struct {
	middle     float32 // of the picture, in the window
	shift      float64 // how far to the right of that the body was, when the glide began
	began, now scene.Time
}

// follow is told of each frame.
func (g *glide) follow(middle float32, shown *stage.Picture) {
	const leap = 2 * scene.Second
	switch passed := shown.Time - g.now; {
	case !shown.Moving || g.now == 0 || passed < 0 || passed > leap:
		g.shift = 0
	case middle != g.middle:
		g.shift, g.began = g.left()+float64(g.middle-middle), shown.Time
	}
	g.middle, g.now = middle, shown.Time
}

// left is how much of the shift remains.
func (g *glide) left() float64 {
	done := min(1, float64(g.now-g.began)/float64(glideTime))
	return g.shift * (1 + math.Cos(math.Pi*done)) / 2
}

// shifted moves a camera sideways, which leaves the directions of the keys as they are.
func (g *glide) shifted(camera render.Camera, body r3.Vector, size image.Point) render.Camera {
	if g.shift != 0 && camera.Inside == "" {
		sin, cos := math.Sincos(camera.Heading * math.Pi / 180)
		camera.Eye = camera.Eye.Sub(r3.Vector{X: sin, Y: -cos}.Mul(g.left() * camera.MetresPerPixel(body, size)))
	}
	return camera
}
