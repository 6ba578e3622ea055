package editing

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"time"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/store"
)

const unsavedIndex = "index.json"

// An unsavedLog keeps a copy of each edited file, and an index that is replaced in one step.
// A copy is named after its content, so a large model is written once and not at every edit.
type unsavedLog struct {
	home    store.Folder
	folder  string
	written store.Contents
	index   map[string]unsavedEntry
}

type unsavedEntry struct {
	Base string `json:"base"` // the digest of the file that was edited
	Copy string `json:"copy"` // empty if the edit removed the file
}

func (u *unsavedLog) file(name string) string { return path.Join(u.folder, path.Base(name)) }

func (u *unsavedLog) write(saved, edited store.Contents) error {
	if len(edited) == 0 {
		u.written, u.index = nil, nil
		if err := u.home.Put(u.file(unsavedIndex), nil); err != nil {
			return err
		}
		_ = u.home.Root().RemoveAll(u.folder) // without the index, a copy that stays does no harm
		return nil
	}
	index, wanted := map[string]unsavedEntry{}, map[string]bool{unsavedIndex: true}
	for file, data := range edited {
		entry := unsavedEntry{Base: store.DigestOf(saved[file]), Copy: u.index[file].Copy}
		if !store.SameFile(u.written[file], data) {
			entry.Copy = ""
			if data != nil {
				entry.Copy = store.DigestOf(data) + "-" + path.Base(file)
				if err := u.home.Write(u.file(entry.Copy), data); err != nil {
					return err
				}
			}
		}
		index[file], wanted[entry.Copy] = entry, true
	}
	if maps.Equal(index, u.index) { // as after a save that failed, whose message matters more
		return nil
	}
	data, err := json.MarshalIndent(index, "", "  ")
	if err != nil {
		return err
	}
	if err := u.home.Write(u.file(unsavedIndex), data); err != nil {
		return err
	}
	u.written, u.index = edited, index
	copies, _ := fs.ReadDir(u.home.Root(), u.folder) // one that stays does no harm
	for _, old := range copies {
		if !wanted[old.Name()] {
			_ = u.home.Root().Remove(u.file(old.Name()))
		}
	}
	return nil
}

func (e *Editor) recoverEdits() (recovery Recovery) {
	data, err := e.folder.ReadIfThere(e.unsaved.file(unsavedIndex))
	if err != nil {
		return Recovery{Trouble: e.setAside(err)}
	} else if data == nil {
		return Recovery{}
	}
	var index map[string]unsavedEntry
	if data, err = disk.ComposedJSON(data); err == nil { // as the folder lists its files
		err = json.Unmarshal(data, &index)
	}
	if err == nil {
		err = e.Apply("Recover unsaved edits", func(d *Draft) error { return e.restore(d, index) })
	}
	if err != nil {
		return Recovery{Trouble: e.setAside(err)}
	}
	recovery.Edited = e.present.Differences(e.saved)
	for _, file := range recovery.Edited {
		if index[file].Base != store.DigestOf(e.saved[file]) {
			recovery.Overtook = append(recovery.Overtook, file)
		}
	}
	recovery.Trouble = e.Protect()
	return recovery
}

func (e *Editor) restore(d *Draft, index map[string]unsavedEntry) (err error) {
	for file, entry := range index {
		var data []byte
		if entry.Copy != "" {
			if data, err = e.folder.Read(e.unsaved.file(entry.Copy)); err != nil {
				return err
			}
		}
		if err := d.put(file, data); err != nil {
			return err
		}
	}
	return nil
}

// setAside keeps edits that no longer fit the project from being replaced by the next ones.
func (e *Editor) setAside(why error) error {
	aside := e.unsaved.folder + time.Now().Format("-2006-01-02-150405")
	if err := e.folder.Root().Rename(e.unsaved.folder, aside); err != nil {
		aside = e.unsaved.folder
		e.unsaved = nil
	}
	return errors.Join(&diag.Error{Cause: "the edits that were unsaved last time no longer fit the project",
		Remedy: "The edited files are in " + e.folder.Cite(aside) + "."}, why)
}
