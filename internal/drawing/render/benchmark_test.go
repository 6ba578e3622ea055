package render

import (
	"fmt"
	"image"
	"io"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

// crowd adds 200 agents that the street's cameras see.
func crowd() *Snapshot {
	s := street()
	for i := range 200 {
		x, y := -8+6*float64(i/10), 3*float64(i%10)-13.5
		body := standing(fmt.Sprint(i), "car", x, y, 0, 4.4, 1.8, 1.5)
		if i%2 == 1 {
			body = standing(fmt.Sprint(i), "person", x, y, 90, 0.5, 0.5, 1.75)
		}
		s.Bodies = append(s.Bodies, body)
	}
	return s
}

func BenchmarkDraw(b *testing.B) {
	chase, plan := Chase(&street().Bodies[0]), TopDown(r3.Vector{X: 40}, 90)
	for _, test := range []struct {
		name     string
		snapshot *Snapshot
		camera   Camera
		samples  int
	}{
		{"empty", &Snapshot{}, chase, 1},
		{"street", street(), chase, 1},
		{"street-smooth", street(), chase, 2},
		{"street-plan", street(), plan, 1},
		{"crowd", crowd(), chase, 1},
		{"crowd-plan", crowd(), plan, 1},
	} {
		b.Run(test.name, func(b *testing.B) {
			picture, renderer := image.NewRGBA(image.Rect(0, 0, 1000, 600)), Renderer{Supersample: test.samples}
			renderer.Draw(picture, test.snapshot, test.camera)
			b.ReportAllocs()
			for b.Loop() {
				renderer.Draw(picture, test.snapshot, test.camera)
			}
		})
	}
}

func BenchmarkGIFFrame(b *testing.B) {
	s, animation := street(), NewGIF(io.Discard)
	var frames [2]*image.RGBA
	for i := range frames {
		s.Bodies[0].Position.X += 0.5
		frames[i] = Still(800, 450, s, Chase(&s.Bodies[0]))
	}
	for i := 0; b.Loop(); i++ {
		require.NoError(b, animation.Add(frames[i%2], scene.Second/12))
	}
}
