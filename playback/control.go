package playback

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/scene"
)

// Control takes a body from its behaviour or pattern, and has it do the given actions
// from now on. Several are joined by "+", and none brings it to rest.
//
// An external action begins when it is first given. It then goes on, given or not,
// until it ends or another action takes its channel.
func (w *World) Control(id, actions string) error {
	a, err := w.actor(id)
	if err != nil || a.manual && actions == a.held {
		return err
	}
	var acts []condnet.Act
	for _, name := range scene.Split(scene.Join(actions)) {
		action, err := a.kind.Action(name)
		if err != nil {
			return err
		}
		if !action.External || !scene.Has(a.held, name) {
			acts = append(acts, condnet.Act{Action: name, Channel: action.Channel, External: action.External})
		}
	}
	for _, old := range a.shown.Acts {
		if old.External && !slices.ContainsFunc(acts, func(act condnet.Act) bool { return act.Channel == old.Channel }) {
			acts = append(acts, old)
		}
	}
	a.manual, a.held, a.shown = true, actions, condnet.Decision{Acts: acts}
	a.takeUp(w.view)
	return nil
}

// Aim names the target of a body's actions under manual control. With none, it is the nearest of the action's kind.
// So it is too if the body is of the kind of another action.
func (w *World) Aim(id, target string) error {
	a, err := w.actor(id)
	if err == nil && target != "" {
		_, err = w.actor(target)
	}
	if err != nil {
		return err
	}
	a.pointedAt = target
	a.takeUp(w.view)
	return nil
}

// pointedFor returns the body that the designer aims at, unless its kind shows that it is meant for another action.
// A thing can be put down on any.
func (a *actor) pointedFor(action *Action, view *scene.View) string {
	body := view.Body(a.pointedAt)
	if body != nil && action.Target != "" && action.Target != body.Kind && action.Effect.Verb != Put &&
		slices.ContainsFunc(a.kind.Actions, func(other Action) bool { return other.Target == body.Kind }) {
		return ""
	}
	return a.pointedAt
}

// isAboutAsNear keeps the designer's action from wavering between two bodies, whose gaps change as it turns to each.
func (a *actor) isAboutAsNear(known *scene.View, own, nearest string) bool {
	const leeway = 1 // metre
	box, kept, rival := a.box(), known.Body(own), known.Body(nearest)
	return kept != nil && rival != nil && kept.Kind == rival.Kind && box.Gap(&kept.Box) < box.Gap(&rival.Box)+leeway
}

// Release gives a body back to its behaviour or pattern.
func (w *World) Release(id string) {
	if a := w.byID[id]; a != nil {
		a.manual, a.held, a.shown = false, "", condnet.Decision{}
		a.steering, a.retraced = nil, nil
		a.takeUp(w.view)
	}
}

// Controlled reports whether a body is under manual control.
func (w *World) Controlled(id string) bool { return w.byID[id] != nil && w.byID[id].manual }

// Decision returns what a body does now, with the teeth and targets that caused it.
// Under manual control its acts have no teeth. It is valid until the next Step.
func (w *World) Decision(id string) condnet.Decision {
	if a := w.byID[id]; a != nil {
		return *a.decision()
	}
	return condnet.Decision{}
}

func (w *World) actor(id string) (*actor, error) {
	if a := w.byID[id]; a != nil {
		return a, nil
	}
	return nil, &diag.Error{Cause: fmt.Sprintf("the scene %q has no body %q", w.scene.Name, id),
		Remedy: prose.Suggest(id, slices.Sorted(maps.Keys(w.byID)), "Use an id from its cast.")}
}
