package store

// Journals and the log of a save change a project when it is opened, and a project may come from anyone. So they lie in a folder
// under .understudy whose name only this user, with the project in this place, can work out. Any others are foreign: they stay
// untouched until the user adopts them. That covers a project that has been moved, and release 0.1, which had no such folder.

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// privateFolder holds locks and journals, and tells git to ignore it.
const privateFolder = ".understudy"

func (f Folder) makePrivateFolder() error {
	if err := f.checkJournalsFormat(); err != nil {
		return err
	}
	const ignore = privateFolder + "/.gitignore"
	if f.has(ignore) {
		return nil
	}
	return f.Write(ignore, []byte("*\n"))
}

func (f Folder) has(file string) bool {
	_, err := f.Root().Lstat(file)
	return f.Dir != "" && err == nil
}

// JournalPath names one of this user's journals, from the project's folder.
func (f Folder) JournalPath(name string) string {
	mac := hmac.New(sha256.New, journalKey())
	mac.Write([]byte(disk.Resolve(f.Dir)))
	return path.Join(privateFolder, fmt.Sprintf("%.12x", mac.Sum(nil)), name)
}

// passingKey serves a user who has no place for settings. After a crash their journals are foreign, and can be adopted.
var passingKey = []byte(rand.Text())

func journalKey() []byte {
	setting := disk.UserSetting("journal-key")
	key, err := disk.ReadFile(string(setting), LargestSettings)
	if IsAbsent(err) {
		_ = setting.Write(passingKey) // it serves for now either way
	}
	if len(key) == 0 {
		return passingKey
	}
	return key
}

// journalsIn lists the journals that lie in a folder.
func (f Folder) journalsIn(folder string) (names []string) {
	entries, _ := fs.ReadDir(f.Root(), folder) // what cannot be read holds none
	for _, entry := range entries {
		name := entry.Name()
		if name == SaveLogFile || name == TypedFile || strings.HasSuffix(name, JournalEnding) || name == UnsavedFolder {
			names = append(names, name)
		}
	}
	return names
}

// foreignJournals lists the folders that hold another's journals.
func (f Folder) foreignJournals() []string {
	entries, _ := fs.ReadDir(f.Root(), privateFolder) // what cannot be read holds none
	if f.Dir == "" || len(entries) == 0 {
		return nil
	}
	folders := []string{privateFolder}
	for _, entry := range entries {
		folders = append(folders, path.Join(privateFolder, entry.Name()))
	}
	own := f.JournalPath("")
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == own || f.journalsIn(folder) == nil })
}

// HasForeignWork reports whether unsaved work came with the project from elsewhere.
func (f Folder) HasForeignWork() bool { return len(f.foreignJournals()) > 0 }

// ForeignWorkIn names the sorts of such work in a project's folder, whether or not the project opens.
func ForeignWorkIn(dir string) (sorts []string) {
	f := OnDisk(dir)
	for _, folder := range f.foreignJournals() {
		for _, name := range f.journalsIn(folder) {
			sorts = append(sorts, sortOfWork(name))
		}
	}
	slices.Sort(sorts)
	return slices.Compact(sorts)
}

func sortOfWork(journal string) string {
	switch {
	case journal == SaveLogFile:
		return "a save that was cut short"
	case journal == TypedFile:
		return "typed text"
	case journal == UnsavedFolder:
		return "unsaved edits"
	case strings.HasPrefix(journal, PerformanceJournal):
		return "a performance"
	case strings.HasPrefix(journal, RunJournal):
		return "a run as the player"
	}
	return "a lesson"
}

// ForeignSave tells of a save that was cut short elsewhere, and so has not been taken back.
func (f Folder) ForeignSave() error {
	for _, folder := range f.foreignJournals() {
		if log := path.Join(folder, SaveLogFile); f.has(log) {
			return &diag.Error{File: f.Cite(log), Cause: "this log of an unfinished save came with the project, so it was not used",
				Remedy: `If the work is your own, "trainer recover" takes that save back. If it is not, delete the file.`}
		}
	}
	return nil
}

// AdoptForeignWork makes one set of foreign journals the user's own, and takes back its unfinished save.
// The next editor to claim the project recovers the rest. No editor may have it now.
func AdoptForeignWork(dir string) error {
	f := OnDisk(dir)
	foreign := f.foreignJournals()
	if len(foreign) == 0 {
		return &diag.Error{File: dir, Cause: "no unsaved work has come with this folder",
			Remedy: "Name a project's folder. What a crash has left here comes back by itself, when the studio opens it."}
	}
	lock, held, err := f.LockWindow()
	if err != nil {
		return err
	} else if !held {
		return f.OpenElsewhere()
	}
	defer func() { _ = lock.Close() }() // the lock ends with the program at the latest
	return f.WhileSaving(func() error {
		if f.journalsIn(f.JournalPath("")) != nil {
			return &diag.Error{File: dir, Cause: "you have unsaved work of your own in this project",
				Remedy: "Open it in the studio, save or discard that work, and try again."}
		}
		for _, name := range f.journalsIn(foreign[0]) {
			from := path.Join(foreign[0], name)
			if err := f.Root().Rename(from, f.JournalPath(name)); err != nil {
				return diag.FileError(f.Cite(from), err)
			}
		}
		return f.rollBack()
	})
}

// DiscardForeignWork deletes the foreign journals.
func DiscardForeignWork(dir string) (err error) {
	f := OnDisk(dir)
	for _, folder := range f.foreignJournals() {
		for _, name := range f.journalsIn(folder) {
			err = errors.Join(err, f.Root().RemoveAll(path.Join(folder, name)))
		}
	}
	return err
}

const windowLockFile = privateFolder + "/window.lock"

// LockWindow tries to take the lock that keeps a second window out.
func (f Folder) LockWindow() (lock *flock.Flock, held bool, err error) {
	if err := f.makePrivateFolder(); err != nil {
		return nil, false, err
	}
	if lock, err = f.Root().NewLock(windowLockFile); err != nil {
		return nil, false, err
	}
	held, err = lock.TryLock()
	return lock, held, err
}

// OpenElsewhere is the error for when another window has that lock.
func (f Folder) OpenElsewhere() error {
	return &diag.Error{File: f.Label, Cause: "this project is open in another Understudy window",
		Remedy: "Work in that window, or close it first."}
}
