package session

import (
	"understudy/internal/project"
)

// editing is the session's hold on the project's files.
type editing struct {
	editor      *project.Editor
	unprotected bool              // the last edit could not be journalled
	typed       map[string]string // by file, the texts that are not in force
	guarding
}

// Project is the project with its unsaved edits. It never changes: each edit makes another.
func (s *Session) Project() *project.Project { return s.project }

// Edit makes one undoable action of a change, under a name such as "Move the car". After an error nothing has changed.
func (s *Session) Edit(name string, change func(*project.Draft) error) error {
	return s.edited(s.editor.Apply(name, func(d *project.Draft) error {
		if err := change(d); err != nil {
			return err
		}
		return s.checkRename(d)
	}))
}

// Undo takes back the last action, if there is one. Changes to a lesson that waits to be kept go first.
func (s *Session) Undo() error {
	if s.lesson != nil && len(s.lesson.earlier) > 0 {
		s.UndoRetouch()
		return nil
	}
	return s.edited(s.editor.Undo())
}

// Redo does again the last action that was undone, if there is one.
func (s *Session) Redo() error {
	if s.lesson != nil && len(s.lesson.later) > 0 {
		s.RedoRetouch()
		return nil
	}
	return s.edited(s.editor.Redo())
}

// Save writes the unsaved edits, wholly or not at all. The exports follow in the background.
func (s *Session) Save() error {
	if err := s.edited(s.editor.Save()); err != nil {
		return err
	}
	s.ExportNow(s.project.Exports()...)
	return nil
}

func (s *Session) edited(err error) error {
	s.revision++
	s.Protect()
	if before := s.project; before != s.editor.Project() {
		s.project = s.editor.Project()
		s.followRenames(before)
		s.projectChanged()
	}
	if s.watcher != nil {
		s.watcher.Cover(s.project)
	}
	return err
}

// Protect journals the unsaved edits. Each edit does so, and so this is only to take back Abandon.
func (s *Session) Protect() {
	trouble := s.editor.Protect()
	if !s.unprotected { // one complaint is enough
		s.failed(trouble)
	}
	s.unprotected = trouble != nil
}

// History is what Undo, Redo and Save would do.
type History struct {
	Undo, Redo string // the names of the actions; empty if there is none
	Dirty      bool
}

// History tells what can be undone, redone and saved.
func (s *Session) History() History {
	history := History{s.editor.UndoName(), s.editor.RedoName(), s.editor.Dirty()}
	if s.lesson != nil && len(s.lesson.earlier) > 0 {
		history.Undo = s.lesson.earlier[len(s.lesson.earlier)-1].name
	}
	if s.lesson != nil && len(s.lesson.later) > 0 {
		history.Redo = s.lesson.later[len(s.lesson.later)-1].name
	}
	return history
}
