package playback

import (
	"fmt"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/scene"
	"understudy/scene/diag"
)

// Tick is the length of one step.
const Tick = 20 * scene.Millisecond

// A World is a scene being played. It is not safe for concurrent use.
type World struct {
	scene    *Scene
	seed     int64
	frame    scene.Frame // the bodies in the order of the cast
	actors   []actor
	byID     map[string]*actor
	contacts contacts

	// Agents perceive a copy of the frame, so that all of them move from the same moment.
	perceived scene.Frame
	observer  scene.Observer
	view      *scene.View
}

// New sets a scene at time 0, with the agents' first decisions made.
// It takes a behaviour for each kind that has one, by the kind's name, and a seed for their random choices.
func New(s *Scene, behaviours map[string]*condnet.Net, seed int64) (*World, error) {
	w := &World{scene: s, seed: seed, actors: make([]actor, len(s.Cast)), byID: map[string]*actor{}}
	w.frame.Bodies = make([]scene.Body, len(s.Cast))
	for i := range s.Cast {
		role, body, a := &s.Cast[i], &w.frame.Bodies[i], &w.actors[i]
		if role.ID == "" || role.Kind == nil || w.byID[role.ID] != nil {
			return nil, &diag.Error{File: s.Name, Cause: fmt.Sprintf("role %d (%q) cannot be cast", i+1, role.ID),
				Remedy: "Give each role a kind and an id of its own."}
		}
		*body = scene.Body{ID: role.ID, Kind: role.Kind.Name, Position: role.Position, Heading: role.Heading,
			Size: role.Size, State: role.State}
		if body.Size == (r3.Vector{}) {
			body.Size = role.Kind.Size
		}
		*a = actor{role: role, body: body, speed: role.Speed, state: role.State, route: newRoute(role)}
		if net := behaviours[role.Kind.Name]; net != nil && len(role.Pattern) == 0 && !role.Kind.Scenery {
			a.automaton = net.NewAutomaton(role.ID, seed)
		}
		w.byID[role.ID] = a
	}
	w.contacts = newContacts(w.actors)
	if err := w.perceive(); err != nil {
		return nil, err
	}
	return w, nil
}

// Step carries out the present actions for one Tick, and then lets the agents decide again.
// It may go on after the scene is done, but not after an error.
func (w *World) Step() error {
	for i := range w.actors {
		a := &w.actors[i]
		a.body.Events = nil
		if a.followsPattern() {
			a.playPattern(w.view)
		} else if err := a.perform(w.view); err != nil {
			return w.failure(a, err)
		}
	}
	w.frame.Time += Tick
	return w.perceive()
}

func (w *World) perceive() error {
	w.contacts.detect(w.frame.Time)
	w.perceived = scene.Frame{Time: w.frame.Time, Bodies: w.perceived.Bodies[:0]}
	for i := range w.actors {
		if a := &w.actors[i]; !a.role.Kind.Scenery {
			w.perceived.Bodies = append(w.perceived.Bodies, *a.body)
		}
	}
	w.view = w.observer.Observe(&w.perceived)
	for i := range w.actors {
		// A behaviour watches even under manual control, so that it can take over at any moment.
		if a := &w.actors[i]; a.automaton != nil {
			var err error
			if a.learned, err = a.automaton.Step(w.view); err != nil {
				return w.failure(a, err)
			}
			a.body.Action = a.decision().Action()
		}
	}
	return nil
}

func (w *World) failure(a *actor, err error) error {
	return fmt.Errorf("scene %q, body %q, at %v s: %w", w.scene.Name, a.body.ID, w.frame.Time, err)
}

// Scene returns the scene being played.
func (w *World) Scene() *Scene { return w.scene }

// Seed returns the seed that New was given.
func (w *World) Seed() int64 { return w.seed }

// Done reports whether the scene's duration is over.
func (w *World) Done() bool { return w.scene.Duration > 0 && w.frame.Time >= w.scene.Duration }

// Frame returns the present time and every body, in the order of the cast. The next Step overwrites it.
func (w *World) Frame() *scene.Frame { return &w.frame }

// View returns what the agents perceived before they decided: no scenery, and velocities too.
// The next Step overwrites it.
func (w *World) View() *scene.View { return w.view }

// Collisions lists the collisions so far, oldest first, one for each unbroken contact.
// Bodies pass through each other.
func (w *World) Collisions() []Collision { return slices.Clip(w.contacts.collisions) }
