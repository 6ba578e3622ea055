package document

import (
	"maps"

	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/internal/project/store"
)

// Claim makes this window the only one that edits the project, and brings back what a crash left unsaved.
// It fails if another window has the project.
func (doc *Document) Claim() (editing.Recovery, error) {
	recovered, err := doc.editor.Claim()
	if err != nil {
		return editing.Recovery{}, err
	}
	doc.watcher = editing.Watch(doc.project.Folder.Dir)
	maps.Copy(doc.typed, recovered.Typed)
	doc.unprotected = recovered.Trouble != nil
	doc.status.Failed(doc.edited(recovered.Trouble))
	return recovered, nil
}

// Protect journals the unsaved edits. Each edit does so, and so this is only to take back Abandon.
func (doc *Document) Protect() {
	trouble := doc.editor.Protect()
	if !doc.unprotected { // one complaint is enough
		doc.status.Failed(trouble)
	}
	doc.unprotected = trouble != nil
}

// Protected reports whether the unsaved edits would outlive a crash.
func (doc *Document) Protected() bool { return !doc.unprotected }

// LessonJournal keeps the recording or the waiting lesson safe from a crash.
func (doc *Document) LessonJournal() *journal.Journal { return doc.editor.Journal() }

// NewPerformanceJournal keeps one more performance safe from a crash.
func (doc *Document) NewPerformanceJournal() *journal.Journal {
	return doc.editor.NewJournal(store.PerformanceJournal)
}

// NewRunJournal does so for the designer's run as the player of one scene.
func (doc *Document) NewRunJournal() *journal.Journal { return doc.editor.NewJournal(store.RunJournal) }

// Abandon is for closing without saving: the unsaved edits will not be recovered.
func (doc *Document) Abandon() error { return doc.editor.Abandon() }

// Close lets another window have the project. Unsaved work stays in the journals.
func (doc *Document) Close() {
	if doc.watcher != nil {
		doc.watcher.Close()
	}
	doc.editor.Close()
	doc.watcher = nil
}

// Claimed reports whether Claim has succeeded.
func (doc *Document) Claimed() bool { return doc.watcher != nil }
