package scene

import (
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/runtime"
)

// Screens are the bodies that block lines of sight in one frame. The zero value has none.
type Screens struct{ scene *runtime.Scene }

// Raise makes screens of those bodies of a frame that are solid, by their index.
func (s *Screens) Raise(frame *Frame, solid func(body int) bool) {
	if s.scene == nil {
		s.scene = runtime.NewScene()
	}
	s.scene.Begin(frame.Time.Seconds())
	for i := range frame.Bodies {
		if body := &frame.Bodies[i]; solid(i) {
			screen := s.scene.Add(body.ID, "")
			screen.Place(body.Position.X, body.Position.Y, body.Position.Z)
			screen.Measure(body.Size.X, body.Size.Y, body.Size.Z)
			if !body.NoHeading {
				screen.Face(body.Heading)
			}
		}
	}
	s.scene.Complete()
}

// eye lies near the top of a body, so that it sees over what is lower and is seen over it.
func eye(body *Seen) r3.Vector {
	return body.Box.Centre.Add(r3.Vector{Z: exact.Mul(body.Box.Half.Z, 0.8)})
}

// Blocked serves as a View's. It passes over a body that overlaps either end of the line, as bodies can pass through each other.
func (s *Screens) Blocked(agent, body *Seen) bool {
	from, to := eye(agent), eye(body)
	return s.scene != nil && s.scene.AnyNear(from, from.Distance(to), func(id string, box *Box) bool {
		return id != agent.ID && id != body.ID && box.Crosses(from, to) && !box.Crosses(from, from) && !box.Crosses(to, to)
	})
}
