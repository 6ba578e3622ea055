package direct

import (
	"slices"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/scene"
)

// cast is the bodies that a step can name: those of the scene but scenery, and those that steps create.
func (b *Board) cast() []playback.Role {
	cast := slices.DeleteFunc(slices.Clone(b.work.Stage.Scene().Cast), func(role playback.Role) bool { return role.Kind.Scenery })
	for _, effect := range b.effects() {
		if effect.Create != nil {
			cast = append(cast, *effect.Create)
		}
	}
	return cast
}

func (b *Board) effects() (effects []procedure.Effect) {
	if p := b.procedure(); p != nil {
		for step := range p.AllSteps() {
			effects = append(effects, step.Effects...)
		}
	}
	return effects
}

func (b *Board) role(id string) playback.Role {
	cast := b.cast()
	if at := slices.IndexFunc(cast, func(role playback.Role) bool { return role.ID == id }); at >= 0 {
		return cast[at]
	}
	return playback.Role{Kind: &playback.Kind{}}
}

func (b *Board) bodies() (ids []string) {
	for _, role := range b.cast() {
		ids = append(ids, role.ID)
	}
	return ids
}

// agents are the bodies that could be actors.
func (b *Board) agents() (ids []string) {
	for _, role := range b.work.Stage.Scene().Cast {
		if len(role.Kind.Actions) > 0 {
			ids = append(ids, role.ID)
		}
	}
	return ids
}

// actionsOf lists some bodies' actions, with those that only move them last.
func (b *Board) actionsOf(ids ...string) []string {
	var deeds, moves []string
	for _, id := range ids {
		for _, action := range b.role(id).Kind.Actions {
			if project.OnlyMoves(&action) {
				moves = append(moves, action.Name)
			} else {
				deeds = append(deeds, action.Name)
			}
		}
	}
	return union(deeds, moves)
}

// targetsOf lists the bodies that an actor's action can be aimed at, and then their kinds.
func (b *Board) targetsOf(actors []string, name string) []string {
	var ids, kinds []string
	cast := b.cast()
	for _, actor := range actors {
		action, err := b.role(actor).Kind.Action(name)
		for _, role := range cast {
			if err == nil && action.Aimed() && (action.Target == "" || action.Target == role.Kind.Name) {
				ids, kinds = append(ids, role.ID), append(kinds, role.Kind.Name)
			}
		}
	}
	return union(ids, kinds)
}

func firstOf(words []string) string { return append(slices.Clip(words), "")[0] }

// usualStep is what a new step does until the designer says: it waits for an actor, so that it does not fire at once.
func (b *Board) usualStep(actors []string) procedure.Step {
	action := firstOf(b.actionsOf(actors...))
	return procedure.Step{Action: action, Target: firstOf(b.targetsOf(actors, action))}
}

func (b *Board) states() (states []string) {
	for _, role := range b.cast() {
		states = union(states, scene.Split(role.State))
	}
	for _, effect := range b.effects() {
		states = union(states, scene.Split(effect.State))
	}
	return states
}

func roleNames(p *procedure.Procedure) (names []string) {
	for _, role := range p.Roles {
		names = append(names, role.Name)
	}
	return names
}

// assignments are those that a role or an actor has, or that a step grants.
func (b *Board) assignments() (names []string) {
	p := b.procedure()
	for _, role := range p.Roles {
		names = union(names, role.Assignments)
	}
	for _, actor := range p.Actors {
		names = union(names, actor.Has)
	}
	for _, effect := range b.effects() {
		names = union(names, effect.Grant)
	}
	roles := roleNames(p)
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(roles, name) })
}

// rights are what an actor can have.
func (b *Board) rights() []string { return union(roleNames(b.procedure()), b.assignments()) }
