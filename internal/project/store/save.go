package store

// A save of several files is all or nothing. It first writes a log of each file's old text and of its new text's digest, then
// replaces the files once the disk holds them all, and then removes the log. Whoever finds a log with no save under way
// puts the old texts back, in those files that still have the new.

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/filename"
)

// The files of a save.
const (
	SaveLogFile  = "saving.json" // among the journals
	saveLockFile = privateFolder + "/saving.lock"

	// BackupEnding is added to the name of a comb that a save replaces.
	BackupEnding = ".bak"
)

// SaveLog is the files of one save, as they were and as they will be.
type SaveLog struct {
	Old     Contents          `json:"old"`
	New     Contents          `json:"-"`
	Digests map[string]string `json:"new"`
}

// respelt reports whether a file only changes the letter case of its name. On Windows and macOS the two names are one file.
func (log SaveLog) respelt(file string) bool {
	for other := range log.New {
		if other != file && filename.Same(other, file) {
			return true
		}
	}
	return false
}

// WhileSaving waits for any other save, and takes back one that was cut short.
func (f Folder) WhileSaving(work func() error) error {
	if err := f.makePrivateFolder(); err != nil {
		return err
	}
	lock, err := f.Root().NewLock(saveLockFile)
	if err != nil {
		return err
	}
	if err := lock.Lock(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return diag.FileError(lock.Path(), err)
	}
	defer func() { _ = lock.Close() }() // the lock ends with the program at the latest
	if err := f.rollBack(); err != nil {
		return err
	}
	return work()
}

// Commit saves wholly or not at all. It must run within WhileSaving.
func (f Folder) Commit(log SaveLog) error {
	for _, file := range slices.Sorted(maps.Keys(log.New)) {
		now, err := f.ReadIfThere(file)
		err = cmp.Or(err, CheckNotNewer(f.Cite(file), now))
		switch {
		case err != nil:
			return err
		case !SameFile(now, log.Old[file]) && !SameFile(now, log.New[file]) && !log.respelt(file):
			return &diag.Error{File: f.Cite(file), Cause: "another program has changed this file, so nothing was saved",
				Remedy: "Choose File, Save, which asks which version to keep."}
		}
	}
	log.Digests = map[string]string{}
	for file, data := range log.New {
		log.Digests[file] = DigestOf(data)
	}
	data, err := json.Marshal(log)
	if err != nil {
		return err
	}
	if err = f.Put(f.JournalPath(SaveLogFile), data); err == nil {
		if err = f.replace(log); err == nil {
			return f.Put(f.JournalPath(SaveLogFile), nil)
		}
	}
	if stuck := f.rollBack(); stuck != nil {
		return errors.Join(errors.New("the save failed midway, and will be taken back when the project is next opened or saved"), err, stuck)
	}
	return errors.Join(errors.New("nothing was saved, and the project's files are as they were"), err)
}

// replace removes files last, as on a full disk they could not be put back. Only a respelt one must go first.
func (f Folder) replace(log SaveLog) error {
	written := maps.Clone(log.New)
	maps.DeleteFunc(written, func(_ string, data []byte) bool { return data == nil })
	for file, data := range log.New {
		if data == nil && log.respelt(file) {
			if err := f.Put(file, nil); err != nil {
				return err
			}
		}
	}
	if err := f.writeAll(written); err != nil {
		return err
	}
	for file, data := range log.New {
		if data == nil && !log.respelt(file) {
			if err := f.Put(file, nil); err != nil {
				return err
			}
		}
		f.Root().Sync(path.Dir(file))
	}
	return nil
}

// Put writes a file or, for nil, removes it, and waits until the disk has the change.
func (f Folder) Put(file string, data []byte) error {
	if data != nil {
		if err := f.Write(file, data); err != nil {
			return err
		}
	} else if err := f.Root().Remove(file); err != nil && !IsAbsent(err) {
		return diag.FileError(f.Cite(file), err)
	}
	f.Root().Sync(path.Dir(file))
	return nil
}

// FinishSaves makes a folder safe to read.
func (f Folder) FinishSaves() error {
	if f.has(privateFolder) && f.has(f.JournalPath(SaveLogFile)) {
		return f.WhileSaving(func() error { return nil })
	}
	return nil
}

func (f Folder) rollBack() error {
	data, err := f.ReadIfThere(f.JournalPath(SaveLogFile))
	if data == nil {
		return err
	}
	var log SaveLog
	if err := json.Unmarshal(data, &log); err != nil {
		return &diag.Error{File: f.Cite(f.JournalPath(SaveLogFile)), Cause: "this record of an unfinished save is damaged",
			Remedy: "Delete it, and check your latest changes."}
	}
	files := slices.DeleteFunc(slices.Sorted(maps.Keys(log.Digests)), func(file string) bool { return !IsEditable(file) })
	// New files go first, which frees their room and their names.
	slices.SortStableFunc(files, func(a, b string) int { return len(log.Old[a]) - len(log.Old[b]) })
	for _, file := range files {
		f.Root().RemoveHalfWritten(file)
		if now, err := f.ReadIfThere(file); err == nil && DigestOf(now) == log.Digests[file] {
			if err := f.Put(file, log.Old[file]); err != nil {
				return err
			}
		}
	}
	return f.Put(f.JournalPath(SaveLogFile), nil)
}

// DigestOf is empty for a file that is not there.
func DigestOf(data []byte) string {
	if data == nil {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(data))
}
