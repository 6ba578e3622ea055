package project

import (
	"slices"
	"testing/fstest"
)

// AddRequirement appends one to a draft of the project, unless it cannot be read back or has a slip in a name.
func (p *Project) AddRequirement(d *Draft, requirement Fields) error {
	file, _, err := p.requirementsFile()
	if err != nil {
		return err
	}
	if _, err := d.ReadFile(file); isAbsent(err) {
		if err := d.PutFile(file, []byte("format: 1\n")); err != nil {
			return err
		}
	}
	if err := d.Append(file, requirement, "requirements"); err != nil {
		return err
	}
	text, err := d.ReadFile(file)
	if err != nil {
		return err
	}
	changed := *p
	changed.files = fstest.MapFS{file: {Data: text}}
	all, err := changed.Requirements()
	if err != nil {
		return err
	}
	_, err = p.Misnamed(&all[len(all)-1], nil)
	return err
}

// RemoveRequirement takes out the one of that name, if the file has it.
func (d *Draft) RemoveRequirement(name string) error {
	file, _, err := d.project.requirementsFile()
	if err != nil {
		return d.fail(err)
	}
	var listed []map[string]any
	d.Get(file, &listed, "requirements")
	if at := slices.IndexFunc(listed, func(r map[string]any) bool { return r["name"] == name }); at >= 0 {
		return d.Delete(file, "requirements", at)
	}
	return nil
}
