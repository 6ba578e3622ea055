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

// controls are the designer's, over an actor that is under manual control.
type controls struct {
	held     string // the actions that Control was last given
	decision condnet.Decision
	steering *condnet.Motion // nil unless the designer steers it
	retraced *pose           // where a take has it after the next step; nil unless that is reenacted
	byGhost  bool            // they are in the hands of its ghost, until a person takes them
}

// hold takes up some actions of a kind, in place of those that were held. It changes nothing if the kind lacks one.
func (c *controls) hold(kind *Kind, actions string) error {
	var acts []condnet.Act
	for _, name := range scene.Split(scene.Join(actions)) {
		action, err := kind.Action(name)
		if err != nil {
			return err
		}
		if !action.External || !scene.Has(c.held, name) {
			acts = append(acts, condnet.Act{Action: name, Channel: action.Channel, External: action.External})
		}
	}
	for _, old := range c.decision.Acts {
		if old.External && !slices.ContainsFunc(acts, func(act condnet.Act) bool { return act.Channel == old.Channel }) {
			acts = append(acts, old)
		}
	}
	c.held, c.decision = actions, condnet.Decision{Acts: acts}
	return nil
}

// dropEnded takes the external actions that are over out of the designer's hands.
func (c *controls) dropEnded(tasks []task) {
	for i, t := range slices.Backward(tasks) {
		if t.over {
			c.decision.Acts = slices.Delete(c.decision.Acts, i, i+1)
		}
	}
}

func (a *actor) isManual() bool { return a.controls != nil }

// Control takes a body from its behaviour or pattern, and has it do the given actions
// from now on. Several are joined by "+", and none brings it to rest.
//
// An external action begins when it is first given. It then goes on, given or not,
// until it ends or another action takes its channel.
func (w *World) Control(id, actions string) error {
	a, err := w.actor(id)
	if err == nil && a.isGhost() {
		a.controls.byGhost, a.controls.retraced = false, nil
	}
	if err != nil || a.isManual() && actions == a.controls.held {
		return err
	}
	c := a.controls
	if c == nil {
		c = new(controls)
	}
	if err := c.hold(a.kind, actions); err != nil {
		return err
	}
	a.controls = c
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
func (c *chassis) isAboutAsNear(known *scene.View, own, nearest string) bool {
	const leeway = 1 // metre
	box, kept, rival := c.box(), known.Body(own), known.Body(nearest)
	return kept != nil && rival != nil && kept.Kind == rival.Kind && box.Gap(&kept.Box) < box.Gap(&rival.Box)+leeway
}

// Release gives a body back to its behaviour, its pattern or its ghost.
func (w *World) Release(id string) {
	if a := w.byID[id]; a != nil {
		a.controls = nil
		a.takeUp(w.view)
		a.followGhost(w.view, w.frame.Time)
	}
}

// Controlled reports whether a body is under manual control.
func (w *World) Controlled(id string) bool {
	a := w.byID[id]
	return a != nil && a.isManual() && !a.isGhost()
}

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
