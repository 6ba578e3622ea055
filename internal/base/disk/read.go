package disk

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"understudy/internal/base/diag"
)

// ReadFile reads the file at path, unless it holds more than limit bytes. In a project, it does so as the project's [Folder] would.
func ReadFile(path string, limit int64) ([]byte, error) {
	stored := StoredPath(path)
	if project, name, found := ProjectOf(stored); found {
		return ReadIn(project, name, path, limit)
	}
	file, err := os.Open(stored)
	if err != nil {
		return nil, diag.FileError(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(path, file, limit)
}

// ReadNamedBy is ReadFile for a path that stands in the file at origin. If that lies in a project, so must this.
func ReadNamedBy(origin, path string, limit int64) ([]byte, error) {
	project, _, found := ProjectOf(origin)
	if !found {
		return ReadFile(path, limit)
	}
	absolute, _ := filepath.Abs(path) // origin's could be found
	name, err := filepath.Rel(string(project), absolute)
	if err != nil {
		return nil, diag.FileError(path, err)
	}
	return ReadIn(project, filepath.ToSlash(name), path, limit)
}

// ReadIn reads one of a folder's files, unless it holds more than limit bytes. Messages call it cited.
func ReadIn(files fs.FS, name, cited string, limit int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, diag.FileError(cited, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(cited, file, limit)
}

// Read reads source to its end, unless it holds more than limit bytes or has no end. Messages call it name.
func Read(name string, source io.Reader, limit int64) ([]byte, error) {
	const usualPiece = 64 << 10
	next := int64(usualPiece)
	if file, ok := source.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > limit {
				return nil, tooLarge(name, limit)
			}
			next = info.Size() + 1 // so that its end is found too
		}
	}
	// One buffer that doubled would take four times the limit to refuse a source that has no end.
	var pieces [][]byte
	for total := int64(0); total <= limit; next = usualPiece {
		piece := bytes.NewBuffer(make([]byte, 0, next+bytes.MinRead))
		count, err := piece.ReadFrom(io.LimitReader(source, next))
		pieces, total = append(pieces, piece.Bytes()), total+count
		switch {
		case err != nil:
			return nil, diag.FileError(name, err)
		case count == next || total > limit:
		case len(pieces) == 1:
			return pieces[0], nil
		default:
			return bytes.Join(pieces, nil), nil
		}
	}
	return nil, tooLarge(name, limit)
}

func tooLarge(name string, limit int64) *diag.Error {
	return &diag.Error{File: name, Cause: fmt.Sprintf("this file is larger than %g MB, the limit for its format", float64(limit)/(1<<20)),
		Remedy: "Check that it is the file that you meant. If it is, split it or remove what is not needed."}
}
