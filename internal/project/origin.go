package project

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

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// privateFolder holds locks and journals, and tells git to ignore it.
const privateFolder = ".understudy"

func (p *Project) makePrivateFolder() error {
	if err := p.checkJournalsFormat(); err != nil {
		return err
	}
	const ignore = privateFolder + "/.gitignore"
	if p.has(ignore) {
		return nil
	}
	return p.write(ignore, []byte("*\n"))
}

func (p *Project) has(file string) bool {
	_, err := p.root().Lstat(file)
	return p.Dir != "" && err == nil
}

// journal names one of this user's journals, from the project's folder.
func (p *Project) journal(name string) string {
	mac := hmac.New(sha256.New, journalKey())
	mac.Write([]byte(disk.Resolve(p.Dir)))
	return path.Join(privateFolder, fmt.Sprintf("%.12x", mac.Sum(nil)), name)
}

// passingKey serves a user who has no place for settings. After a crash their journals are foreign, and can be adopted.
var passingKey = []byte(rand.Text())

func journalKey() []byte {
	setting := disk.UserSetting("journal-key")
	key, err := disk.ReadFile(string(setting), largestSettings)
	if isAbsent(err) {
		_ = setting.Write(passingKey) // it serves for now either way
	}
	if len(key) == 0 {
		return passingKey
	}
	return key
}

// journalsIn lists the journals that lie in a folder.
func (p *Project) journalsIn(folder string) (names []string) {
	entries, _ := fs.ReadDir(p.root(), folder) // what cannot be read holds none
	for _, entry := range entries {
		name := entry.Name()
		if name == saveLogFile || name == typedFile || strings.HasSuffix(name, journalEnding) || name == unsavedFolder {
			names = append(names, name)
		}
	}
	return names
}

// foreignJournals lists the folders that hold another's journals.
func (p *Project) foreignJournals() []string {
	entries, _ := fs.ReadDir(p.root(), privateFolder) // what cannot be read holds none
	if p.Dir == "" || len(entries) == 0 {
		return nil
	}
	folders := []string{privateFolder}
	for _, entry := range entries {
		folders = append(folders, path.Join(privateFolder, entry.Name()))
	}
	own := p.journal("")
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == own || p.journalsIn(folder) == nil })
}

// HasForeignWork reports whether unsaved work came with the project from elsewhere.
func (p *Project) HasForeignWork() bool { return len(p.foreignJournals()) > 0 }

// ForeignWorkIn names the sorts of such work in a project's folder, whether or not the project opens.
func ForeignWorkIn(dir string) (sorts []string) {
	p := unread(dir)
	for _, folder := range p.foreignJournals() {
		for _, name := range p.journalsIn(folder) {
			sorts = append(sorts, sortOfWork(name))
		}
	}
	slices.Sort(sorts)
	return slices.Compact(sorts)
}

func sortOfWork(journal string) string {
	switch {
	case journal == saveLogFile:
		return "a save that was cut short"
	case journal == typedFile:
		return "typed text"
	case journal == unsavedFolder:
		return "unsaved edits"
	case strings.HasPrefix(journal, performanceJournal):
		return "a performance"
	}
	return "a lesson"
}

// foreignSave tells of a save that was cut short elsewhere, and so has not been taken back.
func (p *Project) foreignSave() error {
	for _, folder := range p.foreignJournals() {
		if log := path.Join(folder, saveLogFile); p.has(log) {
			return &diag.Error{File: p.cite(log), Cause: "this log of an unfinished save came with the project, so it was not used",
				Remedy: `If the work is your own, "trainer recover" takes that save back. If it is not, delete the file.`}
		}
	}
	return nil
}

// AdoptForeignWork makes one set of foreign journals the user's own, and takes back its unfinished save.
// The next editor to claim the project recovers the rest. No editor may have it now.
func AdoptForeignWork(dir string) error {
	p := unread(dir)
	foreign := p.foreignJournals()
	if len(foreign) == 0 {
		return &diag.Error{File: dir, Cause: "no unsaved work has come with this folder",
			Remedy: "Name a project's folder. What a crash has left here comes back by itself, when the studio opens it."}
	}
	lock, held, err := p.lockWindow()
	if err != nil {
		return err
	} else if !held {
		return p.openElsewhere()
	}
	defer func() { _ = lock.Close() }() // the lock ends with the program at the latest
	return p.whileSaving(func() error {
		if p.journalsIn(p.journal("")) != nil {
			return &diag.Error{File: dir, Cause: "you have unsaved work of your own in this project",
				Remedy: "Open it in the studio, save or discard that work, and try again."}
		}
		for _, name := range p.journalsIn(foreign[0]) {
			from := path.Join(foreign[0], name)
			if err := p.root().Rename(from, p.journal(name)); err != nil {
				return diag.FileError(p.cite(from), err)
			}
		}
		return p.rollBack()
	})
}

// DiscardForeignWork deletes the foreign journals.
func DiscardForeignWork(dir string) (err error) {
	p := unread(dir)
	for _, folder := range p.foreignJournals() {
		for _, name := range p.journalsIn(folder) {
			err = errors.Join(err, p.root().RemoveAll(path.Join(folder, name)))
		}
	}
	return err
}
