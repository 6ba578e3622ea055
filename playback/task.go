package playback

import (
	"cmp"
	"iter"
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// A task is one run of an action. An actor has one for each act of its decision, in the same order.
type task struct {
	name    string
	run     int     // 0 under manual control
	action  *Action // nil if the kind has none of that name
	aimed   bool    // it needs a target
	target  string
	elapsed scene.Time
	reason  string // why its effect fails
	over    bool   // its outcome has been reported
}

// An ending is how far an effect has come.
type ending int

const (
	goesOn ending = iota
	done
	failed
)

func (t *task) plays(act *condnet.Act) bool { return t.run == act.Run && t.name == act.Action }

// takeUp matches the actor's tasks to its decision, and shows that in its body.
func (a *actor) takeUp(view *scene.View) {
	acts := a.decision().Acts
	same := len(acts) == len(a.tasks)
	for i := 0; same && i < len(acts); i++ {
		same = a.tasks[i].plays(&acts[i])
	}
	if !same {
		a.recast(acts)
	}
	a.body.Target, a.settled = "", !a.manual && a.errand == nil
	for i := range a.tasks {
		if t := &a.tasks[i]; t.aimed {
			a.aim(t, &acts[i], view)
			a.body.Target, a.settled = cmp.Or(a.body.Target, t.target), false
		}
	}
	a.cruising = a.cruising && same && a.settled
}

func (a *actor) recast(acts []condnet.Act) {
	before := a.tasks
	a.tasks, a.spareTasks = a.spareTasks[:0], before
	for i := range acts {
		act := &acts[i]
		if old := slices.IndexFunc(before, func(t task) bool { return t.plays(act) }); old >= 0 {
			a.tasks = append(a.tasks, before[old])
			continue
		}
		action, err := a.kind.Action(act.Action) // the error comes again when it is performed
		a.tasks = append(a.tasks, task{name: act.Action, run: act.Run, action: action,
			aimed: err == nil && (action.Aimed() || action.External && act.Target != "")})
	}
	a.body.Action, a.restate = a.decision().Action(), true
}

// aim chooses a task's target: the body that the act names, or else the nearest of a kind. An external action keeps its first.
func (a *actor) aim(t *task, act *condnet.Act, view *scene.View) {
	named := act.Target
	if a.manual {
		named = a.pointedFor(t.action, view)
	} else if act.Unseen != "" {
		if box, _ := a.whereIs(view, act.Unseen); box != nil {
			named = act.Unseen
		}
	}
	switch {
	case t.action.External && t.elapsed > 0:
	case named != "" && named != a.body.ID:
		t.target = named
	case named == "" && act.HasPlace:
		t.target = ""
	default:
		if nearest := a.nearest(view, t.action.Target); !a.manual || !a.isAboutAsNear(a.known(view), t.target, nearest) {
			t.target = nearest
		}
		if a.senses.Limited() && t.target == "" {
			t.target = a.nearest(view, scene.LastSeen+t.action.Target)
		}
	}
	if a.manual {
		act.Target = t.target
	}
}

// given returns a value that the act is performed with.
func given(act *condnet.Act, name string) (value scene.Value, has bool) {
	for _, g := range act.With {
		if g.Name == name {
			return g.Value, true
		}
	}
	return value, false
}

func givenNumber(act *condnet.Act, name string, otherwise float64) float64 {
	if value, has := given(act, name); has && value.Word == "" {
		return value.Number
	}
	return otherwise
}

func (t *task) lasts(act *condnet.Act) scene.Time {
	return scene.Seconds(givenNumber(act, "time", t.action.Lasts.Seconds()))
}

// targets goes through all the bodies that an act is for, if its action needs a target.
func (t *task) targets(act *condnet.Act) iter.Seq[string] {
	return func(yield func(string) bool) {
		if len(act.Targets) == 0 || !t.aimed {
			yield(t.target)
			return
		}
		slices.Values(act.Targets)(yield)
	}
}

// conclude reports an external action's outcome, once its effect or its time is over.
func (a *actor) conclude(t *task, act *condnet.Act, end ending) {
	action := t.action
	lasts := t.lasts(act)
	if end == goesOn && (t.elapsed < lasts || lasts <= 0 && action.Effect.Verb.Info().Arrives) {
		return
	}
	t.over = true
	outcome := scene.Outcome{Action: t.name, Run: t.run, Failed: end == failed || end == goesOn && action.Fails}
	if end == failed {
		outcome.Reason = t.reason
	}
	a.body.Outcomes = append(a.body.Outcomes, outcome)
}

// dropEnded takes the external actions that are over out of the designer's hands.
func (a *actor) dropEnded() {
	for i, t := range slices.Backward(a.tasks) {
		if t.over {
			a.shown.Acts = slices.Delete(a.shown.Acts, i, i+1)
		}
	}
}
