package playback

import (
	"fmt"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/scene"
)

// A Kind is a type of body, and what such a body can do.
type Kind struct {
	Name    string
	Size    r3.Vector // length, width and height
	Solid   bool      // steered bodies stop at it, and it can collide
	Touch   Touch
	Scenery bool // agents do not perceive it

	Acceleration, Braking float64 // m/s²; 0 changes speed at once
	TurnRate              float64 // degrees a second when it turns to face something; 0 turns at once
	FreeSteering          bool    // it keeps to its route only during a Follow action
	AvoidsObstacles       bool    // it goes round them when it follows, approaches or flees, as it does for GoTo

	Speed   float64 // the top speed in m/s at which a designer steers it
	Wheeled bool    // a motion turns it only as it rolls, and on a route gives it only its speed
	SideOn  bool    // its scenes are
	Flies   bool    // it does not fall in a side-on scene
	Mobile  bool    // it is an agent even with no actions, as it is steered or moved by movements

	Variables Variables
	Actions   []Action
}

// A Touch is what the designer has said of touching a kind.
type Touch int

// What can be said. Where two kinds meet, the later of these decides.
const (
	UsualTouch Touch = iota // nothing, so it is a collision
	HarmlessTouch
	FaultyTouch
)

// CollidesWith reports whether it is a collision when bodies of two kinds touch.
func (k *Kind) CollidesWith(other *Kind) bool {
	if k.SideOn && (k.IsGround() || other.IsGround()) { // standing is none
		return false
	}
	return k.Solid && other.Solid && max(k.Touch, other.Touch) != HarmlessTouch
}

// An Action is a basic action. A channel carries one action at a time.
type Action struct {
	Name, Channel string
	Key           string // the key that a designer presses for it
	Latch         bool   // after the key is released, it goes on until another on its channel replaces it
	Effect        Effect
	Changes       []Change

	// Target is a kind, or empty for any. The action is aimed at the nearest such body, unless the behaviour names another.
	Target string
	Within float64 // the widest gap to that, in metres, at which it does anything; 0 for any

	// An external action belongs to the game, and its effect stands in for it. It is done when its verb
	// arrives, and fails if its effect has no target or no way. Otherwise it ends after Lasts.
	External bool
	Lasts    scene.Time // 0 is one step, or no limit for an effect that arrives
	Fails    bool       // when Lasts is over, instead of being done
}

// Aimed reports whether the action needs a target.
func (a *Action) Aimed() bool {
	effect := &a.Effect
	return a.Target != "" || a.Within > 0 || effect.Verb.Info().Aimed ||
		effect.Message.To.Of == OfTarget || effect.Message.Value.Of == OfTarget ||
		slices.ContainsFunc(a.Changes, func(c Change) bool { return c.Variable.Of == OfTarget || c.Value.Of == OfTarget })
}

// An Effect is what an action does to its body.
type Effect struct {
	Verb    Verb
	Amount  float64
	Word    string
	Message Message // for Emit
	From    string  // for Alter
	Blow    Blow    // for Attack
}

// A Message is what an event may have beside its name.
type Message struct {
	To, Value Operand
}

// IsAgent reports whether bodies of the kind can act or move by themselves.
func (k *Kind) IsAgent() bool { return k.Mobile || len(k.Actions) > 0 }

func (k *Kind) navigates() bool {
	return k.AvoidsObstacles || slices.ContainsFunc(k.Actions, func(a Action) bool { return a.Effect.Verb == GoTo })
}

// Action returns the basic action with the given name, or an error that suggests one.
func (k *Kind) Action(name string) (*Action, error) {
	for i := range k.Actions {
		if k.Actions[i].Name == name {
			return &k.Actions[i], nil
		}
	}
	names := make([]string, len(k.Actions))
	for i, action := range k.Actions {
		names[i] = action.Name
	}
	return nil, &diag.Error{
		Cause:  fmt.Sprintf("the kind %q has no action %q", k.Name, name),
		Remedy: prose.Suggest(name, names, "Add it to the kind's actions, or use one that the kind has."),
	}
}
