package playback

import (
	"cmp"
	"fmt"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// A Scene is how a world begins. A world never changes its scene, so many can share one.
type Scene struct {
	Name      string
	Duration  scene.Time // 0 never ends
	Trainee   string     // id of the body that the designer drives
	Cast      []Role
	Routes    []Route
	Variables Variables // the world's
	Tiles     Tiles
	SideOn    *SideOn    // nil unless it is seen from the side
	Directors []Director // each steps in this order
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

// staged returns the scene with its tiles laid out and its ledges marked, and the graph of its routes.
func (s *Scene) staged() (*Scene, *network, error) {
	whole, err := s.laidOut()
	if err != nil {
		return nil, nil, err
	}
	graph, err := newNetwork(whole.Routes)
	if err != nil {
		return nil, nil, fmt.Errorf("scene %q: %w", s.Name, err)
	}
	return whole.marked(), graph, nil
}

func (s *Scene) checkRole(i int, idTaken bool) error {
	if role := &s.Cast[i]; role.ID == "" || role.Kind == nil || idTaken {
		return &diag.Error{File: s.Name, Cause: fmt.Sprintf("role %d (%q) cannot be cast", i+1, role.ID),
			Remedy: "Give each role a kind and an id of its own."}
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
	Speed    float64                // m/s at the start
	Vars     map[string]scene.Value // in place of its kind's starting values; they set its behaviour's parameters too

	Route   []r3.Vector // the way that its actions take it, from Position on
	Routes  []string    // in place of that: the scene's route that it starts on, and then the branches that it must take
	Pattern []Move
	Loop    bool // the pattern repeats, or Route leads from its last point to its first

	Ghost *Ghost // nil unless it repeats a run; see SetGhost
}

func (r *Role) size() r3.Vector { return cmp.Or(r.Size, r.Kind.Size) }

// A Move is one step of a pattern. Its parts happen in the order of its fields.
// A body with a route keeps to that: its moves have no To, and set its Speed.
type Move struct {
	Until   Cue        // wait for this
	Wait    scene.Time // then wait so long
	State   string     // then take this state
	Emit    string     // and emit this event
	Message Message
	Changes []Change   // and make these, or those at a rate from the cue to the move's end
	Do      string     // then do this action of its kind
	For     scene.Time // so long; with 0 it is a tap, and an external action goes on until it ends
	To      *r3.Vector // then go here in a straight line
	Speed   float64    // at so many m/s
}
