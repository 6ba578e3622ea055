package session

import (
	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/ui/internal/menus"
)

// ChangeIncluded makes one undoable edit of a comb that the watched agent's behaviour includes, by its name in the project.
func (s *Session) ChangeIncluded(file string, change menus.Change) error {
	if _, err := s.inLesson(s.kind().Name); err != nil {
		return err
	} else if s.Unsettled() {
		return &diag.Error{Cause: "an included comb cannot change under a lesson, which is learned around its teeth",
			Remedy: "Keep the lesson or discard it first."}
	}
	comb, err := s.project.ReadIncluded(file)
	if err != nil {
		return err
	}
	before := comb.Clone()
	if err := change.Apply(comb); err != nil {
		return err
	}
	return s.Edit(change.Name, func(d *project.Draft) error {
		d.DeclareParameters(comb, before)
		return d.PutFile(file, comb.Format())
	})
}
