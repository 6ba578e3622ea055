package procedure

import (
	"understudy/scene"
)

// A deed is an action that a body has performed: an external one when it is done, and any other as it begins.
type deed struct {
	time                 scene.Time
	actor, action        string
	target, kindOfTarget string
	gap                  float64 // to the target
}

// A witness notices deeds in successive views.
type witness struct {
	external func(kind, action string) bool
	// In a take, the frame that has an outcome already shows the next action's target. In a world's view it does not.
	recorded bool
	before   map[string]doing
}

type doing struct{ action, target string }

func (w *witness) watch(view *scene.View, body *scene.Seen, deeds []deed) []deed {
	note := func(action, target string) {
		d := deed{time: view.Time, actor: body.ID, action: action, target: target}
		if seen := view.Body(target); seen != nil {
			d.kindOfTarget, d.gap = seen.Kind, body.Box.Gap(&seen.Box)
		}
		deeds = append(deeds, d)
	}
	before := w.before[body.ID]
	for _, outcome := range body.Outcomes {
		switch {
		case outcome.Failed:
		case w.recorded:
			note(outcome.Action, before.target)
		default:
			note(outcome.Action, body.Target)
		}
	}
	if now := (doing{body.Action, body.Target}); now != before {
		for _, action := range scene.Split(body.Action) {
			if !scene.Has(before.action, action) && !w.external(body.Kind, action) {
				note(action, body.Target)
			}
		}
		w.before[body.ID] = now
	}
	return deeds
}

// witnessOf takes an action for external if any of the takes reports its outcome.
func witnessOf(takes ...*scene.Take) *witness {
	reported := map[string]bool{}
	for _, take := range takes {
		for _, frame := range take.Frames {
			for i := range frame.Bodies {
				for _, outcome := range frame.Bodies[i].Outcomes {
					reported[outcome.Action] = true
				}
			}
		}
	}
	return &witness{external: func(_, action string) bool { return reported[action] }, recorded: true, before: map[string]doing{}}
}

func (e *event) means(d *deed) bool {
	return e.Action == d.action && (e.Target == "" || e.Target == d.target || e.Target == d.kindOfTarget)
}
