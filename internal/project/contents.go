package project

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"syscall"
	"testing/fstest"

	"understudy/internal/base/diag"
)

// contents are files by their names in the project. Nil bytes stand for a file that is not there.
type contents map[string][]byte

func sameFile(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// differences lists the files that are not the same in both.
func (c contents) differences(other contents) (files []string) {
	for _, file := range sortedKeys(c.with(other)) {
		if !sameFile(c[file], other[file]) {
			files = append(files, file)
		}
	}
	return files
}

func (c contents) with(changes contents) contents {
	merged := copyOf(c)
	maps.Copy(merged, changes)
	return merged
}

func (c contents) only(files []string) contents {
	some := contents{}
	for _, file := range files {
		some[file] = c[file]
	}
	return some
}

// documentFolders gives the extensions of the files that an editor holds in memory, beside project.yaml.
var documentFolders = map[string][]string{scenesFolder: {".yaml", ".yml"}, takesFolder: {".csv"}, behavioursFolder: {".comb"},
	scriptsFolder: {".script"}, proceduresFolder: {".yaml"}, performancesFolder: {".csv"}}

func isDocument(file string) bool {
	return file == projectFile ||
		!isHidden(path.Base(file)) && slices.Contains(documentFolders[path.Dir(file)], strings.ToLower(path.Ext(file)))
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") }

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// readIfThere gives nil for a file that is not there, and for no other.
func (p *Project) readIfThere(file string) ([]byte, error) {
	data, err := p.read(file)
	switch {
	case isAbsent(err):
		return nil, nil
	case err != nil:
		return nil, err
	case data == nil:
		return []byte{}, nil
	}
	return data, nil
}

// readDocuments reads all the documents, and some other files too.
func (p *Project) readDocuments(others []string) (contents, error) {
	files := append([]string{projectFile}, others...)
	for folder := range documentFolders {
		entries, err := fs.ReadDir(p.files, folder)
		if err != nil && !isAbsent(err) {
			return nil, diag.FileError(p.cite(folder), err)
		}
		for _, entry := range entries {
			if file := path.Join(folder, entry.Name()); !entry.IsDir() && isDocument(file) {
				files = append(files, file)
			}
		}
	}
	read := contents{}
	for _, file := range files {
		if _, done := read[file]; done {
			continue
		}
		var err error
		if read[file], err = p.readIfThere(file); err != nil {
			return nil, err
		}
	}
	return read, nil
}

// An overlay is a folder whose documents, and any other files that were edited, come from memory.
type overlay struct {
	held   contents
	memory fstest.MapFS
	disk   fs.FS
}

func newOverlay(held contents, disk fs.FS) overlay {
	o := overlay{held: held, memory: fstest.MapFS{}, disk: disk}
	for file, data := range held {
		if data != nil {
			o.memory[file] = &fstest.MapFile{Data: data, Mode: 0o644}
		}
	}
	return o
}

// holds is true of backups too, so that no edit meets one: only a save makes them.
func (o overlay) holds(file string) bool {
	_, held := o.held[file]
	return held || isDocument(file) || strings.HasSuffix(file, backupEnding)
}

func (o overlay) Open(name string) (fs.File, error) {
	if !o.holds(name) {
		if file, err := o.disk.Open(name); !isAbsent(err) {
			return file, err
		}
	}
	return o.memory.Open(name)
}

func (o overlay) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := o.memory.ReadDir(folder)
	onDisk, diskErr := fs.ReadDir(o.disk, folder)
	if err != nil && diskErr != nil {
		return nil, err
	}
	for _, entry := range onDisk {
		if !o.holds(path.Join(folder, entry.Name())) {
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
