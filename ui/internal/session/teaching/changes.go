package teaching

import (
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/xstl"
)

// FollowProject has an edit take effect at once: the lesson is learned again if need be, and the stage is played to the same moment.
func (ls *Lessons) FollowProject(before *project.Project) {
	ls.followRenames(before)
	ls.stage.FindScene()
	if l := ls.current; l != nil {
		if l.replaces != nil && l.kind == ls.stage.Run().Kind.Name && indexOf(ls.takes.Kept(), l.replaces) < 0 {
			l.replaces = nil
		}
		if !document.SameComb(l.base, ls.doc.Project().Combs[l.kind]) {
			l.reading = nil // it would undo the edit
			ls.journal()
			ls.restudy()
			ls.leaveQuestion()
		}
	}
	ls.refresh()
}

func (ls *Lessons) refresh() { ls.stage.Refresh(ls.orphaned()) }

// orphaned reports whether the stage shows a take that is no longer the lesson's or the project's.
func (ls *Lessons) orphaned() bool {
	r := ls.stage.Run()
	switch {
	case r.Take == nil || r.Imported:
		return false
	case r.Asks || r.Take.Name == draftName:
		return ls.current == nil
	}
	return !r.WatchesOther() && indexOf(ls.takes.Kept(), r.Take) < 0
}

// CheckRename refuses an edit that renames something while a lesson or typed text waits.
// A rename reaches only the project's files, so these would be left with the former names.
func (ls *Lessons) CheckRename(d *editing.Draft) error {
	if !ls.Unsettled() && len(ls.doc.TypedFiles()) == 0 || d.NewRename() == nil {
		return nil
	}
	if ls.Unsettled() {
		return &diag.Error{Cause: "the lesson that waits has the present name",
			Remedy: "Keep it or discard it on the Teach page, and then rename."}
	}
	if _, waits := ls.doc.Typed(project.CombFile(d.NewRename().Kind)); waits {
		return &diag.Error{Cause: "you have typed text for this kind that is not in force",
			Remedy: "Mend it or revert it under Text on the Teach page, and then rename."}
	}
	return nil
}

// followRenames is for when another program has renamed something all the same.
func (ls *Lessons) followRenames(before *project.Project) {
	l := ls.current
	if l == nil || slices.Equal(before.Renames, ls.doc.Project().Renames) {
		return
	}
	for _, rename := range ls.doc.Project().Renames[min(len(before.Renames), len(ls.doc.Project().Renames)):] {
		if rename.Sort == xstl.KindName && rename.From == l.kind {
			l.kind = rename.To
		}
	}
	if l.edit != nil {
		holdAsText(ls.doc, l.kind, string(l.edit.comb.Format()))
		const cause = "another program has renamed something, so the lesson is learned again without your edits to its teeth"
		ls.status.Failed(&diag.Error{Cause: cause, Remedy: "They wait under Text, with the former names."})
	}
	l.edit, l.reading, l.earlier, l.later = nil, nil, nil, nil
	if l.footage.Take == nil {
		ls.journal()
		ls.restudy()
		return
	}
	for i, answer := range l.answers {
		l.answers[i] = ls.upToDate(before.Takes.Stamped(answer))
	}
	ls.revise(stage.Footage{Take: ls.upToDate(before.Takes.Stamped(l.footage.Take)), Collisions: l.footage.Collisions}, 0)
}

// upToDate leaves a take as it is if it cannot have today's names.
func (ls *Lessons) upToDate(take *scene.Take) *scene.Take {
	renamed, err := ls.doc.Project().Takes.Renamed(take)
	if ls.status.Failed(err) {
		return take
	}
	return renamed
}
