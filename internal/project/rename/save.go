package rename

import (
	"understudy/internal/project"
	"understudy/internal/project/editing"
)

// Save works out a rename and writes it, with no other save in between.
func Save(p *project.Project, rename project.Rename) (plan *Plan, err error) {
	err = editing.Change(p, func(now *project.Project, d *editing.Draft) error {
		if plan, err = Prepare(now, rename); err != nil {
			return err
		}
		return plan.Apply(d)
	})
	return plan, err
}
