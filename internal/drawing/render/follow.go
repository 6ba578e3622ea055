package render

import (
	"math"

	"understudy/scene"
)

// A Follower steadies a camera behind a body. It goes by the scene's time, so a film and the window agree.
type Follower struct {
	steady scene.Body
	time   scene.Time
}

// Follow returns the body with its heading and its height eased. After a leap in time it starts afresh.
func (f *Follower) Follow(body *scene.Body, now scene.Time) *scene.Body {
	const lag, leap = 0.45, 0.5 // seconds
	heading, height, passed := f.steady.Heading, f.steady.Position.Z, (now - f.time).Seconds()
	continues := f.steady.ID == body.ID && now > 0 && passed >= 0 && passed < leap && finite(vec(heading, height, 0))
	f.steady, f.time = scene.Body{ID: body.ID, Position: body.Position, Heading: body.Heading, Size: body.Size}, now
	if continues {
		left := math.Exp(-passed / lag)
		f.steady.Heading += left * math.Remainder(heading-body.Heading, 360)
		f.steady.Position.Z += left * (height - body.Position.Z)
	}
	return &f.steady
}
