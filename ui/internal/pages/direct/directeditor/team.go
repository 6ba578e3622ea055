package directeditor

import (
	"fmt"
	"slices"

	"understudy/playback/procedure"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

func (b *Board) actorSection() form.Section {
	p := b.procedure()
	fields := []form.Field{someOf("Who takes part", stage.ActorsOf(p), "nobody", b.choices().agents(), func(ids []string) error {
		return b.edit("Change the actors", func(p *procedure.Procedure) {
			p.Actors = slices.DeleteFunc(p.Actors, func(actor procedure.Actor) bool { return !slices.Contains(ids, actor.ID) })
			for _, id := range ids[len(p.Actors):] {
				p.Actors = append(p.Actors, procedure.Actor{ID: id})
			}
		})
	})}
	for i, actor := range p.Actors {
		fields = append(fields, someOf(actor.ID+" starts with", actor.Has, "no role", b.choices().rights(), func(has []string) error {
			return b.edit("Change the roles of "+actor.ID, func(p *procedure.Procedure) { p.Actors[i].Has = has })
		}))
	}
	return form.Group("Actors", fields...)
}

func roleKey(index int) string { return fmt.Sprint("role ", index) }

func (b *Board) roleSections() []form.Section {
	sections := []form.Section{form.Group("Roles", form.Note("A role is a set of assignments, and a step can ask for one of those."))}
	for i, role := range b.procedure().Roles {
		assign := func(assignments []string) error {
			return b.edit("Change the role "+form.Quote(role.Name), func(p *procedure.Procedure) { p.Roles[i].Assignments = assignments })
		}
		sections = append(sections, form.Section{Title: role.Name, Key: roleKey(i), Fields: []form.Field{
			nameField("Name", role.Name, b.choices().rights(), func(name string) error {
				return b.edit("Rename the role "+form.Quote(role.Name), func(p *procedure.Procedure) {
					replaceRight(p, role.Name, name)
					p.Roles[i].Name = name
				})
			}),
			someOf("Assignments", role.Assignments, "none", b.choices().assignments(), assign),
			nameField("A new assignment", "", b.choices().rights(), func(name string) error { return assign(toggled(role.Assignments, name)) }),
			form.Button("Delete this role", func() error {
				b.opened = ""
				return b.edit("Delete the role "+form.Quote(role.Name), func(p *procedure.Procedure) {
					p.Roles = slices.Delete(p.Roles, i, i+1)
					replaceRight(p, role.Name, role.Assignments...) // so that nobody loses any
				})
			})}})
	}
	return append(sections, form.Group("", form.Button("Add a role", func() error {
		b.opened = form.Opened(roleKey(len(b.procedure().Roles)))
		return b.edit("Add a role", func(p *procedure.Procedure) {
			p.Roles = append(p.Roles, procedure.Role{Name: numbered("role", b.choices().rights())})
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
			e.Grant, e.Withdraw = replaced(e.Grant, old, fresh...), replaced(e.Withdraw, old, fresh...)
			if e.Having == old {
				e.Having = firstOf(fresh)
			}
			if had == 0 || len(e.Grant)+len(e.Withdraw) > 0 {
				kept = append(kept, e)
			}
		}
		step.By, step.Effects = replaced(step.By, old, fresh...), kept
	}
}
