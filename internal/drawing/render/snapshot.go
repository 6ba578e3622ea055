package render

import (
	"image/color"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A Snapshot is all that one picture shows. Drawing neither changes nor keeps it.
type Snapshot struct {
	Bodies     []scene.Body
	Looks      map[string]Look       // by kind
	Colours    map[string]color.RGBA // by body id, in place of the look's colour
	Roads      []Road
	StopLines  []StopLine
	Background Background
	Overlay    Overlay
	Marks      Marks
	Without    Layers
	SideOn     bool // the scene lies in the plane of X and Z, and is for a Side camera
}

// A Look is how the bodies of a kind appear.
type Look struct {
	Shape   string     // one of Shapes; any other is a box
	Colour  color.RGBA // zero for the shape's usual colour, or one derived from the kind's name
	Model   *Model     // drawn in place of the shape, if not nil
	Flies   bool       // when it is off the ground, show how high
	Braking []string   // the actions that light the brake lights
	// A character's model keeps its proportions, and no words cover it. Any other that is solid stands up in a flat scene.
	Character, Solid bool

	FullHealth float64 // at which its health bar is full; zero for no bar
	CanBeHit   bool    // so it flashes in that state
	Arcs       []Arc   // of its attacks
}

// ClauseBreak parts the clauses of a caption.
const ClauseBreak = "; "

// A Road is a paved strip along a line.
type Road struct {
	Points   []r2.Point
	Width    float64 // between the kerbs
	Unmarked bool    // it has no centre line
}

// A StopLine runs across the one approach that a light controls, in that light's colour.
type StopLine struct {
	Light    string // its id
	From, To r2.Point
}

// An Overlay explains what happens in a scene. Ids that name no body are ignored.
type Overlay struct {
	Agent             string             // id of the highlighted body, whose path ahead is drawn
	Near, Medium, Far float64            // its rings, as gaps from its surface; zero for no ring
	Causes            []Cause            // drawn as lines
	Guides            []Guide            // what its movement means
	Labels            map[string]string  // by body id, shown above the body
	Braking           map[string]bool    // by body id, lights the brake lights
	Arcs              bool               // show those of attacks even while nobody swings
	Replayed          map[string]bool    // by body id; these repeat a run, and are drawn see-through
	Caption           string             // along the bottom
	Balloons          map[string]Balloon // by body id, in place of its label
	Mind              Mind
}

// A Cause links an agent to the body that made it act. Both are ids.
type Cause struct {
	Agent, Body string
	Unseen      bool // the agent only remembers the body, at Place
	Place       r3.Vector
}

func (s *Snapshot) brakes(body *scene.Body, look *Look) bool {
	for _, action := range look.Braking {
		if scene.Has(body.Action, action) {
			return true
		}
	}
	return s.Overlay.Braking[body.ID]
}
