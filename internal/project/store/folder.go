package store

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// A Folder is where a project's files are.
type Folder struct {
	Dir   string // empty if it is not on disk, and so cannot be saved
	Label string // what messages call it
	FS    fs.FS  // with any unsaved edits
}

// Root is the one way to the project's files on disk.
func (f Folder) Root() disk.Folder { return disk.Folder(f.Dir) }

// OnDisk is a folder on disk.
func OnDisk(dir string) Folder { return Folder{Dir: dir, Label: dir, FS: disk.Folder(dir)} }

// Cite is what a message calls one of the project's files.
func (f Folder) Cite(file string) string { return filepath.Join(f.Label, filepath.FromSlash(file)) }

// ReadIn reads a file of a project's folder, up to the limit for its format. Messages call it cited.
func ReadIn(files fs.FS, file, cited string) ([]byte, error) {
	return disk.ReadIn(files, file, cited, Largest(file))
}

// Read reads a file, up to the limit for its format.
func (f Folder) Read(file string) ([]byte, error) { return ReadIn(f.FS, file, f.Cite(file)) }

// List finds a folder's files by extension, in order of name. It skips the hidden files and locks that editors leave.
func (f Folder) List(folder string, extensions ...string) ([]string, error) {
	entries, err := fs.ReadDir(f.FS, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, diag.FileError(f.Cite(folder), err)
	}
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if !IsHidden(name) && !entry.IsDir() && slices.Contains(extensions, strings.ToLower(path.Ext(name))) {
			files = append(files, path.Join(folder, name))
		}
	}
	return files, nil
}

// Named is list with the name that each file stands for. A folder that cannot be read offers none.
func (f Folder) Named(folder string, extensions ...string) (files, names []string) {
	files, _ = f.List(folder, extensions...)
	for _, file := range files {
		names = append(names, Stem(file))
	}
	return files, names
}

// Write replaces one file, wholly or not at all.
func (f Folder) Write(file string, data []byte) error { return f.writeAll(Contents{file: data}) }

// writeAll replaces none of the files until the disk holds them all.
func (f Folder) writeAll(files Contents) error {
	if f.Dir == "" {
		return &diag.Error{File: f.Label, Cause: "this project is built in, so it cannot be changed",
			Remedy: `Make a copy of your own with "trainer new DIR --sample ` + f.Label + `".`}
	}
	for file, data := range files {
		if err := f.CheckSize(file, data); err != nil {
			return err
		}
	}
	return f.Root().WriteFiles(files)
}
