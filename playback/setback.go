package playback

import (
	"fmt"
	"slices"

	"understudy/scene"
)

// A Setback is an action that came to nothing, as it could not find or reach its target.
type Setback struct {
	Body, Action string
	Why          string     // a clause, such as "there is no ball in the scene"
	Missed       bool       // it was a swing, and had a body to aim at
	Since, Time  scene.Time // the first and the last step of an unbroken stretch in which it failed
}

// Words tell of it in a sentence.
func (s Setback) Words() string {
	if s.Missed {
		return fmt.Sprintf("“%s” misses with “%s”, as %s.", s.Body, s.Action, s.Why)
	}
	return fmt.Sprintf("“%s” cannot do “%s”, as %s.", s.Body, s.Action, s.Why)
}

// Setback returns a body's latest, if it has had one.
func (w *World) Setback(id string) (last Setback, found bool) {
	if a := w.byID[id]; a != nil && a.setback != nil {
		return *a.setback, true
	}
	return last, false
}

func (p *performer) noteSetback(a *actor, action *Action, why string) {
	now := p.before.Time
	if old := a.setback; old != nil && old.Action == action.Name && now-old.Time <= Tick {
		old.Why, old.Time = why, now
		return
	}
	a.setback = &Setback{Body: a.body.ID, Action: action.Name, Why: why, Since: now, Time: now}
}

// explainFailure notes why a task has come to nothing in this step, if it has. An attack tells that as it strikes.
func (p *performer) explainFailure(a *actor, t *task, hasPlace bool, end ending) {
	verb := t.action.Effect.Verb
	lost := t.aimed && t.target == "" && !hasPlace
	switch {
	case verb == Attack:
	case end == failed && t.reason == noTarget, lost && verb != Put && verb != Throw && verb != Reach:
		p.noteSetback(a, t.action, p.whyNoTarget(a, t.action))
	case end == failed && t.reason == t.target+outOfReach:
		p.noteSetback(a, t.action, tooFar(t.target, new(a.box()).Gap(new(p.byID[t.target].box())), armsReach))
	case end == failed && t.reason != "":
		p.noteSetback(a, t.action, t.reason)
	}
}

func (p *performer) whyNoTarget(a *actor, action *Action) string {
	suits := func(other *actor) bool { return other != a && other.kind.Name == action.Target }
	switch at := slices.IndexFunc(*p.cast, suits); {
	case action.Target == "":
		return "it knows of no body to aim at"
	case at < 0 && action.Target == a.kind.Name:
		return fmt.Sprintf("there is no other %s in the scene", action.Target)
	case at < 0:
		return fmt.Sprintf("there is no %s in the scene", action.Target)
	case (*p.cast)[at].kind.Scenery:
		return fmt.Sprintf("the kind %s is scenery, which agents do not notice", action.Target)
	}
	return fmt.Sprintf("no %s is within its senses or its memory", action.Target)
}

func tooFar(id string, gap, reach float64) string {
	return fmt.Sprintf("%s is %.1f m away, and its reach is %g m", id, max(gap, reach+0.05), reach)
}
