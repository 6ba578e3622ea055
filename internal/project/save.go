package project

// A save of several files is all or nothing. It first writes a log of each file's old text and of its new text's digest, then
// replaces the files once the disk holds them all, and then removes the log. Whoever finds a log with no save under way
// puts the old texts back, in those files that still have the new.

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/filename"
)

const (
	saveLogFile  = "saving.json" // among the journals
	saveLockFile = privateFolder + "/saving.lock"

	backupEnding = ".bak"
)

type saveLog struct {
	Old     contents          `json:"old"`
	New     contents          `json:"-"`
	Digests map[string]string `json:"new"`
}

// Save writes the unsaved edits, wholly or not at all. It keeps each comb that it replaces as a .bak.
// It refuses to overwrite what another program has changed.
func (e *Editor) Save() error {
	files := e.present.differences(e.saved)
	if len(files) == 0 {
		return nil
	}
	log := saveLog{Old: e.saved.only(files), New: e.present.only(files)}
	for _, file := range files {
		if path.Ext(file) == ".comb" && log.Old[file] != nil {
			backup, err := e.folder.readIfThere(file + backupEnding)
			if err != nil {
				return err
			}
			log.Old[file+backupEnding], log.New[file+backupEnding] = backup, log.Old[file]
		}
	}
	if err := e.folder.whileSaving(func() error { return e.folder.commit(log) }); err != nil {
		return err
	}
	e.saved = e.present
	e.noteUnsaved()
	return nil
}

// Change saves one edit at once, wholly or not at all, for a command that has no editor. Open the project again to see it.
// The change is given the project as it is once any other save has ended, so that of two changes at once, neither is lost.
func (p *Project) Change(change func(now *Project, d *Draft) error) error {
	return p.whileSaving(func() error {
		e, err := Edit(p)
		if err == nil {
			err = e.Apply("", func(d *Draft) error { return change(e.project, d) })
		}
		if err != nil {
			return err
		}
		files := e.present.differences(e.saved)
		return p.commit(saveLog{Old: e.saved.only(files), New: e.present.only(files)})
	})
}

// respelt reports whether a file only changes the letter case of its name. On Windows and macOS the two names are one file.
func (log saveLog) respelt(file string) bool {
	for other := range log.New {
		if other != file && filename.Same(other, file) {
			return true
		}
	}
	return false
}

// whileSaving waits for any other save, and takes back one that was cut short.
func (p *Project) whileSaving(work func() error) error {
	if err := p.makePrivateFolder(); err != nil {
		return err
	}
	lock, err := p.root().NewLock(saveLockFile)
	if err != nil {
		return err
	}
	if err := lock.Lock(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return diag.FileError(lock.Path(), err)
	}
	defer func() { _ = lock.Close() }() // the lock ends with the program at the latest
	if err := p.rollBack(); err != nil {
		return err
	}
	return work()
}

func (p *Project) commit(log saveLog) error {
	for _, file := range sortedKeys(log.New) {
		now, err := p.readIfThere(file)
		switch err = cmp.Or(err, CheckNotNewer(p.cite(file), now)); {
		case err != nil:
			return err
		case !sameFile(now, log.Old[file]) && !sameFile(now, log.New[file]) && !log.respelt(file):
			return &diag.Error{File: p.cite(file), Cause: "another program has changed this file, so nothing was saved",
				Remedy: "Choose File, Save, which asks which version to keep."}
		}
	}
	log.Digests = map[string]string{}
	for file, data := range log.New {
		log.Digests[file] = digestOf(data)
	}
	data, err := json.Marshal(log)
	if err != nil {
		return err
	}
	if err = p.put(p.journal(saveLogFile), data); err == nil {
		if err = p.replace(log); err == nil {
			return p.put(p.journal(saveLogFile), nil)
		}
	}
	if stuck := p.rollBack(); stuck != nil {
		return errors.Join(errors.New("the save failed midway, and will be taken back when the project is next opened or saved"), err, stuck)
	}
	return errors.Join(errors.New("nothing was saved, and the project's files are as they were"), err)
}

// replace removes files last, as on a full disk they could not be put back. Only a respelt one must go first.
func (p *Project) replace(log saveLog) error {
	written := maps.Clone(log.New)
	maps.DeleteFunc(written, func(_ string, data []byte) bool { return data == nil })
	for file, data := range log.New {
		if data == nil && log.respelt(file) {
			if err := p.put(file, nil); err != nil {
				return err
			}
		}
	}
	if err := p.writeAll(written); err != nil {
		return err
	}
	for file, data := range log.New {
		if data == nil && !log.respelt(file) {
			if err := p.put(file, nil); err != nil {
				return err
			}
		}
		p.root().Sync(path.Dir(file))
	}
	return nil
}

// put writes a file or, for nil, removes it, and waits until the disk has the change.
func (p *Project) put(file string, data []byte) error {
	if data != nil {
		if err := p.write(file, data); err != nil {
			return err
		}
	} else if err := p.root().Remove(file); err != nil && !isAbsent(err) {
		return diag.FileError(p.cite(file), err)
	}
	p.root().Sync(path.Dir(file))
	return nil
}

// finishSaves makes a folder safe to read.
func (p *Project) finishSaves() error {
	if p.has(privateFolder) && p.has(p.journal(saveLogFile)) {
		return p.whileSaving(func() error { return nil })
	}
	return nil
}

func (p *Project) rollBack() error {
	data, err := p.readIfThere(p.journal(saveLogFile))
	if data == nil {
		return err
	}
	var log saveLog
	if err := json.Unmarshal(data, &log); err != nil {
		return &diag.Error{File: p.cite(p.journal(saveLogFile)), Cause: "this record of an unfinished save is damaged",
			Remedy: "Delete it, and check your latest changes."}
	}
	files := slices.DeleteFunc(sortedKeys(log.Digests), func(file string) bool { return !isEditable(file) })
	// New files go first, which frees their room and their names.
	slices.SortStableFunc(files, func(a, b string) int { return len(log.Old[a]) - len(log.Old[b]) })
	for _, file := range files {
		p.root().RemoveHalfWritten(file)
		if now, err := p.readIfThere(file); err == nil && digestOf(now) == log.Digests[file] {
			if err := p.put(file, log.Old[file]); err != nil {
				return err
			}
		}
	}
	return p.put(p.journal(saveLogFile), nil)
}
