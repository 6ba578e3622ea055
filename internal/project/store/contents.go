package store

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"syscall"

	"understudy/internal/base/diag"
)

// Contents are files by their names in the project. Nil bytes stand for a file that is not there.
type Contents map[string][]byte

// SameFile tells a file that is empty from one that is not there.
func SameFile(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// Differences lists the files that are not the same in both.
func (c Contents) Differences(other Contents) (files []string) {
	for _, file := range slices.Sorted(maps.Keys(c.With(other))) {
		if !SameFile(c[file], other[file]) {
			files = append(files, file)
		}
	}
	return files
}

// With copies the files, with some changed.
func (c Contents) With(changes Contents) Contents {
	merged := Contents{}
	maps.Copy(merged, c)
	maps.Copy(merged, changes)
	return merged
}

// Only copies some of the files.
func (c Contents) Only(files []string) Contents {
	some := Contents{}
	for _, file := range files {
		some[file] = c[file]
	}
	return some
}

// IsAbsent reports whether an error says that a file is not there.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// ReadIfThere gives nil for a file that is not there, and for no other.
func (f Folder) ReadIfThere(file string) ([]byte, error) {
	data, err := f.Read(file)
	switch {
	case IsAbsent(err):
		return nil, nil
	case err != nil:
		return nil, err
	case data == nil:
		return []byte{}, nil
	}
	return data, nil
}

// ReadDocuments reads all the documents, and some other files too.
func (f Folder) ReadDocuments(others []string) (Contents, error) {
	files := append([]string{ProjectFile}, others...)
	for folder := range DocumentFolders {
		entries, err := fs.ReadDir(f.FS, folder)
		if err != nil && !IsAbsent(err) {
			return nil, diag.FileError(f.Cite(folder), err)
		}
		for _, entry := range entries {
			if file := path.Join(folder, entry.Name()); !entry.IsDir() && IsDocument(file) {
				files = append(files, file)
			}
		}
	}
	read := Contents{}
	for _, file := range files {
		if _, done := read[file]; done {
			continue
		}
		var err error
		if read[file], err = f.ReadIfThere(file); err != nil {
			return nil, err
		}
	}
	return read, nil
}
