package procedure

import (
	"errors"
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/playback"
)

type errand struct {
	*playback.Errand
	body string
}

// takeEffect does to the world what a step's effects say. Assignments have changed already, with the tokens.
func (r *Run) takeEffect(m move) error {
	e := &r.f.events[m.event]
	for _, effect := range e.Effects {
		if effect.Body == string(Doer) {
			effect.Body = r.f.source.Actors[m.actor].ID
		}
		if err := r.apply(&effect); err != nil {
			fault := &diag.Error{Cause: err.Error()}
			errors.As(err, &fault)
			return r.f.fault(e.Step, fmt.Sprintf("failed at %v s: %s", r.f.now, fault.Cause), fault.Remedy)
		}
	}
	return nil
}

func (r *Run) apply(effect *Effect) error {
	switch {
	case effect.Create != nil:
		return r.world.Add(*effect.Create)
	case effect.Remove:
		return r.world.Remove(effect.Body)
	case effect.State != "":
		return r.world.SetState(effect.Body, effect.State)
	case effect.Order != nil:
		begun, err := r.world.Order(effect.Body, *effect.Order)
		if err == nil {
			r.errands = append(r.errands, errand{begun, effect.Body})
		}
		return err
	}
	return nil
}

func (r *Run) endErrands() {
	r.errands = slices.DeleteFunc(r.errands, func(e errand) bool {
		over := e.Progress() != playback.Going
		if over && r.world.Errand(e.body) == e.Errand {
			r.world.Free(e.body)
		}
		return over
	})
}
