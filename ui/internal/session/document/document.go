package document

import (
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/ui/internal/session/status"
)

// Hooks let the rest of a session follow a document.
type Hooks struct {
	Check   func(*editing.Draft) error // may refuse an edit
	Changed func(before *project.Project)
	Saved   func()
}

// A Document is a project with its unsaved edits.
type Document struct {
	hooks       Hooks
	status      *status.Status
	editor      *editing.Editor
	project     *project.Project
	unprotected bool              // the last edit could not be journalled
	typed       map[string]string // by file, the texts that are not in force
	watcher     *editing.Watcher  // nil until the project is claimed
	putOff      editing.Outside   // what the designer was last asked about
}

// Open begins to edit a project.
func Open(p *project.Project, status *status.Status, hooks Hooks) (*Document, error) {
	editor, err := editing.New(p)
	if err != nil {
		return nil, err
	}
	return &Document{hooks: hooks, status: status, editor: editor, project: editor.Project(), typed: map[string]string{}}, nil
}

// Project is the project with its unsaved edits. It never changes: each edit makes another.
func (doc *Document) Project() *project.Project { return doc.project }

// Edit makes one undoable action of a change, under a name such as "Move the car". After an error nothing has changed.
func (doc *Document) Edit(name string, change func(*editing.Draft) error) error {
	return doc.edited(doc.editor.Apply(name, func(d *editing.Draft) error {
		if err := change(d); err != nil {
			return err
		}
		return doc.hooks.Check(d)
	}))
}

// Undo takes back the last edit, if there is one.
func (doc *Document) Undo() error { return doc.edited(doc.editor.Undo()) }

// Redo makes again the last edit that was undone, if there is one.
func (doc *Document) Redo() error { return doc.edited(doc.editor.Redo()) }

// Save writes the unsaved edits, wholly or not at all.
func (doc *Document) Save() error {
	if err := doc.edited(doc.editor.Save()); err != nil {
		return err
	}
	doc.hooks.Saved()
	return nil
}

func (doc *Document) edited(err error) error {
	doc.status.Touch()
	doc.Protect()
	if before := doc.project; before != doc.editor.Project() {
		doc.project = doc.editor.Project()
		doc.hooks.Changed(before)
	}
	if doc.watcher != nil {
		doc.watcher.Cover(doc.project)
	}
	return err
}

// History is what Undo, Redo and Save would do.
type History struct {
	Undo, Redo string // the names of the actions; empty if there is none
	Dirty      bool
}

// History tells what can be undone, redone and saved.
func (doc *Document) History() History {
	return History{doc.editor.UndoName(), doc.editor.RedoName(), doc.editor.Dirty()}
}
