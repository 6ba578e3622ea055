package playback

import (
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// Add brings a body into the scene, at the end of the cast. Agents react to it from the next step on.
// It is new to them, even if another body has had its id.
func (w *World) Add(role Role) error {
	if role.ID == "" || role.Kind == nil || w.byID[role.ID] != nil {
		return &diag.Error{Cause: fmt.Sprintf("the body %q cannot be created", role.ID),
			Remedy: "Give it a kind, and an id that no other body has."}
	}
	w.ownCast()
	w.frame.Bodies = append(w.frame.Bodies, scene.Body{})
	a, err := w.cast(&role, &w.frame.Bodies[len(w.actors)])
	if err == nil {
		a.body.Arrival = scene.Spawned
		w.scene.Cast, w.actors, w.added = append(w.scene.Cast, role), append(w.actors, a), append(w.added, a)
	}
	w.frame.Bodies = w.frame.Bodies[:len(w.actors)]
	if err == nil && !role.Kind.Scenery {
		w.perceived.Bodies = append(w.perceived.Bodies, *a.body)
	}
	w.recast(role.ID)
	return err
}

// A body's arrival stays in the frame until a step has returned with it, so that a take has it.
func (w *World) noteArrivals() { w.arrived, w.added = w.added, w.arrived[:0] }

func (w *World) endArrivals() {
	for _, a := range w.arrived {
		a.body.Arrival = ""
	}
}

// Remove takes a body out of the scene. Its order, if it has one, fails. Agents still hear what it was about to emit.
func (w *World) Remove(id string) error {
	a, err := w.actor(id)
	if err != nil {
		return err
	}
	if id == w.scene.Trainee {
		return &diag.Error{Cause: fmt.Sprintf("the trainee %q cannot be removed", id), Remedy: "Remove another body, or end the scene."}
	}
	w.ownCast()
	if len(a.prompted) > 0 && a.image.place != unseen {
		w.perceived.Bodies[a.image.place].Events = a.prompted
		w.observer.Revise(&w.perceived, id)
	}
	a.errand.end(Failed)
	a.letGo()
	at := slices.Index(w.actors, a)
	a.body = new(*a.body) // changes that wait for it must not reach the body that takes its place
	w.scene.Cast, w.actors = slices.Delete(w.scene.Cast, at, at+1), slices.Delete(w.actors, at, at+1)
	w.frame.Bodies = slices.Delete(w.frame.Bodies, at, at+1)
	w.perceived.Bodies = slices.DeleteFunc(w.perceived.Bodies, func(body scene.Body) bool { return body.ID == id })
	w.ghosts = slices.DeleteFunc(w.ghosts, func(ghost *actor) bool { return ghost == a })
	delete(w.byID, id)
	w.recast("")
	return nil
}

// ownCast copies the scene before its cast first changes, as other worlds may share it.
func (w *World) ownCast() {
	if !w.castChanged {
		w.scene, w.castChanged = new(*w.scene), true
		w.scene.Cast = slices.Clone(w.scene.Cast)
	}
}

// recast keeps the view to the cast, as actions and recorders look for each body of one in the other.
func (w *World) recast(added string) {
	w.view = w.observer.Revise(&w.perceived, added)
	if seen := w.view.Body(added); seen != nil {
		seen.Arrival = "" // agents must hear of it only once
	}
	for i, a := range w.actors {
		a.body, a.image.resting = &w.frame.Bodies[i], false
		if a.prompter != nil {
			a.prompter.monitor.Update(w.view)
		}
	}
	w.listCast()
}
