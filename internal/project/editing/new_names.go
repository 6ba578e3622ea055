package editing

// A project travels between systems, so a new name must be one that a folder can hold on each of them.
// A name that the project has already is never judged: it must go on opening and saving.

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
)

// Try reports what a draft would refuse of a change, and changes nothing.
func Try(p *project.Project, change func(*Draft) error) error {
	d := &Draft{project: p, changes: store.Contents{}}
	err := change(d)
	return cmp.Or(err, d.fault)
}

// checkNewNames judges the names that putting a file would bring. To respell a name, remove the old file first.
func (d *Draft) checkNewNames(file string, data []byte) error {
	switch {
	case data == nil:
		return nil
	case file == store.ProjectFile:
		return d.checkNewKinds(data)
	case slices.ContainsFunc(d.project.Kinds, func(kind *project.Kind) bool { return project.CombFile(kind.Name) == file }):
		return nil // its name was made with the kind
	}
	return d.checkNewPath(file)
}

// checkNewKinds judges a kind when it is made, since its behaviour will need a file of that name.
func (d *Draft) checkNewKinds(settings []byte) error {
	var file schema.Project
	doc, err := project.Decode(d.project.Folder.Cite(store.ProjectFile), settings, &file)
	if err != nil || doc.Fault != nil { // opening the project tells of that fault
		return err
	}
	kinds := schema.Names(file.Kinds)
	for _, kind := range kinds {
		if d.project.Kind(kind) != nil {
			continue
		}
		if err := cmp.Or(filename.CheckBeside(kind, kinds), d.checkNewPath(project.CombFile(kind))); err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) checkNewPath(file string) error {
	for ; file != "."; file = path.Dir(file) {
		if info, err := fs.Stat(d.project.Folder.FS, file); err == nil && info.Mode()&fs.ModeDevice == 0 {
			return nil
		}
		if err := filename.CheckBeside(path.Base(file), d.namesIn(path.Dir(file))); err != nil {
			return err
		}
	}
	return nil
}

// namesIn lists a folder with the changes so far.
func (d *Draft) namesIn(folder string) (names []string) {
	entries, _ := fs.ReadDir(d.project.Folder.FS, folder) // it may be new
	for _, entry := range entries {
		if _, changed := d.changes[path.Join(folder, entry.Name())]; !changed {
			names = append(names, entry.Name())
		}
	}
	prefix := strings.TrimPrefix(folder+"/", "./")
	for file, data := range d.changes {
		if below, inside := strings.CutPrefix(file, prefix); inside && data != nil {
			name, _, _ := strings.Cut(below, "/")
			names = append(names, name)
		}
	}
	return names
}
