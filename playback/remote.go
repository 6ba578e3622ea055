package playback

import (
	"fmt"
	"slices"

	"understudy/condnet"
	"understudy/internal/base/diag"
	"understudy/scene"
)

// Act has a body carry out a decision that was made elsewhere, until the next or until it is freed. An act goes on
// for as long as it has the same Run, which must be above zero. The outcome of an external one has that Run, negated.
// The motion may be nil, and so may its Movement.
func (w *World) Act(id string, acts []condnet.Act, motion *condnet.Motion) error {
	a, err := w.actor(id)
	if err == nil && motion != nil {
		err = CheckMotion(motion)
	}
	for i := 0; err == nil && i < len(acts); i++ {
		err = w.CheckAct(id, &acts[i])
	}
	if err != nil {
		return err
	}
	if a.isGhost() {
		a.controls = nil
	}
	if a.errand == nil || !a.errand.remote {
		a.dismiss()
		a.errand = &Errand{remote: true}
	}
	a.errand.decision = condnet.Decision{Acts: slices.Clone(acts), Motion: motion}
	if motion != nil {
		w.mobilise(a, true)
	}
	for i := range acts {
		a.errand.decision.Acts[i].Run = -acts[i].Run
	}
	a.takeUp(w.view)
	return nil
}

// CheckAct finds an action that the body's kind lacks, or a route that the scene does.
func (w *World) CheckAct(id string, act *condnet.Act) error {
	a, err := w.actor(id)
	if err == nil {
		_, err = a.kind.Action(act.Action)
	}
	if name, has := given(act, "route"); err == nil && has &&
		!slices.ContainsFunc(w.scene.Routes, func(r Route) bool { return r.Name == name.String() }) {
		return &diag.Error{Cause: fmt.Sprintf("the scene has no route %q", name), Remedy: "Name one of its routes."}
	}
	return err
}

// Reteach has the agents of a kind run another behaviour, or with nil none, from the next step on. Each keeps its phase, if that has it.
func (w *World) Reteach(kind string, net *condnet.Net) {
	behaviours := map[string]*condnet.Net{kind: net}
	for other, old := range w.behaviours {
		if other != kind {
			behaviours[other] = old
		}
	}
	w.behaviours = behaviours
	for _, a := range w.actors {
		if a.kind.Name != kind {
			continue
		}
		phase := a.brain.decision.Phase
		w.teach(a)
		if a.brain.automaton != nil {
			_ = a.brain.automaton.SetPhase(phase) // otherwise it begins in the first
		}
		if !a.isManual() && a.errand == nil {
			a.dismiss()
		}
	}
	w.listCast()
}

func (w *World) teach(a *actor) {
	a.agenda.settled, a.brain = false, brain{}
	if net := w.behaviours[a.kind.Name]; net != nil && len(a.role.Pattern) == 0 && !a.kind.Scenery {
		a.brain = brain{automaton: net.NewAutomaton(a.role.ID, w.seed), senses: net.Senses, claims: net.Program().Claims()}
		w.sighted = w.sighted || a.brain.senses.Sight > 0
		w.prepareMovements(a, net)
	}
}

// Obstacle tells why a body cannot perform the action on a target now, as far as the two show. It is empty if they show nothing against it.
// The target is nil if there is none.
func (a *Action) Obstacle(me, target *scene.Body) string {
	switch verb := a.Effect.Verb; {
	case verb == Put && !scene.Has(me.State, Carrying):
		return carriesNothing
	case verb != Get && verb != Alter:
		return ""
	case target == nil:
		return noTarget
	case verb == Get:
		return whyNotPickedUp(me, target)
	case !inReach(me, target):
		return target.ID + outOfReach
	case a.Effect.From != "" && !scene.Has(target.State, a.Effect.From):
		return target.ID + " is not " + a.Effect.From
	}
	return ""
}

func whyNotPickedUp(me, thing *scene.Body) string {
	switch {
	case !inReach(me, thing):
		return thing.ID + outOfReach
	case scene.Has(thing.State, Carried):
		return thing.ID + " is being carried"
	case scene.Has(me.State, Carried):
		return "it is being carried itself"
	}
	return ""
}

const (
	noTarget       = "it has no target"
	carriesNothing = "it carries nothing"
	outOfReach     = " is out of reach"
)
