package benchmarks

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"understudy/internal/commands/city"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/session"
)

// circuit keeps cars braking for pedestrians, and pedestrians bumping into each other, for ever.
const circuit = `format: 1
trainee: me
routes:
  ring: {points: [[0, 0], [120, 0], [120, 60], [0, 60]], round: 15, loop: true, road: true}
cast:
  - {id: me, kind: car, route: ring}
  - {kind: car, route: ring, along: 100}
  - {kind: car, route: ring, along: 200}
  - {kind: pedestrian, at: [60, -8], loop: true, pattern: [{to: [60, 8], speed: 1.2}, {wait: 3, emit: wave}, {to: [60, -8]}]}
  - {kind: pedestrian, at: [60, 9], loop: true, pattern: [{to: [60, -9], speed: 1}, {to: [60, 9]}]}
`

// BenchmarkAnHourOfPlayback draws four pictures for each second of the scene, and compares the live heap after ten minutes and after sixty.
func BenchmarkAnHourOfPlayback(b *testing.B) {
	for sample, name := range map[string]string{"driving-school": "circuit", "guard": "camp"} {
		b.Run(name, func(b *testing.B) {
			p, err := project.Create(b.TempDir(), sample)
			require.NoError(b, err)
			var now time.Time
			work, err := session.New(p, func() time.Time { return now })
			require.NoError(b, err)
			defer work.Close()
			require.NoError(b, work.Document.Edit("Lengthen", func(d *editing.Draft) error {
				if name == "circuit" {
					require.NoError(b, d.PutFile(p.SceneFile(name), []byte(circuit)))
				}
				return d.EditScene(name, func(s *schema.Scene) { s.Duration = "4000" })
			}))
			require.NoError(b, work.Stage.SelectScene(name))
			require.NoError(b, work.Play())

			var renderer render.Renderer
			picture := image.NewRGBA(image.Rect(0, 0, 320, 180))
			playUntil := func(end scene.Time) float64 {
				for stage := work.Snapshot().Stage; stage.Time < end; stage = work.Snapshot().Stage {
					require.True(b, stage.Moving)
					renderer.Draw(picture, stage.Picture, render.Chase(&stage.Focus))
					now = now.Add(time.Second / 4)
					require.NoError(b, work.Advance())
				}
				return city.LiveBytes()
			}
			early, late := playUntil(600*scene.Second), playUntil(3600*scene.Second)
			runtime.KeepAlive(&renderer)
			runtime.KeepAlive(picture)
			b.ReportMetric(early/1e6, "MB-at-10-min")
			b.ReportMetric(late/1e6, "MB-at-60-min")
			require.Less(b, late-early, 0.5e6, "the memory grows")
		})
	}
}
