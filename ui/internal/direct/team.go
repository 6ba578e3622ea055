package direct

import (
	"fmt"
	"slices"

	"understudy/playback/procedure"
	"understudy/ui/internal/build/bench"
	"understudy/ui/internal/session/stage"
)

func (b *Board) actorSection() bench.Section {
	p := b.procedure()
	fields := []bench.Field{someOf("Who takes part", stage.ActorsOf(p), "nobody", b.agents(), func(ids []string) error {
		return b.edit("Change the actors", func(p *procedure.Procedure) {
			p.Actors = slices.DeleteFunc(p.Actors, func(actor procedure.Actor) bool { return !slices.Contains(ids, actor.ID) })
			for _, id := range ids[len(p.Actors):] {
				p.Actors = append(p.Actors, procedure.Actor{ID: id})
			}
		})
	})}
	for i, actor := range p.Actors {
		fields = append(fields, someOf(actor.ID+" starts with", actor.Has, "no role", b.rights(), func(has []string) error {
			return b.edit("Change the roles of "+actor.ID, func(p *procedure.Procedure) { p.Actors[i].Has = has })
		}))
	}
	return section("Actors", fields...)
}

func roleKey(index int) string { return fmt.Sprint("role ", index) }

func (b *Board) roleSections() []bench.Section {
	sections := []bench.Section{section("Roles", note("A role is a set of assignments, and a step can ask for one of those."))}
	for i, role := range b.procedure().Roles {
		assign := func(assignments []string) error {
			return b.edit("Change the role "+quote(role.Name), func(p *procedure.Procedure) { p.Roles[i].Assignments = assignments })
		}
		sections = append(sections, bench.Section{Title: role.Name, Key: roleKey(i), Fields: []bench.Field{
			nameField("Name", role.Name, b.rights(), func(name string) error {
				return b.edit("Rename the role "+quote(role.Name), func(p *procedure.Procedure) {
					replaceRight(p, role.Name, name)
					p.Roles[i].Name = name
				})
			}),
			someOf("Assignments", role.Assignments, "none", b.assignments(), assign),
			nameField("A new assignment", "", b.rights(), func(name string) error { return assign(toggled(role.Assignments, name)) }),
			button("Delete this role", func() error {
				b.opened = ""
				return b.edit("Delete the role "+quote(role.Name), func(p *procedure.Procedure) {
					p.Roles = slices.Delete(p.Roles, i, i+1)
					replaceRight(p, role.Name, role.Assignments...) // so that nobody loses any
				})
			})}})
	}
	return append(sections, section("", button("Add a role", func() error {
		b.opened = roleKey(len(b.procedure().Roles))
		return b.edit("Add a role", func(p *procedure.Procedure) {
			p.Roles = append(p.Roles, procedure.Role{Name: numbered("role", b.rights())})
		})
	})))
}

// replaceRight puts others wherever an actor or a step names a role. An effect that is left with none goes.
func replaceRight(p *procedure.Procedure, old string, fresh ...string) {
	for i := range p.Actors {
		p.Actors[i].Has = replaced(p.Actors[i].Has, old, fresh...)
	}
	for step := range p.AllSteps() {
		var kept []procedure.Effect
		for _, e := range step.Effects {
			had := len(e.Grant) + len(e.Withdraw)
			if e.Grant, e.Withdraw = replaced(e.Grant, old, fresh...), replaced(e.Withdraw, old, fresh...); e.Having == old {
				e.Having = firstOf(fresh)
			}
			if had == 0 || len(e.Grant)+len(e.Withdraw) > 0 {
				kept = append(kept, e)
			}
		}
		step.By, step.Effects = replaced(step.By, old, fresh...), kept
	}
}
