package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"understudy/internal/base/diag"
)

// A Folder is the path of a folder that may have come from anyone. Nothing that is done through it reaches outside it.
//
// Its methods take names with forward slashes, as an [fs.FS] does. They follow a link only from one visible name to another
// with the same ending, so that a link can neither hand out a key nor write to the hooks of a repository that lie within.
type Folder string

// ProjectOf finds the project in which a path lies, and the path's name in it.
func ProjectOf(file string) (project Folder, name string, found bool) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return "", "", false
	}
	for dir := filepath.Dir(absolute); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "project.yaml")) && exists(filepath.Join(dir, "scenes")) {
			name, _ = filepath.Rel(dir, absolute) // it is a parent
			return Folder(dir), filepath.ToSlash(name), true
		}
	}
	return "", "", false
}

// FolderOf gives the folder that confines a path: its project or, outside any, its parent.
func FolderOf(file string) (folder Folder, name string) {
	if project, name, found := ProjectOf(file); found {
		return project, name
	}
	return Folder(filepath.Dir(file)), filepath.Base(file)
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// Path is what a message calls one of the folder's files. It is not for opening the file.
func (f Folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Resolve follows the links in as much of a path as exists.
func Resolve(file string) string {
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	if linked, err := filepath.EvalSymlinks(file); err == nil {
		return linked
	}
	if parent := filepath.Dir(file); parent != file {
		return filepath.Join(Resolve(parent), filepath.Base(file))
	}
	return file
}

// follow gives the name to which links lead, if they may be followed. It is [os.Root] that holds should they change meanwhile.
func (f Folder) follow(name string) (string, error) {
	if !fs.ValidPath(name) {
		return "", &diag.Error{File: f.Path(name), Cause: "this lies outside the folder " + string(f), Remedy: "Copy it into that folder."}
	}
	name = f.stored(name)
	relative, err := filepath.Rel(Resolve(string(f)), Resolve(f.Path(name)))
	target := filepath.ToSlash(relative)
	switch {
	case err != nil || !filepath.IsLocal(relative):
		return "", f.badLink(name, "a link on this path leads out of the folder "+string(f))
	case strings.EqualFold(target, name):
	case hasHiddenPart(name) || hasHiddenPart(target) || !strings.EqualFold(path.Ext(name), path.Ext(target)):
		return "", f.badLink(name, "a link on this path leads to "+target+", which is another sort of file")
	}
	return target, nil
}

func hasHiddenPart(name string) bool { return name != "." && strings.Contains("/"+name, "/.") }

func (f Folder) badLink(name, cause string) error {
	return &diag.Error{File: f.Path(name), Cause: cause, Remedy: "Remove the link. If you need what it leads to, put a copy in its place."}
}

// at does something with the file to which a name leads. The root is opened each time, as git may replace the folder.
func (f Folder) at(name string, do func(root *os.Root, target string) error) error {
	target, err := f.follow(name)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(cmp.Or(string(f), "."))
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }() // it holds nothing to write
	if info, err := root.Lstat(target); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return f.badLink(name, "this link leads to no file")
	}
	return do(root, target)
}

// atEntry is at for a name that stands for the link itself, if it is one.
func (f Folder) atEntry(name string, do func(root *os.Root, entry string) error) error {
	name = f.stored(name)
	return f.at(path.Dir(name), func(root *os.Root, parent string) error { return do(root, path.Join(parent, path.Base(name))) })
}

// Open opens a file or a folder to read. It refuses a pipe or a device, on which reading could wait for ever.
func (f Folder) Open(name string) (file fs.File, err error) {
	err = f.at(name, func(root *os.Root, target string) error {
		if info, err := root.Stat(target); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return notAFile(f.Path(name))
		}
		file, err = root.FS().Open(target)
		return err
	})
	return file, err
}

func notAFile(name string) error {
	return &diag.Error{File: name, Cause: "this is a pipe or a device, where a file is needed", Remedy: "Remove it."}
}

// ReadFileUpTo reads a file, unless it holds more than limit bytes.
func (f Folder) ReadFileUpTo(name string, limit int64) ([]byte, error) {
	return ReadIn(f, name, f.Path(name), limit)
}

// Stat describes the file to which a name leads.
func (f Folder) Stat(name string) (info fs.FileInfo, err error) {
	err = f.at(name, func(root *os.Root, target string) error {
		info, err = root.Stat(target)
		return err
	})
	return info, err
}

// Lstat describes a file, or a link itself.
func (f Folder) Lstat(name string) (info fs.FileInfo, err error) {
	err = f.atEntry(name, func(root *os.Root, entry string) error {
		info, err = root.Lstat(entry)
		return err
	})
	return info, err
}

// ReadLink completes [fs.ReadLinkFS], without which [fs.Lstat] would follow links.
func (f Folder) ReadLink(name string) (target string, err error) {
	err = f.atEntry(name, func(root *os.Root, entry string) error {
		target, err = root.Readlink(entry)
		return err
	})
	return target, err
}

// Remove removes a file, a link or an empty folder.
func (f Folder) Remove(name string) error { return f.atEntry(name, (*os.Root).Remove) }

// RemoveAll removes a file, a link, or a folder with all that it holds.
func (f Folder) RemoveAll(name string) error { return f.atEntry(name, (*os.Root).RemoveAll) }

// Rename gives a file or a folder another name, and makes the folder for that.
func (f Folder) Rename(from, to string) error {
	return f.atEntry(from, func(root *os.Root, old string) error {
		return f.atEntry(to, func(_ *os.Root, entry string) error {
			if err := root.MkdirAll(path.Dir(entry), 0o777); err != nil {
				return err
			}
			return root.Rename(old, entry)
		})
	})
}

// Chmod sets a file's permissions.
func (f Folder) Chmod(name string, mode fs.FileMode) error {
	return f.at(name, func(root *os.Root, target string) error { return root.Chmod(target, mode) })
}

// Create makes a new file to write, and its folder. It fails with [fs.ErrExist] if the name is taken.
func (f Folder) Create(name string) (file *os.File, err error) {
	err = f.atEntry(name, func(root *os.Root, entry string) error {
		if err := root.MkdirAll(path.Dir(entry), 0o777); err != nil {
			return err
		}
		file, err = root.OpenFile(entry, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	return file, err
}

// Sync waits until the disk has the changes to a folder's names, on the systems that can.
func (f Folder) Sync(folder string) {
	_ = f.at(folder, func(root *os.Root, target string) error {
		opened, err := root.Open(target)
		if err != nil {
			return err
		}
		return errors.Join(opened.Sync(), opened.Close())
	})
}

// NewLock gives a lock on a file, which it makes if need be. The lock is not yet held.
func (f Folder) NewLock(name string) (*flock.Flock, error) {
	if made, err := f.Create(name); err == nil {
		_ = made.Close() // it stays empty
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, diag.FileError(f.Path(name), err)
	}
	switch info, err := f.Stat(name); {
	case err != nil:
		return nil, diag.FileError(f.Path(name), err)
	case !info.IsDir() && !info.Mode().IsRegular():
		return nil, notAFile(f.Path(name))
	}
	// The library opens the file by its path, so it is let neither create nor write.
	return flock.New(f.Path(name), flock.SetFlag(os.O_RDONLY)), nil
}
