package playback

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// Tick is the length of one step.
const Tick = 20 * scene.Millisecond

// A World is a scene being played. It is not safe for concurrent use.
type World struct {
	// Workers is how many goroutines decide in a crowded scene. Zero means one for each core.
	Workers int

	scene     *Scene
	seed      int64
	frame     scene.Frame // the bodies in the order of the cast
	actors    []*actor
	byID      map[string]*actor
	contacts  contacts
	network   *network
	edits     []edit
	terrain   terrain
	navigated bool // some body finds its way round obstacles, or has been ordered to

	sighted bool // some agent has a field of vision
	screens scene.Screens

	behaviours  map[string]*condnet.Net
	castChanged bool  // and so the scene is its own copy
	orders      int64 // given so far

	directions []Direction
	passages   []*Passage
	remarks    []Remark
	reported   int
	ended      bool

	// Agents perceive a copy of the frame, so that all of them move from the same moment.
	perceived scene.Frame
	observer  scene.Observer
	view      *scene.View
	deciding  gang
}

// New sets a scene at time 0, with the agents' first decisions made.
// It takes a behaviour for each kind that has one, by the kind's name, and a seed for their random choices.
func New(s *Scene, behaviours map[string]*condnet.Net, seed int64) (*World, error) {
	s, graph, err := s.staged()
	if err != nil {
		return nil, err
	}
	w := &World{scene: s, seed: seed, network: graph, behaviours: behaviours, byID: map[string]*actor{}}
	w.frame = scene.Frame{Bodies: make([]scene.Body, len(s.Cast)), Vars: maps.Clone(s.Variables.Start)}
	for i := range s.Cast {
		if err := s.checkRole(i, w.byID[s.Cast[i].ID] != nil); err != nil {
			return nil, err
		}
		a, err := w.cast(&s.Cast[i], &w.frame.Bodies[i])
		if err != nil {
			return nil, w.failure(a, err)
		}
		w.actors = append(w.actors, a)
	}
	w.contacts, w.deciding.job = newContacts(w.actors), w.decide
	if err := w.perceive(); err != nil {
		return nil, err
	}
	if err := w.beginDirections(); err != nil {
		return nil, err
	}
	return w, nil
}

// Step carries out the present actions for one Tick, and then lets the agents decide again.
// It may go on after the scene is done, but not after an error.
func (w *World) Step() error {
	if w.navigated {
		w.survey()
	}
	for _, a := range w.actors {
		a.body.Events, a.body.Outcomes, a.prompted = a.prompted, nil, nil
		if a.travels() {
			a.showStates()
			w.travel(a)
		} else if a.followsPattern() {
			w.playPattern(a)
		} else if err := w.perform(a); err != nil {
			return w.failure(a, err)
		}
	}
	for _, a := range w.actors {
		if a.carrier == nil {
			a.carry()
		}
	}
	w.applyEdits()
	w.frame.Time += Tick
	if err := w.perceive(); err != nil {
		return err
	}
	return w.direct()
}

func (w *World) perceive() error {
	w.contacts.detect(w.frame.Time)
	w.perceived = scene.Frame{Time: w.frame.Time, Bodies: w.perceived.Bodies[:0], Vars: w.frame.Vars}
	for _, a := range w.actors {
		if !a.role.Kind.Scenery {
			if w.network.junctions {
				a.showTurn()
			}
			w.perceived.Bodies = append(w.perceived.Bodies, *a.body)
		}
	}
	if w.view = w.observer.Observe(&w.perceived); w.sighted {
		w.raiseScreens()
	}
	if len(w.view.Bodies) < crowded {
		w.decide(0, 0, len(w.actors))
	} else {
		w.deciding.do(len(w.actors), workersFor(w.Workers))
	}
	for _, a := range w.actors {
		if a.fault != nil {
			return w.failure(a, a.fault)
		}
	}
	return nil
}

// From so many bodies on, agents decide on all cores. Each writes only to itself, so the result is the same.
const crowded = 256

func (w *World) decide(_, from, to int) {
	for i := from; i < to; i++ {
		w.actors[i].fault = w.actors[i].decide(w.view)
	}
}

func (a *actor) decide(view *scene.View) (err error) {
	if a.prompter != nil {
		a.prompter.monitor.Update(view)
	}
	// A behaviour watches even under manual control, so that it can take over at any moment.
	if a.automaton != nil {
		if a.learned, err = a.automaton.Step(view); err != nil {
			return err
		}
		a.body.Phase = a.learned.Phase
	}
	if a.manual {
		a.dropEnded()
	} else if err := a.obey(view); err != nil {
		return err
	}
	a.takeUp(view)
	return nil
}

func (w *World) failure(a *actor, err error) error {
	return fmt.Errorf("scene %q, body %q, at %v s: %w", w.scene.Name, a.body.ID, w.frame.Time, err)
}

// Scene returns the scene being played, with its tiles laid out and the cast that it has now.
func (w *World) Scene() *Scene { return w.scene }

// Seed returns the seed that New was given.
func (w *World) Seed() int64 { return w.seed }

// Done reports whether the scene's duration is over, or a director has ended it.
func (w *World) Done() bool {
	return w.ended || w.scene.Duration > 0 && w.frame.Time >= w.scene.Duration
}

// Frame returns the present time and every body, in the order of the cast. The next Step overwrites it,
// with its variables and paths.
func (w *World) Frame() *scene.Frame { return &w.frame }

// View returns what the agents perceived before they decided: no scenery, and velocities too.
// The next Step overwrites it.
func (w *World) View() *scene.View { return w.view }

// Collisions lists the collisions so far, oldest first, one for each unbroken contact.
// Bodies pass through each other.
func (w *World) Collisions() []Collision { return slices.Clip(w.contacts.collisions) }
