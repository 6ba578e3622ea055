package sceneeditor

import (
	"reflect"
	"slices"

	"understudy/internal/project/schema"
	"understudy/playback"
)

func (b *body) makeTrainee() error {
	if standIn := b.body(b.scene.Trainee); standIn.role != b.role && standIn.isUnusedStandIn() {
		b.written.Cast = without(b.written.Cast, standIn.entry)
		b.settings.Kinds = schema.Without(b.settings.Kinds, standIn.entry.Kind)
	}
	b.written.Trainee, b.written.StartsWith = b.role.ID, usualStart(b.role.Kind, hasRoute(b.role))
	b.entry.Pattern, b.entry.Ghost, b.entry.Still = nil, nil, false
	return b.commit("Make " + b.role.ID + " the trainee")
}

// usualStart has a trainee set off along its route. With none it would wander away, so it stands.
func usualStart(kind *playback.Kind, routed bool) string {
	for _, action := range kind.Actions {
		if action.Latch && (routed || action.Effect.Verb == playback.Reach && action.Effect.Amount == 0) {
			return action.Name
		}
	}
	return ""
}

// restart follows a route that the trainee gains or loses, unless the designer has chosen what it starts with.
func (b *body) restart(routed bool) {
	if b.isTrainee() && b.scene.StartsWith == usualStart(b.role.Kind, hasRoute(b.role)) {
		b.written.StartsWith = usualStart(b.role.Kind, routed)
	}
}

// isUnusedStandIn reports whether this is the trainee that an empty project begins with, and nothing was made of it or its kind.
func (b *body) isUnusedStandIn() bool {
	const name = "agent"
	kind := b.kind(b.entry.Kind).entry
	untouched := reflect.DeepEqual(*b.entry, schema.Body{Line: b.entry.Line, ID: "me", Kind: name, At: b.entry.At}) &&
		reflect.DeepEqual(*kind, schema.Kind{Named: kind.Named, Shape: kind.Shape, Size: kind.Size, Actions: kind.Actions[:1]})
	if !untouched || len(b.project.Scenes) > 1 || len(b.project.Combs) > 0 || len(b.scene.Directors) > 0 {
		return false
	}
	for _, other := range b.project.Kinds {
		if slices.ContainsFunc(other.Actions, func(action playback.Action) bool { return action.Target == name }) {
			return false
		}
	}
	return !slices.ContainsFunc(b.written.Cast, func(other *schema.Body) bool {
		cued := slices.ContainsFunc(other.Pattern, func(move *schema.Move) bool { return move.Until != nil })
		return cued || other != b.entry && other.Kind == name
	})
}
