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
	swung   bool   // it has begun a swing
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

// changesHands reports whether the task goes on as the designer takes the controls or gives them back. To begin it again would
// strike twice with one blow.
func (t *task) changesHands(act *condnet.Act) bool {
	return t.name == act.Action && min(t.run, act.Run) == 0 && t.action != nil && !t.action.External && t.elapsed > 0
}

// takeUp matches the actor's tasks to its decision, and shows that in its body.
func (a *actor) takeUp(view *scene.View) {
	acts := a.decision().Acts
	same := a.agenda.plays(acts)
	if !same || a.pattern.stage == acting {
		a.agenda.recast(acts, a.kind)
		a.body.Action = a.decision().Action()
	}
	a.body.Target, a.agenda.settled = "", !a.isManual() && a.errand == nil
	for i := range a.agenda.tasks {
		if t := &a.agenda.tasks[i]; t.aimed {
			a.aim(t, &acts[i], view)
			a.body.Target, a.agenda.settled = cmp.Or(a.body.Target, t.target), false
		}
	}
	a.agenda.cruising = a.agenda.cruising && same && a.agenda.settled
}

// aim chooses a task's target: the body that the act names, or else the nearest of a kind. An external action keeps its first.
func (a *actor) aim(t *task, act *condnet.Act, view *scene.View) {
	named := act.Target
	if a.isManual() {
		named = a.pointedFor(t.action, view)
	} else if act.Unseen != "" {
		if box, _ := a.brain.whereIs(view, act.Unseen); box != nil {
			named = act.Unseen
		}
	}
	if a.errand == nil && !a.suits(t.action, view, named) {
		named = ""
	}
	switch {
	case t.action.External && t.elapsed > 0:
	case named != "" && named != a.body.ID:
		t.target = named
	case named == "" && act.HasPlace && t.action.Effect.Verb.Info().Class != Handles:
		t.target = ""
	default:
		if nearest := a.nearestFor(t.action, view); !a.keepsTarget(t, view, nearest) {
			t.target = nearest
		}
		if a.brain.senses.Limited() && t.target == "" {
			t.target = a.nearest(view, scene.LastSeen+t.action.Target)
		}
	}
	if a.isManual() {
		act.Target = t.target
	}
}

// suits is false of a body that only caused a deed, as the player does whose coming makes a dog pick up its ball.
func (a *actor) suits(action *Action, view *scene.View, id string) bool {
	verb, body := action.Effect.Verb, view.Body(id)
	if verb != Get && verb != Throw && verb != Attack && action.Within == 0 ||
		body == nil || action.Target == "" || body.Kind == action.Target {
		return true
	}
	if verb != Get {
		return false
	}
	meant := view.Body(a.nearestFor(action, view))
	return !a.isAgent(id) && (meant == nil || new(a.box()).Gap(&meant.Box) > armsReach)
}

// nearestFor passes over the bodies that an action could do nothing with, unless it knows of no other.
func (a *actor) nearestFor(action *Action, view *scene.View) (id string) {
	switch action.Effect.Verb {
	case Get, Throw:
		id = a.nearestBut(view, action.Target, func(other *scene.Seen) bool { return scene.Has(other.State, Carried) })
	case Attack:
		id = a.nearestBut(view, action.Target, func(other *scene.Seen) bool {
			return other.IsDefeated() || action.Target == "" && other.Kind == a.kind.Name
		})
	}
	if id == "" {
		id = a.nearest(view, action.Target)
	}
	return id
}

func (a *actor) keepsTarget(t *task, view *scene.View, nearest string) bool {
	verb := t.action.Effect.Verb
	return a.isManual() && verb != Get && verb != Attack && a.isAboutAsNear(a.brain.known(view), t.target, nearest)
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
