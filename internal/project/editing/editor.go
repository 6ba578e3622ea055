package editing

import (
	"cmp"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

// undoDepth is how many actions can be undone.
const undoDepth = 500

// An Editor changes a project in memory, by named actions that can be undone, until it is saved.
// One goroutine uses it. The projects that it hands out never change, and any may read them.
type Editor struct {
	folder         store.Folder // as it is on disk
	project        *project.Project
	saved, present store.Contents
	done, undone   []action
	dirty          bool
	parsed         project.TakeCache
	lookStamps     map[string]string // of the models and pictures, as the project has them
	claim
}

// An action is the files that it changed, as they were before it and after.
type action struct {
	name          string
	before, after store.Contents
}

// New starts to edit a project that was opened.
func New(p *project.Project) (*Editor, error) {
	saved, err := p.Folder.ReadDocuments(nil)
	if err != nil {
		return nil, err
	}
	e := &Editor{folder: p.Folder, saved: saved}
	return e, e.become(saved)
}

// Project is the project with its unsaved edits.
func (e *Editor) Project() *project.Project { return e.project }

// Dirty reports whether there is anything to save.
func (e *Editor) Dirty() bool { return e.dirty }

// Apply makes one action of a change, under a name such as "Move the car".
// If the change fails, or the project would not open after it, nothing is changed.
func (e *Editor) Apply(name string, change func(*Draft) error) error {
	d := &Draft{project: e.project, changes: store.Contents{}}
	if err := change(d); err != nil || d.fault != nil {
		return cmp.Or(err, d.fault)
	}
	for file := range d.changes {
		if _, held := e.saved[file]; !held && !store.IsDocument(file) {
			data, err := e.folder.ReadIfThere(file)
			if err != nil {
				return err
			}
			e.saved, e.present = e.saved.With(store.Contents{file: data}), e.present.With(store.Contents{file: data})
		}
	}
	return e.act(name, e.present.With(d.changes))
}

func (e *Editor) act(name string, next store.Contents) error {
	changed := e.present.Differences(next)
	if len(changed) == 0 {
		return nil
	}
	a := action{name, e.present.Only(changed), next.Only(changed)}
	if err := e.become(next); err != nil {
		return err
	}
	e.done, e.undone = append(e.done, a), nil
	e.done = slices.Delete(e.done, 0, max(0, len(e.done)-undoDepth))
	return nil
}

func (e *Editor) open(files store.Contents) (*project.Project, error) {
	unsaved := e.folder
	unsaved.FS = newOverlay(files, e.folder.FS)
	p, err := project.OpenFolder(unsaved)
	if err == nil {
		p.Takes.Cache = &e.parsed
	}
	return p, err
}

func (e *Editor) become(files store.Contents) error {
	p, err := e.open(files)
	if err != nil {
		return err
	}
	e.project, e.present, e.lookStamps = p, files, e.stampLooks(p)
	e.noteUnsaved()
	return nil
}

func (e *Editor) noteUnsaved() { e.dirty = len(e.present.Differences(e.saved)) > 0 }

// UndoName names the action that Undo would take back. It is empty if there is none.
func (e *Editor) UndoName() string { return lastName(e.done) }

// RedoName names the action that Redo would do again. It is empty if there is none.
func (e *Editor) RedoName() string { return lastName(e.undone) }

func lastName(actions []action) string {
	if len(actions) == 0 {
		return ""
	}
	return actions[len(actions)-1].name
}

// Undo takes back the last action, if there is one, even after a save.
func (e *Editor) Undo() error {
	return e.travel(&e.done, &e.undone, func(a action) store.Contents { return a.before })
}

// Redo does again the last action that was undone, if there is one.
func (e *Editor) Redo() error {
	return e.travel(&e.undone, &e.done, func(a action) store.Contents { return a.after })
}

func (e *Editor) travel(from, to *[]action, side func(action) store.Contents) error {
	last := len(*from) - 1
	if last < 0 {
		return nil
	}
	a := (*from)[last]
	if err := e.become(e.present.With(side(a))); err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, a)
	return nil
}
