package playback

import (
	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A Scene is how a world begins. A world never changes its scene, so many can share one.
type Scene struct {
	Name     string
	Duration scene.Time // 0 never ends
	Trainee  string     // id of the body that the designer drives
	Cast     []Role
}

// Role returns the role with the given id, or nil.
func (s *Scene) Role(id string) *Role {
	for i := range s.Cast {
		if s.Cast[i].ID == id {
			return &s.Cast[i]
		}
	}
	return nil
}

// A Role is one body of a scene. With a pattern it is one of the supporting cast,
// and otherwise its kind's behaviour runs it, if there is one.
type Role struct {
	ID       string
	Kind     *Kind
	Position r3.Vector // of its centre
	Heading  float64
	Size     r3.Vector // zero for its kind's size
	State    string
	Speed    float64 // m/s at the start

	Route   []r3.Vector // the way that its actions take it, from Position on
	Pattern []Move
	Loop    bool // the pattern repeats, or the route leads from its last point to its first
}

// A Move is one step of a pattern. Its parts happen in the order of its fields.
type Move struct {
	Until Cue        // wait for this
	Wait  scene.Time // then wait so long
	State string     // then take this state
	Emit  string     // and emit this event
	To    *r3.Vector // then go here in a straight line
	Speed float64    // at so many m/s
}

// A Cue holds when all of its parts that are set hold.
type Cue struct {
	Time   scene.Time // the scene has run this long
	Body   string     // id of the body that the other parts are about
	Within float64    // the gap to Body is at most so many metres
	Beyond float64    // the gap to Body is at least so many metres
	Event  string     // Body emits this event, or anybody if Body is empty
}
