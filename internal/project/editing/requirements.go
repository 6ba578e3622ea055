package editing

import (
	"slices"
	"testing/fstest"

	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
)

// AddRequirement appends one, unless it cannot be read back or has a slip in a name.
func (d *Draft) AddRequirement(requirement *schema.Requirement) error {
	file, _, err := d.project.RequirementsFile()
	if err != nil {
		return d.fail(err)
	}
	if _, err := d.ReadFile(file); store.IsAbsent(err) {
		_ = d.PutFile(file, yamlfile.Format(&schema.Requirements{Format: schema.Version})) // the draft keeps the fault
	}
	if err := editFile(d, file, func(all *schema.Requirements) { all.List = append(all.List, requirement) }); err != nil {
		return err
	}
	changed := *d.project
	changed.Folder.FS = fstest.MapFS{file: {Data: d.changes[file]}}
	all, err := changed.Requirements()
	if err != nil {
		return err
	}
	_, err = d.project.Misnamed(&all[len(all)-1], nil)
	return err
}

// RemoveRequirement takes out the one of that name, if the file has it.
func (d *Draft) RemoveRequirement(name string) error {
	file, _, err := d.project.RequirementsFile()
	if err != nil {
		return d.fail(err)
	}
	return editFile(d, file, func(all *schema.Requirements) {
		if at := slices.IndexFunc(all.List, func(r *schema.Requirement) bool { return r.Name == name }); at >= 0 {
			all.List = slices.Delete(all.List, at, at+1)
		}
	})
}
