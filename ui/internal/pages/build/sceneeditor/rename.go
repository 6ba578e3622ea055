package sceneeditor

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/rename"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

// renameField changes the name of a kind, or of an owner's action or variable, wherever the project speaks of it.
func (e *Editor) renameField(label string, sort xstl.Sort, owner, name string) form.Field {
	return form.Text(label, name, func(to string) error {
		var notes []string
		renaming := func(d *editing.Draft) error {
			plan, err := rename.Prepare(e.project, project.Rename{Sort: sort, From: name, To: to, Of: owner})
			if err != nil {
				return err
			}
			notes = plan.Notes
			return plan.Apply(d)
		}
		return e.commitThen(func() {
			if sort == xstl.KindName {
				e.choose(selection{kind: to})
			} else {
				e.opened = form.Opened(fmt.Sprint(sort, " ", to))
			}
			e.news = strings.Join(notes, " ")
		}, "Rename "+name, renaming)
	})
}

// renameAllFields offer to rename an action or a variable in every kind, if another has it too.
func (e *Editor) renameAllFields(sort xstl.Sort, owner, name string) []form.Field {
	if !slices.ContainsFunc(e.project.Kinds, func(k *project.Kind) bool { return k.Name != owner && e.project.Has(k.Name, sort, name) }) {
		return nil
	}
	return []form.Field{e.renameField("Name in every kind", sort, "", name)}
}
