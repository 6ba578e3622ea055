package bench

import (
	"understudy/internal/project"
	"understudy/internal/project/rename"
	"understudy/xstl"
)

// rename changes a name throughout the project.
func (b *Bench) rename(sort xstl.Sort, from, to string, then func()) error {
	return b.editThen(then, "Rename "+from, func(d *project.Draft) error {
		plan, err := rename.Prepare(b.project, project.Rename{Sort: sort, From: from, To: to})
		if err != nil {
			return err
		}
		return plan.Apply(d)
	})
}
