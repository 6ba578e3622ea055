package playback

import (
	"fmt"

	"github.com/golang/geo/r3"

	"understudy/scene/diag"
)

// A Kind is a type of body, and what such a body can do.
type Kind struct {
	Name    string
	Size    r3.Vector // length, width and height
	Solid   bool      // touching another solid body is a collision
	Scenery bool      // agents do not perceive it

	Acceleration, Braking float64 // m/s²; 0 changes speed at once
	TurnRate              float64 // degrees a second when it turns to face something; 0 turns at once
	FreeSteering          bool    // it keeps to its route only during a Follow action

	Actions []Action
}

// An Action is a basic action. A channel carries one action at a time.
type Action struct {
	Name, Channel string
	Key           string // the key that a designer presses for it
	Latch         bool   // after the key is released, it goes on until another on its channel replaces it
	Effect        Effect
}

// An Effect is what an action does to its body.
type Effect struct {
	Verb   Verb
	Amount float64
	Word   string
}

// A Verb is a type of effect, and gives Amount and Word their meaning.
//
// The target of Face, Approach and Flee is the body that caused the action.
// Failing that it is the nearest body of the kind Word, or of any kind if Word is empty.
type Verb int

// The verbs. An action with the zero Verb has no effect.
const (
	Reach    Verb = iota + 1 // reach a speed of Amount m/s, backwards if negative
	Turn                     // turn left at Amount degrees a second
	Climb                    // rise at Amount m/s
	Follow                   // follow the route at Amount m/s
	Face                     // turn towards the target
	Approach                 // move towards the target at Amount m/s
	Flee                     // move away from the target at Amount m/s
	SetState                 // be in the state Word while the action lasts
	Emit                     // emit the event Word as the action begins
)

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
		Remedy: diag.Suggest(name, names, "Add it to the kind's actions, or use one that the kind has."),
	}
}
