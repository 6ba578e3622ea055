package project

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

// root is the one way to the project's files on disk.
func (p *Project) root() disk.Folder { return disk.Folder(p.Dir) }

// unread stands for a folder whose files have not been read.
func unread(dir string) *Project { return &Project{Dir: dir, label: dir, files: disk.Folder(dir)} }

// cite is what a message calls one of the project's files.
func (p *Project) cite(file string) string { return filepath.Join(p.label, filepath.FromSlash(file)) }

// Files is the project's folder, with any unsaved edits.
func (p *Project) Files() fs.FS { return p.files }

// ReadIn reads a file of a project's folder, up to the limit for its format. Messages call it cited.
func ReadIn(files fs.FS, file, cited string) ([]byte, error) {
	return disk.ReadIn(files, file, cited, Largest(file))
}

func (p *Project) read(file string) ([]byte, error) { return ReadIn(p.files, file, p.cite(file)) }

// list finds a folder's files by extension, in order of name. It skips the hidden files and locks that editors leave.
func (p *Project) list(folder string, extensions ...string) ([]string, error) {
	entries, err := fs.ReadDir(p.files, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, diag.FileError(p.cite(folder), err)
	}
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if !isHidden(name) && !entry.IsDir() && slices.Contains(extensions, strings.ToLower(path.Ext(name))) {
			files = append(files, path.Join(folder, name))
		}
	}
	return files, nil
}

// named is list with the name that each file stands for. A folder that cannot be read offers none.
func (p *Project) named(folder string, extensions ...string) (files, names []string) {
	files, _ = p.list(folder, extensions...)
	for _, file := range files {
		names = append(names, stem(file))
	}
	return files, names
}

func (p *Project) write(file string, data []byte) error { return p.writeAll(contents{file: data}) }

// writeAll replaces none of the files until the disk holds them all.
func (p *Project) writeAll(files contents) error {
	if p.Dir == "" {
		return &diag.Error{File: p.label, Cause: "this project is built in, so it cannot be changed",
			Remedy: `Make a copy of your own with "trainer new DIR --sample ` + p.label + `".`}
	}
	for file, data := range files {
		if err := p.checkSize(file, data); err != nil {
			return err
		}
	}
	return p.root().WriteFiles(files)
}
