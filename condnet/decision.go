package condnet

import (
	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/scene"
)

// An Act is one basic action that an agent performs now.
type Act struct {
	Action, Channel string
	Tooth           string // the id of the tooth that acts; empty for "otherwise"

	Target   string    // the id of the body that it is aimed at or that caused it, if there is one
	Unseen   string    // that id, in place of Target, if the agent does not sense the body now. It can be spoken to, but go by Place
	Place    r3.Vector // where that body was last seen
	HasPlace bool
	Targets  []string // for a tooth that binds all that qualify: their ids, the nearest first
	With     []Given

	// External is true if the agent waits for the action's scene.Outcome.
	External bool
	Run      int  // numbers each time that the agent begins an action, from 1
	Begins   bool // in this tick; otherwise it goes on
}

// A Given is a value that an action is performed with.
type Given struct {
	Name  string
	Value scene.Value
}

// A Motion is how an agent wants to move now. The world applies it, with its own turning and navigation.
type Motion struct {
	Velocity r3.Vector // in m/s
	Facing   float64   // in degrees counter-clockwise from +X
	Faces    bool      // it wants to face some way

	Movement    *combs.Movement
	Tooth       string    // the id of the one that moves it; empty for "otherwise"
	Body, Other string    // the ids of the movement's bodies. One that it knows nothing of is empty
	Place       r3.Vector // that it makes for, if the verb has such a place; else its own
}

// A Decision is what an agent does in one tick. It is valid until the next.
type Decision struct {
	Acts      []Act   // the most urgent first
	Cancelled []Act   // those of the last tick that stop now, and were not reported done or failed
	Motion    *Motion // nil if no movement has the agent
	Phase     string  // empty if the comb has none
}

// Action joins the actions by "+", in alphabetical order.
func (d Decision) Action() string {
	if len(d.Acts) == 1 {
		return d.Acts[0].Action
	}
	joined := ""
	for _, act := range d.Acts {
		joined = scene.Join(joined, act.Action)
	}
	return joined
}
