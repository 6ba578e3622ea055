package rename

import (
	"io/fs"
	"slices"
	"testing/fstest"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

// A draft is a project's folder, with edits that are only in memory. It reads as the folder will.
type draft struct {
	folder store.Folder // as it is before the rename
	files  []*file
}

func (d *draft) Open(name string) (fs.File, error) {
	if i := slices.IndexFunc(d.files, func(f *file) bool { return f.newName == name }); i >= 0 {
		return fstest.MapFS{name: {Data: d.files[i].bytes()}}.Open(name)
	}
	if slices.ContainsFunc(d.files, func(f *file) bool { return f.name == name }) {
		return nil, fs.ErrNotExist
	}
	return d.folder.FS.Open(name)
}

func (d *draft) ReadDir(folder string) ([]fs.DirEntry, error) { return fs.ReadDir(d.folder.FS, folder) }

func (d *draft) read(name string) ([]byte, error) { return store.ReadIn(d, name, d.folder.Cite(name)) }

// add brings a file into the draft.
func (d *draft) add(name string) (*file, error) {
	data, err := d.read(name)
	if err != nil {
		return nil, err
	}
	f, err := decode(name, d.folder.Cite(name), data)
	if err != nil {
		return nil, err
	}
	d.files = append(d.files, f)
	return f, nil
}

// documents brings in project.yaml, the scenes, the procedures and the requirements.
func (d *draft) documents() (files []*file, err error) {
	scenes, _ := d.folder.Named(store.ScenesFolder, ".yaml", ".yml")
	procedures, _ := d.folder.Named(store.ProceduresFolder, ".yaml")
	names := slices.Concat([]string{store.ProjectFile}, scenes, procedures, project.RequirementsFiles(d.folder.FS))
	for _, name := range names {
		f, err := d.add(name)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}

func (d *draft) changed() []*file {
	return slices.DeleteFunc(slices.Clone(d.files), func(f *file) bool { return f.text == f.before && f.newName == f.name })
}
