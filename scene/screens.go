package scene

import (
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/runtime"
)

// Screens are the bodies that block lines of sight in one frame. The zero value has none.
type Screens struct {
	scene  *runtime.Scene
	solids []*Body
	listed []screen // by solid
}

type screen struct {
	body *runtime.Body // nil if another has its id
	seen Seen
	trail
}

// Raise makes screens of those bodies of a frame that are solid, by their index.
func (s *Screens) Raise(frame *Frame, solid func(body int) bool) {
	same := s.scene != nil
	s.solids = s.solids[:0]
	for i := range frame.Bodies {
		if solid(i) {
			same = same && len(s.solids) < len(s.listed) && s.listed[len(s.solids)].id == frame.Bodies[i].ID
			s.solids = append(s.solids, &frame.Bodies[i])
		}
	}
	if !same || len(s.solids) != len(s.listed) {
		s.recast()
	}
	s.scene.BeginAgain(float64(frame.Time), nil)
	for i, body := range s.solids {
		if own := &s.listed[i]; own.body != nil && !own.standsAs(body) {
			own.follow(&own.seen, body, frame.Time)
			own.seen.Velocity, own.seen.Waypoints = r3.Vector{}, nil
			s.scene.Repose(own.body, &own.seen.Pose, body.Heading, true)
		}
	}
}

func (s *screen) standsAs(body *Body) bool {
	box := &s.seen.Box
	return s.seen.Body != nil && !body.NoHeading && box.Centre == body.Position && box.Half == body.Size.Mul(0.5) && s.heading == body.Heading
}

func (s *Screens) recast() {
	if s.scene == nil {
		s.scene = runtime.NewScene()
	}
	trails := make(map[string]trail, len(s.listed))
	for i := range s.listed {
		trails[s.listed[i].id] = s.listed[i].trail
	}
	s.listed = s.listed[:0]
	s.scene.Recast(func(add func(id, kind string) *runtime.Body) {
		for _, body := range s.solids {
			past, known := trails[body.ID]
			if !known {
				past.id = body.ID
				past.Restart()
			}
			s.listed = append(s.listed, screen{body: add(body.ID, ""), trail: past})
		}
	})
}

// eye lies near the top of a body, so that it sees over what is lower and is seen over it.
func eye(body *Seen) r3.Vector {
	return body.Box.Centre.Add(r3.Vector{Z: exact.Mul(body.Box.Half.Z, 0.8)})
}

// Blocked serves as a View's.
func (s *Screens) Blocked(agent, body *Seen) bool {
	if agent.lookout == nil {
		agent.lookout = new(runtime.Lookout)
	}
	return s.scene != nil && s.scene.Hides(agent.lookout, eye(agent), eye(body), agent.ID, body.ID)
}
