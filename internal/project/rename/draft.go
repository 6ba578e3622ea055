package rename

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

// A draft is a project's folder, with edits that are only in memory. It reads as the folder will.
type draft struct {
	fs.FS
	dir   string
	files []*file
}

func (d *draft) cite(name string) string { return filepath.Join(d.dir, filepath.FromSlash(name)) }

func (d *draft) Open(name string) (fs.File, error) {
	if i := slices.IndexFunc(d.files, func(f *file) bool { return f.newName == name }); i >= 0 {
		return fstest.MapFS{name: {Data: d.files[i].bytes()}}.Open(name)
	}
	if slices.ContainsFunc(d.files, func(f *file) bool { return f.name == name }) {
		return nil, fs.ErrNotExist
	}
	return d.FS.Open(name)
}

func (d *draft) ReadDir(folder string) ([]fs.DirEntry, error) { return fs.ReadDir(d.FS, folder) }

func (d *draft) read(name string) ([]byte, error) { return store.ReadIn(d, name, d.cite(name)) }

// add brings a file into the draft.
func (d *draft) add(name string) (*file, error) {
	data, err := d.read(name)
	if err != nil {
		return nil, err
	}
	f, err := decode(name, d.cite(name), data)
	if err != nil {
		return nil, err
	}
	d.files = append(d.files, f)
	return f, nil
}

// documents brings in project.yaml, the scenes, the procedures and the requirements.
func (d *draft) documents() (files []*file, err error) {
	names := slices.Concat([]string{store.ProjectFile}, d.list(store.ScenesFolder, ".yaml", ".yml"), d.list(store.ProceduresFolder, ".yaml"))
	names = append(names, project.RequirementsFiles(d.FS)...)
	for _, name := range names {
		f, err := d.add(name)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}

// list finds a folder's files by their endings, as the project does.
func (d *draft) list(folder string, endings ...string) (names []string) {
	entries, _ := fs.ReadDir(d.FS, folder) // the project has opened, so the folder is readable or not needed
	for _, entry := range entries {
		name := entry.Name()
		wanted := slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
		if wanted && !entry.IsDir() && !store.IsHidden(name) {
			names = append(names, path.Join(folder, name))
		}
	}
	return names
}

func (d *draft) changed() []*file {
	return slices.DeleteFunc(slices.Clone(d.files), func(f *file) bool { return f.text == f.before && f.newName == f.name })
}
