package stage

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
)

// A Tint gives an action one colour on its key, its teeth and the timeline.
type Tint int

// Speeds have the colours of a traffic light. Other actions count up from FirstOther.
const (
	Untinted Tint = iota
	Fastest
	Slower
	Halted
	FirstOther
)

// TintAmong goes by a kind's first action among those that are joined by "+".
func TintAmong(known []playback.Action, actions string) Tint {
	i := slices.IndexFunc(known, func(action playback.Action) bool { return scene.Has(actions, action.Name) })
	if i < 0 {
		return Untinted
	}
	effect := known[i].Effect
	faster := func(other playback.Action) bool {
		return other.Effect.Verb == playback.Reach && other.Effect.Amount > effect.Amount
	}
	switch {
	case effect.Verb != playback.Reach || effect.Amount < 0:
		return FirstOther + Tint(i)
	case effect.Amount == 0:
		return Halted
	case slices.ContainsFunc(known, faster):
		return Slower
	}
	return Fastest
}

// TintOfVerb gives a movement its colour. Going to a body, keeping away and moving away have those of a traffic light.
func TintOfVerb(name string) Tint {
	fixed := map[string]Tint{runtime.Stand: Untinted, runtime.GoTo: Fastest, runtime.StayBeyond: Slower, runtime.MoveAway: Halted}
	verb := combs.VerbNamed(name)
	if tint, has := fixed[name]; has || verb == nil {
		return tint
	}
	return FirstOther + Tint(slices.IndexFunc(combs.Verbs, func(other combs.Verb) bool { return other.Short == verb.Short }))
}
