package editing

import (
	"path"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

// Save writes the unsaved edits, wholly or not at all. It keeps each comb that it replaces as a .bak.
// It refuses to overwrite what another program has changed.
func (e *Editor) Save() error {
	files := e.present.Differences(e.saved)
	if len(files) == 0 {
		return nil
	}
	log := store.SaveLog{Old: e.saved.Only(files), New: e.present.Only(files)}
	for _, file := range files {
		if path.Ext(file) == ".comb" && log.Old[file] != nil {
			backup, err := e.folder.ReadIfThere(file + store.BackupEnding)
			if err != nil {
				return err
			}
			log.Old[file+store.BackupEnding], log.New[file+store.BackupEnding] = backup, log.Old[file]
		}
	}
	if err := e.folder.WhileSaving(func() error { return e.folder.Commit(log) }); err != nil {
		return err
	}
	e.saved = e.present
	e.noteUnsaved()
	return nil
}

// Change saves one edit at once, wholly or not at all, for a command that has no editor. Open the project again to see it.
// The change is given the project as it is once any other save has ended, so that of two changes at once, neither is lost.
func Change(p *project.Project, change func(now *project.Project, d *Draft) error) error {
	return p.Folder.WhileSaving(func() error {
		e, err := New(p)
		if err == nil {
			err = e.Apply("", func(d *Draft) error { return change(e.project, d) })
		}
		if err != nil {
			return err
		}
		files := e.present.Differences(e.saved)
		return p.Folder.Commit(store.SaveLog{Old: e.saved.Only(files), New: e.present.Only(files)})
	})
}
