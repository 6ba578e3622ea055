// Package output writes the files that a user names, such as that of -o, and holds the one rule of what they may replace:
//
//   - An output never takes the place of an input, a link, a file of another sort, or one of a later format.
//   - It replaces a picture or a report that Understudy made, and that nobody has changed since.
//   - Anything else that is in its way is kept beside it as a numbered .bak, and the user is told.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/store"
)

// A File is one that is to be written.
type File struct {
	Path   string
	Sort   Sort
	Others []string          // the paths that the same command reads, or writes something else to
	Tell   func(news string) // hears where the old file has gone
}

// Check refuses what Write would, so that a command can do so before its work. A File with no path is not asked for, and passes.
func (f File) Check() error {
	if f.Path == "" {
		return nil
	}
	_, err := f.inTheWay()
	return err
}

// Write writes the file, wholly or not at all.
func (f File) Write(data []byte) error {
	old, err := f.inTheWay()
	if err != nil {
		return err
	}
	if f.isStream() {
		return f.stream(data)
	}
	data = sealed(f.Sort, data)
	if old.whole && bytes.Equal(old.data, data) {
		return nil
	}
	folder, name := disk.FolderOf(f.Path)
	isOurs := old.whole && isSealed(f.Sort, old.data)
	kept, err := folder.WriteFile(name, data, disk.Writing{KeepOld: old.size > 0 && !isOurs, Private: f.Sort == Credentials})
	if err != nil {
		fault := diag.FileError(f.Path, err)
		if fault.File == folder.Path(name) {
			fault.File = f.Path // as the user wrote it
		}
		return fault
	}
	if kept != "" && f.Tell != nil {
		f.Tell(fmt.Sprintf("%s was there already, and is kept as %s.", f.Path, f.Path+strings.TrimPrefix(kept, name)))
	}
	return nil
}

// An oldFile is what lies at an output's path. Its zero value is no file.
type oldFile struct {
	size  int64
	data  []byte
	whole bool // data is all of it
}

func (f File) inTheWay() (oldFile, error) {
	for _, other := range f.Others {
		if !f.isStream() && samePlace(f.Path, other) {
			return oldFile{}, f.refusal("the command uses this file for something else too, and it would be replaced")
		}
	}
	if f.isStream() {
		return oldFile{}, nil
	}
	folder, name := disk.FolderOf(f.Path)
	info, err := folder.Lstat(name)
	there := err == nil
	if sort := sortAt(f.Path, there); sort != "" && sort != f.Sort {
		return oldFile{}, f.refusal(fmt.Sprintf("this names %s, which would be replaced by %s", sort, f.Sort))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := folder.Stat(path.Dir(name)); err != nil {
			return oldFile{}, diag.FileError(f.Path, err)
		}
		return oldFile{}, nil
	case err != nil:
		return oldFile{}, diag.FileError(f.Path, err)
	case info.IsDir():
		return oldFile{}, diag.FileError(f.Path, syscall.EISDIR)
	case info.Mode()&fs.ModeSymlink != 0:
		return oldFile{}, &diag.Error{File: f.Path, Cause: "this is a link, and nothing is written through one",
			Remedy: "Name the file that it leads to, or remove the link."}
	}
	data, unread := folder.ReadFileUpTo(name, store.Largest(name)) // one that cannot be read can still be kept
	return oldFile{info.Size(), data, unread == nil}, store.CheckNotNewer(f.Path, data)
}

func (f File) refusal(cause string) error {
	return &diag.Error{File: f.Path, Cause: cause, Remedy: "Give the output a name of its own. Nothing was written."}
}

// isStream is true of a pipe or a device, such as /dev/stdout, which is written to and not replaced. A project has none.
func (f File) isStream() bool {
	if _, _, inProject := disk.ProjectOf(f.Path); inProject {
		return false
	}
	if strings.HasPrefix(f.Path, "/dev/std") || strings.HasPrefix(f.Path, "/dev/fd/") { // links, which may lead to a file
		return true
	}
	info, err := os.Lstat(f.Path)
	return err == nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0
}

func (f File) stream(data []byte) error {
	file, err := os.OpenFile(f.Path, os.O_WRONLY|os.O_APPEND, 0)
	if err == nil {
		_, err = file.Write(data)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return diag.FileError(f.Path, err)
	}
	return nil
}

func samePlace(one, other string) bool {
	one, other = disk.StoredPath(one), disk.StoredPath(other)
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	if errA == nil && errB == nil {
		return os.SameFile(a, b)
	}
	return disk.Resolve(one) == disk.Resolve(other)
}

// MakeFolder makes a folder for outputs, unless a link would lead it out of a project.
func MakeFolder(dir string) error {
	folder, name := disk.FolderOf(filepath.Join(dir, "any"))
	return folder.MakeFolder(path.Dir(name))
}
