package stage

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
)

// A Tint gives an action or a movement one colour on its key, its teeth and the timeline. No two of a kind's have the same.
type Tint int

// Speeds have the colours of a traffic light. Movements count up from FirstMovement, and other actions from FirstOther.
const (
	Untinted Tint = iota
	Fastest
	Slower
	Halted
	FirstMovement
	FirstOther = FirstMovement + 14
)

// TintAmong goes by a kind's first action among those that are joined by "+".
func TintAmong(known []playback.Action, actions string) Tint {
	i := slices.IndexFunc(known, func(action playback.Action) bool { return scene.Has(actions, action.Name) })
	if i < 0 {
		return Untinted
	}
	light := lightOf(known, known[i])
	if light == Untinted || slices.ContainsFunc(known[:i], func(earlier playback.Action) bool { return lightOf(known, earlier) == light }) {
		return FirstOther + Tint(i)
	}
	return light
}

// lightOf is the colour of the traffic light that suits a speed. It is Untinted for any other action.
func lightOf(known []playback.Action, action playback.Action) Tint {
	effect := action.Effect
	faster := func(other playback.Action) bool {
		return other.Effect.Verb == playback.Reach && other.Effect.Amount > effect.Amount
	}
	switch {
	case effect.Verb != playback.Reach || effect.Amount < 0:
		return Untinted
	case effect.Amount == 0:
		return Halted
	case slices.ContainsFunc(known, faster):
		return Slower
	}
	return Fastest
}

// TintOfVerb gives a movement its colour. Verbs with one short name, such as the ways to circle, share it.
func TintOfVerb(name string) Tint {
	verb := combs.VerbNamed(name)
	if verb == nil || name == runtime.Stand {
		return Untinted
	}
	var earlier []string
	for _, other := range combs.Verbs {
		if other.Short == verb.Short {
			break
		} else if other.Name != runtime.Stand {
			earlier = lists.AppendOnce(earlier, other.Short)
		}
	}
	return FirstMovement + Tint(len(earlier))
}
