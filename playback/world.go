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
	performer performer
	level     *level // nil unless the scene is side-on
	navigated bool   // some body finds its way round obstacles, or has been ordered to

	sighted bool // some agent has a field of vision
	screens scene.Screens

	behaviours  map[string]*condnet.Net
	castChanged bool  // and so the scene is its own copy
	orders      int64 // given so far

	added, arrived []*actor // since the last step ended, and before that
	claimants      []*actor // whose behaviours claim their targets
	ghosts         []*actor // that repeat a run

	directions []Direction
	passages   []*Passage
	remarks    []Remark
	reported   int
	ended      bool

	// Agents perceive a copy of the frame, so that all of them move from the same moment.
	perceived scene.Frame
	observer  scene.Observer
	view      *scene.View

	moving, deciding pass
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
	w.performer = performer{byID: w.byID, cast: &w.actors, network: graph,
		ledger: ledger{byID: w.byID, world: &w.frame.Vars, limits: s.Variables.Limits}}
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
	w.contacts, w.level = newContacts(), newLevel(w)
	w.moving.begin(w, moveStages, w.prefetchMove, w.show)
	w.deciding.begin(w, decisionStages, w.prefetchDecision, func(a *actor) error {
		if a.brain.claims {
			return nil
		}
		return a.decide(w.view)
	})
	w.deciding.beside = func() { w.contacts.detect(w.frame.Time) }
	if err := w.look(); err != nil {
		return nil, err
	}
	if err := w.beginDirections(); err != nil {
		return nil, err
	}
	return w, nil
}

// look lets the agents perceive and decide, with no step before that.
func (w *World) look() error {
	w.perceived = scene.Frame{Time: w.frame.Time, Vars: w.frame.Vars}
	for _, a := range w.actors {
		a.image.resting = false
		if !a.kind.Scenery {
			if w.network.junctions {
				a.showTurn()
			}
			w.perceived.Bodies = append(w.perceived.Bodies, *a.body)
		}
	}
	w.view = w.observer.Observe(&w.perceived)
	w.listCast()
	return w.perceive()
}

// Step carries out the present actions for one Tick, and then lets the agents decide again.
// It may go on after the scene is done, but not after an error.
func (w *World) Step() error {
	w.performer.before = moment{w.view, w.frame.Time}
	w.endArrivals()
	defer w.noteArrivals()
	if w.level != nil {
		w.level.begin(w.actors)
	} else if w.navigated {
		w.performer.survey(w.actors)
	}
	for _, a := range w.performer.entangled {
		if err := w.performer.act(a); err != nil {
			return w.failure(a, err)
		}
	}
	if w.level != nil {
		w.added = w.level.settle(w.actors, w.added)
	}
	for _, a := range w.performer.entangled {
		if a.carrier == nil {
			a.carry()
		}
	}
	w.performer.ledger.apply()
	w.performer.tendWounded()
	w.frame.Time += Tick
	w.perceived.Time, w.perceived.Vars = w.frame.Time, w.frame.Vars
	w.view = w.observer.Advance(&w.perceived)
	if err := w.forAll(&w.moving); err != nil {
		return err
	}
	w.observer.Finish()
	if err := w.perceive(); err != nil {
		return err
	}
	return w.direct()
}

func (w *World) perceive() error {
	if w.sighted {
		w.raiseScreens()
	}
	if err := w.forAll(&w.deciding); err != nil {
		return err
	}
	// Each must see what those before it have claimed.
	for _, a := range w.claimants {
		if err := a.decide(w.view); err != nil {
			return w.failure(a, err)
		}
	}
	for _, a := range w.ghosts {
		a.followGhost(w.view, w.frame.Time)
	}
	return nil
}

func (a *actor) decide(view *scene.View) error {
	if a.prompter != nil {
		a.prompter.monitor.Update(view)
	}
	// A behaviour watches even under manual control, so that it can take over at any moment.
	if a.brain.automaton != nil {
		decided, err := a.brain.automaton.Step(view)
		a.brain.decision.Motion = decided.Motion
		if err != nil || a.brain.automaton.IsSteady() && a.agenda.settled {
			return err
		}
		a.brain.decision, a.body.Phase = decided, decided.Phase
	} else if a.agenda.settled {
		return nil
	}
	if a.isManual() {
		a.controls.dropEnded(a.agenda.tasks)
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
