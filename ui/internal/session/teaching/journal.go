package teaching

import (
	"fmt"
	"path/filepath"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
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

// Recover makes what a crash left the waiting lesson again, and corrects the account of what was recovered.
func (ls *Lessons) Recover(recovered *editing.Recovery) {
	if recovered.Take != nil {
		ls.recoverTake(recovered)
	} else if recovered.Annex.Comb != "" {
		ls.recoverRelearning(recovered)
	}
}

// recoverTake makes a take the waiting lesson again or, if its scene has gone, an unsaved take.
func (ls *Lessons) recoverTake(recovered *editing.Recovery) {
	take, annex := ls.upToDate(recovered.Take), recovered.Annex
	agent, err := take.Trainee("")
	if err != nil {
		ls.rescue(recovered, take, err)
		return
	}
	kind := stage.KindIn(ls.doc.Project(), take, agent)
	l := &lesson{kind: kind.Name, footage: stage.Footage{Take: take}, answers: annex.Answers, change: annex.Change}
	kept, _ := ls.doc.Project().Takes.Of(l.kind, nil) // a broken one has been told of
	if i := slices.IndexFunc(kept, func(other *scene.Take) bool { return baseName(other) == annex.Replaces }); i >= 0 {
		l.replaces = kept[i]
	}
	if name := take.Notes["scene"]; name == "" && ls.doc.Project().Kind(l.kind) != nil || ls.stage.SelectScene(name) == nil {
		ls.recoverTeeth(l, annex)
		ls.current = l
		ls.revise(l.footage, take.Duration())
		return
	}
	holdAsText(ls.doc, l.kind, annex.Comb)
	if err := ls.doc.Edit("Recover the take", func(d *editing.Draft) error { return l.put(d, nil) }); err != nil || !ls.doc.Protected() {
		ls.rescue(recovered, take, err)
	} else {
		ls.forgetJournal()
	}
}

// rescue makes a file of a take that has no safe place in the project, for a reason that may be nil.
func (ls *Lessons) rescue(recovered *editing.Recovery, take *scene.Take, why error) {
	file, err := ls.doc.LessonJournal().Rescue(take, recovered.Annex)
	if ls.status.Failed(err) || why == nil {
		return
	}
	recovered.Take = nil
	loss := fmt.Sprintf("A take that you had not kept does not fit the project. It is in %s.\n%v", file, why)
	recovered.Losses = append(recovered.Losses, loss)
}

// recoverRelearning brings back the edits to what was learned again from all the takes.
func (ls *Lessons) recoverRelearning(recovered *editing.Recovery) {
	annex := recovered.Annex
	l := &lesson{kind: annex.Kind, change: annex.Change}
	ls.recoverTeeth(l, annex)
	if l.edit == nil {
		recovered.Annex = journal.Annex{}
		ls.forgetJournal()
		return
	}
	ls.current = l
	ls.watchOneOf(l.kind)
	ls.restudy()
	ls.refresh()
}

// watchOneOf turns to a scene that has an agent of a kind, so that its teeth are on show.
func (ls *Lessons) watchOneOf(kind string) {
	for _, set := range ls.doc.Project().Scenes {
		for _, role := range set.Cast {
			if role.Kind.Name == kind && ls.stage.Run().Kind.Name != kind {
				ls.status.Failed(ls.stage.Show(stage.Production{Activity: stage.Ready, Set: set, Agent: role.ID}))
			}
		}
	}
}

func (ls *Lessons) recoverTeeth(l *lesson, annex journal.Annex) {
	if annex.Comb == "" {
		return
	}
	edit, err := ls.parseTeeth(l, []byte(annex.Comb))
	if err != nil { // it no longer fits the project
		holdAsText(ls.doc, l.kind, annex.Comb)
		return
	}
	edit.overrules, l.edit = annex.Overrules, edit
}

// holdAsText holds edited teeth as text that is not in force, after any that waits already.
func holdAsText(doc *document.Document, kind, comb string) {
	if comb == "" {
		return
	}
	file := project.CombFile(kind)
	if typed, waits := doc.Typed(file); waits {
		comb = typed + "\n" + comb
	}
	doc.HoldTyped(file, comb)
}
