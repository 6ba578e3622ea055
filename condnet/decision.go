package condnet

import (
	"cmp"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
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
	Body, Other string    // the ids of the movement's bodies. Each is empty if it knows no body of that kind
	Place       r3.Vector // that it makes for, if the verb has such a place; else its own
}

// A Decision is what an agent does in one tick. It is valid until the next.
type Decision struct {
	Acts      []Act   // the most urgent first
	Cancelled []Act   // those of the last tick that stop now, and were not reported done or failed
	Motion    *Motion // nil if no movement has the agent
	Phase     string  // empty if the comb has none
}

// Teeth lists the ids of those that act or move the agent. That of "otherwise" is empty.
func (d Decision) Teeth() (ids []string) {
	for _, act := range d.Acts {
		ids = lists.AppendOnce(ids, act.Tooth)
	}
	if d.Movement() != nil {
		ids = lists.AppendOnce(ids, d.Motion.Tooth)
	}
	return ids
}

// FirstTooth is the id of the first of those, or empty if only "otherwise" acts.
func (d Decision) FirstTooth() string { return cmp.Or(d.Teeth()...) }

// Movement is the one that has the agent, or nil.
func (d Decision) Movement() *combs.Movement {
	if d.Motion == nil {
		return nil
	}
	return d.Motion.Movement
}

// Brief is Action, after a word or two for the movement.
func (d Decision) Brief() string {
	if d.Movement() == nil {
		return d.Action()
	}
	return strings.TrimSuffix(combs.Mode{Move: d.Movement()}.Namesake()+"+"+d.Action(), "+")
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
