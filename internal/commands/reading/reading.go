package reading

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/scene/tracks"
)

// A Reader gives takes under the names that their project has today, spelt as the project and the comb spell them.
type Reader struct {
	// Movement has lessons count as moved freely, whatever their notes say.
	Movement bool

	Project *project.Project    // whose names hold; if nil, that of the first take that lies in one
	Names   inventory.Inventory // further spellings that hold

	comb   *combs.Comb
	warn   func(warnings []string)
	around map[string]*project.Project // by folder
}

// For returns a reader of takes that are used with a comb, which may be nil, and with some files, such as the comb's.
// The first of those that lies in a project gives the reader its project.
func For(comb *combs.Comb, warn func(warnings []string), files ...string) (*Reader, error) {
	r := &Reader{comb: comb, warn: warn, around: map[string]*project.Project{}}
	if comb != nil {
		r.Names.AddComb(comb)
	}
	return r, r.findProject(files)
}

func (r *Reader) findProject(files []string) (err error) {
	for _, file := range files {
		if r.Project == nil && file != "" && err == nil {
			r.Project, err = r.ProjectAround(file)
		}
	}
	return err
}

// ProjectAround returns the project that a file lies in, or nil.
func (r *Reader) ProjectAround(file string) (p *project.Project, err error) {
	folder := project.FolderAround(file)
	if folder != "" && r.around[folder] == nil {
		if p, err = project.OpenForTakes(folder); err != nil {
			return nil, err
		}
		r.around[folder] = p
	}
	return r.around[folder], nil
}

// Take reads one file.
func (r *Reader) Take(file string) (*scene.Take, error) {
	takes, err := r.read([]string{file})
	if err != nil {
		return nil, err
	}
	return takes[0], nil
}

// Takes reads files, and the takes in folders. One that is named twice is read once.
func (r *Reader) Takes(paths []string) ([]*scene.Take, error) {
	var files []string
	for _, path := range paths {
		found, err := r.filesAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if !slices.ContainsFunc(files, func(other string) bool { return filepath.Clean(other) == filepath.Clean(file) }) {
				files = append(files, file)
			}
		}
	}
	return r.read(files)
}

func (r *Reader) filesAt(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // reading it tells why it cannot be read
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, diag.FileError(path, err)
	}
	var others []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case project.IsAside(name):
		case !entry.IsDir() && slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, filepath.Join(path, name))
		default:
			others = append(others, name)
		}
	}
	if files == nil {
		return nil, &diag.Error{File: path, Cause: "this folder holds no .csv file",
			Remedy: "Name takes, or a folder of them, such as a project's takes."}
	}
	if others != nil {
		r.warnf("%s: passed over %s, as only a folder's .csv and .tsv files are read. Name any other take itself.",
			path, prose.FirstFew(others, 5))
	}
	return files, nil
}

func (r *Reader) read(files []string) ([]*scene.Take, error) {
	if err := r.findProject(files); err != nil {
		return nil, err
	}
	takes := make([]*scene.Take, len(files))
	for i, file := range files {
		var err error
		if takes[i], err = r.load(file); err != nil {
			return nil, err
		}
	}
	return r.Agreeing(takes), nil
}

// load applies the renames of the take's own project, and then those of the reader's that it has not been through.
func (r *Reader) load(file string) (*scene.Take, error) {
	home, err := r.ProjectAround(file)
	switch {
	case err != nil:
		return nil, err
	case r.Project == nil:
		return tracks.Load(file)
	}
	take, err := cmp.Or(home, r.Project).Takes.Load(file)
	if err != nil || home == nil || home == r.Project {
		return take, err
	}
	return r.Project.Takes.UpToDate(take), nil
}

// Agreeing spells takes that have been read as all before them were, and tells of their remarks.
func (r *Reader) Agreeing(takes []*scene.Take) []*scene.Take {
	if r.Project != nil {
		r.Names.Supplement(r.Project.Names())
	}
	takes = r.Names.Respell(takes)
	r.warn(inventory.Remarks(takes))
	return takes
}

func (r *Reader) warnf(format string, args ...any) { r.warn([]string{fmt.Sprintf(format, args...)}) }
