package directeditor

import (
	"slices"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/procedure"
	"understudy/scene"
)

// choices lists what the menus of a scene's procedure can offer.
type choices struct {
	scene     *project.Scene
	procedure *procedure.Procedure // nil if it has none
}

func (b *Board) choices() choices { return choices{b.work.Stage.Scene(), b.procedure()} }

// cast is the bodies that a step can name: those of the scene but scenery, and those that steps create.
func (c choices) cast() []playback.Role {
	cast := slices.DeleteFunc(slices.Clone(c.scene.Cast), func(role playback.Role) bool { return role.Kind.Scenery })
	for _, effect := range c.effects() {
		if effect.Create != nil {
			cast = append(cast, *effect.Create)
		}
	}
	return cast
}

func (c choices) effects() (effects []procedure.Effect) {
	if p := c.procedure; p != nil {
		for step := range p.AllSteps() {
			effects = append(effects, step.Effects...)
		}
	}
	return effects
}

func (c choices) role(id string) playback.Role {
	cast := c.cast()
	if at := slices.IndexFunc(cast, func(role playback.Role) bool { return role.ID == id }); at >= 0 {
		return cast[at]
	}
	return playback.Role{Kind: &playback.Kind{}}
}

func (c choices) bodies() (ids []string) {
	for _, role := range c.cast() {
		ids = append(ids, role.ID)
	}
	return ids
}

// agents are the bodies that could be actors.
func (c choices) agents() (ids []string) {
	for _, role := range c.scene.Cast {
		if len(role.Kind.Actions) > 0 {
			ids = append(ids, role.ID)
		}
	}
	return ids
}

// actionsOf lists some bodies' actions, with those that only move them last.
func (c choices) actionsOf(ids ...string) []string {
	var deeds, moves []string
	for _, id := range ids {
		for _, action := range c.role(id).Kind.Actions {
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
func (c choices) targetsOf(actors []string, name string) []string {
	var ids, kinds []string
	cast := c.cast()
	for _, actor := range actors {
		action, err := c.role(actor).Kind.Action(name)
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
func (c choices) usualStep(actors []string) procedure.Step {
	action := firstOf(c.actionsOf(actors...))
	return procedure.Step{Action: action, Target: firstOf(c.targetsOf(actors, action))}
}

func (c choices) states() (states []string) {
	for _, role := range c.cast() {
		states = union(states, scene.Split(role.State))
	}
	for _, effect := range c.effects() {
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
func (c choices) assignments() (names []string) {
	p := c.procedure
	for _, role := range p.Roles {
		names = union(names, role.Assignments)
	}
	for _, actor := range p.Actors {
		names = union(names, actor.Has)
	}
	for _, effect := range c.effects() {
		names = union(names, effect.Grant)
	}
	roles := roleNames(p)
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(roles, name) })
}

// rights are what an actor can have.
func (c choices) rights() []string { return union(roleNames(c.procedure), c.assignments()) }
