// Package recorder turns a performance into a take.
//
// For each step of a world, pass [Keyboard.Tick] to its Control method, call
// [Recorder.Capture], and step it. Package learn makes a behaviour from the takes.
package recorder

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/golang/geo/r3"

	"understudy/playback"
	"understudy/scene"
)

// interval is the longest time between two frames of a take.
const interval = 100 * scene.Millisecond

// A Recorder keeps ten frames a second, and every frame in which the trainee's action
// or a body's state changes or an event is emitted. It leaves out scenery.
type Recorder struct {
	// Notes go into the take. They start with "trainee", "scene", "seed", and the scene's name as "lesson".
	// Set "driver" to "scripted" when a program is at the controls.
	Notes map[string]string

	world  *playback.World
	frames []scene.Frame
	spare  bool // the last frame is kept only until another follows it
}

// New starts an empty recording of the trainee of a world.
func New(world *playback.World) *Recorder {
	s := world.Scene()
	return &Recorder{world: world, Notes: map[string]string{
		"trainee": s.Trainee, "scene": s.Name, "lesson": s.Name, "seed": strconv.FormatInt(world.Seed(), 10),
	}}
}

// Capture notes the world's present frame. Call it once a step, after setting the controls.
func (r *Recorder) Capture() {
	frame := r.snapshot()
	if last := len(r.frames) - 1; last >= 0 && (r.spare || r.frames[last].Time == frame.Time) {
		r.frames = r.frames[:last]
	}
	r.spare = len(r.frames) > 0 && !adds(&frame, &r.frames[len(r.frames)-1])
	r.frames = append(r.frames, frame)
}

// Take returns what has been captured, up to the last frame. Recording may go on afterwards.
func (r *Recorder) Take() *scene.Take {
	return &scene.Take{Name: r.world.Scene().Name, Notes: maps.Clone(r.Notes), Frames: slices.Clone(r.frames)}
}

func (r *Recorder) snapshot() scene.Frame {
	s, now := r.world.Scene(), r.world.Frame()
	frame := scene.Frame{Time: now.Time, Bodies: make([]scene.Body, 0, len(r.world.View().Bodies))}
	for i, body := range now.Bodies {
		if s.Cast[i].Kind.Scenery {
			continue
		}
		if body.ID != s.Trainee {
			body.Action = ""
		}
		body.Position = r3.Vector{X: rounded(body.Position.X), Y: rounded(body.Position.Y), Z: rounded(body.Position.Z)}
		body.Heading = rounded(body.Heading)
		body.Events, body.Vars = slices.Clone(body.Events), maps.Clone(body.Vars)
		frame.Bodies = append(frame.Bodies, body)
	}
	return frame
}

// adds reports whether a frame is worth keeping after the last one kept.
func adds(frame, last *scene.Frame) bool {
	return frame.Time/interval != last.Time/interval ||
		!slices.EqualFunc(frame.Bodies, last.Bodies, func(now, then scene.Body) bool {
			return now.ID == then.ID && now.Action == then.Action && now.State == then.State && len(now.Events) == 0
		})
}

// rounded keeps three decimals: millimetres, or thousandths of a degree.
func rounded(x float64) float64 { return math.Round(x*1000) / 1000 }
