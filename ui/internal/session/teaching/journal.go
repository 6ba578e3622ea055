package teaching

import (
	"path/filepath"

	"understudy/internal/project/journal"
	"understudy/scene"
)

// journal keeps the lesson safe from a crash. It is for each change to it.
func (ls *Lessons) journal() {
	l := ls.current
	take, annex := l.footage.Take, journal.Annex{Answers: l.answers, Replaces: baseName(l.replaces), Change: l.change}
	if l.edit != nil {
		annex.Comb, annex.Overrules = string(l.edit.comb.Format()), l.edit.overrules
	}
	switch {
	case take == nil && l.edit == nil: // all of it can be learned again
		ls.forgetJournal()
		return
	case take == nil:
		take, annex.Kind = new(scene.Take), l.kind
	}
	ls.status.Failed(ls.doc.LessonJournal().Write(ls.doc.Project().Takes.Stamped(take), annex))
}

// baseName names a kept take, which may be nil, wherever the project's folder is.
func baseName(take *scene.Take) string {
	if take == nil {
		return ""
	}
	return filepath.Base(take.Name)
}

// forgetJournal is for when the lesson has been kept or discarded.
func (ls *Lessons) forgetJournal() { ls.doc.LessonJournal().Clear() }
