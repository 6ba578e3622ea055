package session

// A rename reaches only what is in the project's files. A lesson that waits, and typed text, would be left with the former names.

import (
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/xstl"
)

// checkRename refuses an edit that renames something while there is such work.
func (s *Session) checkRename(d *project.Draft) error {
	var renames []map[string]string // the newest first
	if !s.Unsettled() && len(s.typed) == 0 || !d.Get(project.KindsFile, &renames, "renamed") || len(renames) <= len(s.project.Renames) {
		return nil
	}
	if s.Unsettled() {
		return &diag.Error{Cause: "the lesson that waits has the present name",
			Remedy: "Keep it or discard it on the Teach page, and then rename."}
	}
	if _, waits := s.Typed(project.CombFile(renames[0]["kind"])); waits {
		return &diag.Error{Cause: "you have typed text for this kind that is not in force",
			Remedy: "Mend it or revert it under Text on the Teach page, and then rename."}
	}
	return nil
}

// followRenames is for when another program has renamed something all the same.
func (s *Session) followRenames(before *project.Project) {
	l := s.lesson
	if l == nil || slices.Equal(before.Renames, s.project.Renames) {
		return
	}
	for _, rename := range s.project.Renames[min(len(before.Renames), len(s.project.Renames)):] {
		if rename.Sort == xstl.KindName && rename.From == l.kind {
			l.kind = rename.To
		}
	}
	if l.edit != nil {
		s.recoverAsText(l.kind, string(l.edit.comb.Format()))
		s.failed(&diag.Error{Cause: "another program has renamed something, so the lesson is learned again without your edits to its teeth",
			Remedy: "They wait under Text, with the former names."})
	}
	l.edit, l.earlier, l.later = nil, nil, nil
	if l.take == nil {
		s.journalLesson()
		s.restudy()
		return
	}
	for i, answer := range l.answers {
		l.answers[i] = s.upToDate(before.Stamped(answer))
	}
	s.revise(version{s.upToDate(before.Stamped(l.take)), l.collisions}, 0)
}

// upToDate leaves a take as it is if it cannot have today's names.
func (s *Session) upToDate(take *scene.Take) *scene.Take {
	renamed, err := s.project.Renamed(take)
	if s.failed(err) {
		return take
	}
	return renamed
}
