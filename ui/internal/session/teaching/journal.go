package teaching

import (
	"cmp"
	"path/filepath"

	"understudy/internal/project/journal"
	"understudy/scene"
)

// journal keeps the lesson safe from a crash. It is for each change to it.
func (ls *Lessons) journal() {
	l := ls.current
	take, annex := l.footage.Take, journal.Annex{Replaces: baseName(l.replaces), Change: l.change}
	for _, answer := range l.answers {
		annex.Answers = append(annex.Answers, ls.doc.Project().Takes.Stamped(answer))
	}
	if teeth := cmp.Or(l.edit, l.reading); teeth != nil {
		annex.Comb, annex.Overrules, annex.IsReading = string(teeth.comb.Format()), teeth.overrules, l.edit == nil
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
