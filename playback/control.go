package playback

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/scene"
	"understudy/scene/diag"
)

// Control takes a body from its behaviour or pattern, and has it do the given actions
// from now on. Several are joined by "+", and none brings it to rest.
func (w *World) Control(id, actions string) error {
	a := w.byID[id]
	if a == nil {
		return &diag.Error{Cause: fmt.Sprintf("the scene %q has no body %q", w.scene.Name, id),
			Remedy: diag.Suggest(id, slices.Sorted(maps.Keys(w.byID)), "Use an id from its cast.")}
	}
	var shown condnet.Decision
	actions = scene.Join(actions)
	for _, name := range scene.Split(actions) {
		if _, err := a.role.Kind.Action(name); err != nil {
			return err
		}
		shown.Acts = append(shown.Acts, condnet.Act{Action: name})
	}
	a.manual, a.shown, a.body.Action = true, shown, actions
	return nil
}

// Release gives a body back to its behaviour or pattern.
func (w *World) Release(id string) {
	if a := w.byID[id]; a != nil {
		a.manual, a.body.Action = false, a.learned.Action()
	}
}

// Decision returns what a body does now, with the teeth and targets that caused it.
// Under manual control its acts have neither. It is valid until the next Step.
func (w *World) Decision(id string) condnet.Decision {
	if a := w.byID[id]; a != nil {
		return a.decision()
	}
	return condnet.Decision{}
}
