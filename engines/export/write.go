package export

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

const (
	// recordsFolder lies in an export's folder. Engines pass over it, since it is hidden.
	recordsFolder = ".understudy-exports"
	copiesFolder  = recordsFolder + "/replaced"
	ignoreFile    = recordsFolder + "/.gitignore" // the records are to be committed, and the rest is not
	lockFile      = recordsFolder + "/lock"
)

// Write is [Source.Write] for the file that the export was made from, without the notes.
func Write(folder string, files []File) error {
	if len(files) == 0 {
		return nil
	}
	_, err := Source{File: files[0].source}.Write(folder, files)
	return err
}

// Write puts an export in a folder, which it makes if need be. It replaces only what an earlier export of the same
// behaviour wrote, and leaves a file that has not changed untouched, so that an engine does not reload it.
// If anything else is in the way, or the disk has no room, it writes nothing. The notes are for the user.
func (s Source) Write(folder string, files []File) (notes []string, err error) {
	outer, name := disk.FolderOf(filepath.Join(folder, lockFile))
	if _, err := outer.Stat(path.Dir(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, diag.FileError(folder, err) // such as a link that leads out of a project
	}
	dir := disk.Folder(folder)
	if _, err := dir.Stat(lockFile); err != nil {
		// A refusal must not leave even the lock behind.
		if _, err := planWrite(s, dir, files); err != nil {
			return nil, err
		}
		if err := dir.WriteFiles(map[string][]byte{ignoreFile: []byte("lock\nreplaced/\n")}); err != nil {
			return nil, err
		}
	}
	lock, err := dir.NewLock(lockFile)
	if err != nil {
		return nil, err
	}
	if err := lock.Lock(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return nil, diag.FileError(lock.Path(), err)
	}
	defer func() { _ = lock.Close() }() // the lock ends with the program at the latest
	p, err := planWrite(s, dir, files)
	if err != nil {
		return nil, err
	}
	return p.notes, p.carryOut()
}

func (p *plan) carryOut() error {
	if err := p.folder.WriteFiles(p.due); err != nil {
		return err
	}
	for _, file := range p.files {
		if _, written := p.due[file.Name]; written && file.executable {
			if err := p.folder.Chmod(file.Name, 0o755); err != nil {
				return diag.FileError(p.folder.Path(file.Name), err)
			}
		}
	}
	if err := p.removeSwept(); err != nil {
		return err
	}
	if err := p.installNative(); err != nil {
		return err
	}
	// The record goes last, so that running an export again finishes one that was cut short.
	return p.writeRecord()
}

// copyName is where an old file is kept. Its ending hides it from compilers.
func copyName(name string, data []byte) string {
	return path.Join(copiesFolder, fmt.Sprintf("%s.%.8s.bak", name, digest(data)))
}
