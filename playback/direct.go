package playback

import (
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// Behaviour returns the automaton that runs a body, and what it has decided, even under manual control.
// It is nil for a body that has none. Read it, and leave the stepping to the world.
func (w *World) Behaviour(id string) (*condnet.Automaton, condnet.Decision) {
	if a := w.byID[id]; a != nil {
		return a.brain.automaton, a.brain.decision
	}
	return nil, condnet.Decision{}
}

// SetVariable changes a variable of a body, or with no id the world's, in the next step. Its limits hold.
func (w *World) SetVariable(id, name string, value scene.Value) error {
	e := edit{by: id, name: name, value: value}
	if id != "" {
		a, err := w.actor(id)
		if err != nil {
			return err
		}
		e.owner = a
	}
	w.performer.ledger.edits = append(w.performer.ledger.edits, e)
	return nil
}

// SetState gives a body its own states, joined by "+". Agents perceive them from the next step on.
func (w *World) SetState(id, state string) error {
	a, err := w.actor(id)
	if err == nil {
		a.state = scene.Join(state)
		a.showStates()
	}
	return err
}

// Emit has a body emit an event in the next step.
func (w *World) Emit(id string, event scene.Event) error {
	a, err := w.actor(id)
	if err == nil {
		a.prompted = append(a.prompted, event)
	}
	return err
}

// ForgetCollisions keeps only the newest collisions, so that a world can run for ever.
func (w *World) ForgetCollisions(keep int) {
	if all := w.contacts.collisions; len(all) > keep {
		w.contacts.collisions = slices.Clone(all[len(all)-keep:])
	}
}
