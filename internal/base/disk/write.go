package disk

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"understudy/internal/base/diag"
)

// A Writing is how a file is written.
type Writing struct {
	KeepOld bool // the old file gets the first free name such as car.comb.1.bak
	Private bool // only its owner can read the new one
}

// WriteFile replaces a file with data, wholly or not at all, and names the old file if it kept that. Its folder must exist.
// An old file's permissions stay, and a new one is as readable as its folder.
func (f Folder) WriteFile(name string, data []byte, how Writing) (kept string, err error) {
	b := batch{folder: f, private: how.Private}
	defer b.clear()
	if err := b.stage(name, data); err != nil {
		return "", diag.FileError(f.Path(name), err)
	}
	if !how.KeepOld {
		return "", b.commit()
	}
	if kept, err = f.setAside(name); err != nil {
		return "", diag.FileError(f.Path(name), err)
	}
	if err := b.commit(); err != nil {
		return "", errors.Join(err, f.Rename(kept, name))
	}
	return kept, nil
}

func (f Folder) setAside(name string) (string, error) {
	for number := 1; ; number++ {
		aside := fmt.Sprintf("%s.%d.bak", name, number)
		holder, err := f.Create(aside) // an empty file holds the name against another program that is doing the same
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_ = holder.Close()
		if err = patiently(func() error { return f.Rename(name, aside) }); err != nil {
			_ = f.Remove(aside)
		}
		return aside, err
	}
}

// MakeFolder makes one of the folder's folders, with those that it lies in.
func (f Folder) MakeFolder(name string) error {
	b := batch{folder: f}
	defer b.clear()
	if err := b.makeFolder(name); err != nil {
		return diag.FileError(f.Path(name), err)
	}
	return b.commit()
}

// WriteFiles is WriteFile for several files by their names. It makes their folders, and this one.
// It replaces none until the disk holds them all.
func (f Folder) WriteFiles(files map[string][]byte) error {
	b := batch{folder: f}
	defer b.clear()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := b.makeFolder(path.Dir(name)); err != nil {
			return diag.FileError(f.Path(path.Dir(name)), err)
		}
		if err := b.stage(name, files[name]); err != nil {
			return diag.FileError(f.Path(name), err)
		}
	}
	return b.commit()
}

// A batch holds new texts in hidden files, each beside the one whose place it will take.
type batch struct {
	folder  Folder
	private bool
	staged  []stagedFile
	undo    []func() error // removes what was made, unless the batch is committed
}

type stagedFile struct{ name, target, hidden string }

func (b *batch) makeOuterFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := b.makeOuterFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	b.undo = append(b.undo, func() error { return os.Remove(dir) })
	return os.MkdirAll(dir, 0o777)
}

func (b *batch) makeFolder(name string) error {
	if name == "." {
		return b.makeOuterFolder(filepath.Clean(string(b.folder)))
	}
	if _, err := b.folder.Stat(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := b.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	b.undo = append(b.undo, func() error { return b.folder.Remove(name) })
	return b.folder.at(name, func(root *os.Root, target string) error { return root.MkdirAll(target, 0o777) })
}

func (b *batch) stage(name string, data []byte) error {
	return b.folder.at(name, func(root *os.Root, target string) error {
		permissions, err := permissionsFor(root, target)
		if err != nil {
			return err
		}
		if b.private {
			permissions = 0o600
		}
		hidden := path.Join(path.Dir(target), hiddenPrefix(target)+rand.Text()[:10])
		file, err := root.OpenFile(hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		b.undo = append(b.undo, func() error { return b.folder.Remove(hidden) })
		b.staged = append(b.staged, stagedFile{name, target, hidden})
		_ = file.Chmod(permissions) // some file systems have no permissions
		_, err = file.Write(data)
		return errors.Join(err, file.Sync(), file.Close())
	})
}

func hiddenPrefix(name string) string { return "." + path.Base(name) + "-" }

var hiddenSuffix = regexp.MustCompile(`^([0-9]{4,}|[A-Z2-7]{10})$`)

// RemoveHalfWritten removes what a write of a file left behind when its program was stopped.
func (f Folder) RemoveHalfWritten(name string) {
	entries, _ := fs.ReadDir(f, path.Dir(name)) // the folder may not have been made
	for _, entry := range entries {
		if suffix, found := strings.CutPrefix(entry.Name(), hiddenPrefix(name)); found && hiddenSuffix.MatchString(suffix) {
			_ = f.Remove(path.Join(path.Dir(name), entry.Name())) // nothing reads it
		}
	}
}

func permissionsFor(root *os.Root, name string) (fs.FileMode, error) {
	switch old, err := root.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
		folder, err := root.Stat(path.Dir(name))
		if err != nil {
			return 0, err
		}
		return 0o600 | folder.Mode().Perm()&0o044, nil
	case err != nil:
		return 0, err
	case old.IsDir():
		return 0, syscall.EISDIR
	case !old.Mode().IsRegular():
		return 0, notAFile(Folder(root.Name()).Path(name))
	case old.Mode().Perm()&0o200 == 0: // renaming would go round the protection
		return 0, fs.ErrPermission
	default:
		return old.Mode().Perm(), nil
	}
}

func (b *batch) commit() error {
	for _, file := range b.staged {
		if err := patiently(func() error { return b.folder.Rename(file.hidden, file.target) }); err != nil {
			return diag.FileError(b.folder.Path(file.name), err)
		}
	}
	b.undo = nil
	return nil
}

// patiently tries for two seconds on Windows, which refuses to rename while anything, such as a virus scanner, reads the file.
func patiently(rename func() error) error {
	err := rename()
	for tries := 0; err != nil && runtime.GOOS == "windows" && tries < 40; tries++ {
		time.Sleep(50 * time.Millisecond)
		err = rename()
	}
	return err
}

func (b *batch) clear() {
	for _, undo := range slices.Backward(b.undo) {
		_ = undo() // a folder stays if something else has been put in it
	}
}
