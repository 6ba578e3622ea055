package project

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/project/setting"
	"understudy/internal/project/store"
	"understudy/samples"
)

//go:embed empty bare
var templates embed.FS

// OpenSample reads one of the built-in samples. To change it, Create a copy.
func OpenSample(name string) (*Project, error) {
	files, err := sampleFiles(name)
	if err != nil {
		return nil, err
	}
	return OpenFS(files, name)
}

// Create makes a project in dir and opens it: a copy of a sample or, if sample is empty,
// one scene that is ready to teach. It writes nothing if any of the files is there already.
func Create(dir, sample string) (*Project, error) {
	files, err := fs.Sub(templates, "empty")
	if sample != "" {
		files, err = sampleFiles(sample)
	}
	if err != nil {
		return nil, err
	}
	return create(dir, files)
}

// CreateBare makes the least that opens, for a designer who builds the rest in the window.
func CreateBare(dir string) (*Project, error) {
	files, err := fs.Sub(templates, "bare")
	if err != nil {
		return nil, err
	}
	return create(dir, files)
}

// OpenStart reads the starting point of a setting, which may be any text. To change it, make a copy with CreateFor.
func OpenStart(s setting.Setting) (*Project, error) {
	if names := setting.Names(); !slices.Contains(names, string(s)) {
		return nil, &diag.Error{Cause: fmt.Sprintf("there is no starting point %q", s),
			Remedy: prose.Suggest(string(s), names, "Use one of: "+strings.Join(names, ", ")+".")}
	}
	files, err := s.Files()
	if err != nil {
		return nil, err
	}
	return OpenFS(files, string(s))
}

// CreateFor makes a project from the starting point of a setting.
func CreateFor(dir string, s setting.Setting) (*Project, error) {
	start, err := OpenStart(s)
	if err != nil {
		return nil, err
	}
	return create(dir, start.Folder.FS)
}

// CreateUntaught copies a sample's kinds and scenes, without its takes and behaviours.
func CreateUntaught(dir, sample string) (*Project, error) {
	p, err := OpenSample(sample)
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{}
	err = fs.WalkDir(p.Folder.FS, ".", func(file string, entry fs.DirEntry, err error) error {
		if file == store.TakesFolder || file == store.BehavioursFolder {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() {
			files[file] = &fstest.MapFile{}
			files[file].Data, err = p.Folder.Read(file)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return create(dir, files)
}

// Exists reports whether a folder holds a project, sound or not.
func Exists(dir string) bool {
	_, err := disk.Folder(dir).Lstat(store.ProjectFile)
	return err == nil
}

func create(dir string, files fs.FS) (*Project, error) {
	if dir == "" {
		return nil, &diag.Error{Cause: "the project's folder has no name", Remedy: "Give it one, such as my-project."}
	}
	copies, err := copiesIn(dir, files)
	if err != nil {
		return nil, err
	}
	if err := disk.Folder(dir).WriteFiles(copies); err != nil {
		return nil, err
	}
	return Open(dir)
}

// copiesIn gives the files by their names, unless one of those is taken in a folder.
func copiesIn(dir string, files fs.FS) (map[string][]byte, error) {
	copies := map[string][]byte{}
	return copies, fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := filepath.Join(dir, filepath.FromSlash(file))
		switch existing, err := disk.Folder(dir).Stat(file); {
		case err == nil && (!entry.IsDir() || !existing.IsDir()):
			return &diag.Error{File: name, Cause: "this file exists already, so no project was created", Remedy: "Choose a new or empty folder."}
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return diag.FileError(name, err)
		}
		if !entry.IsDir() {
			copies[file], err = store.ReadIn(files, file, name)
		}
		return err
	})
}

func sampleFiles(name string) (fs.FS, error) {
	if files := samples.Files(name); files != nil {
		return files, nil
	}
	return nil, &diag.Error{Cause: fmt.Sprintf("there is no sample %q", name),
		Remedy: prose.Suggest(name, samples.Names(), "Use one of: "+strings.Join(samples.Names(), ", ")+".")}
}
