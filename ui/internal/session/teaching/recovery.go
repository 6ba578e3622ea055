package teaching

import (
	"fmt"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// A recovery turns what a crash left in the journal into a lesson again.
type recovery struct {
	doc     *document.Document
	status  *status.Status
	stage   *stage.Stage
	lessons *Lessons
	account *editing.Recovery
}

// Recover makes what a crash left the waiting lesson again, and corrects the account of what was recovered.
func Recover(ls *Lessons, account *editing.Recovery) {
	r := recovery{ls.doc, ls.status, ls.stage, ls, account}
	if account.Take != nil {
		r.recoverTake()
	} else if account.Annex.Comb != "" {
		r.recoverRelearning()
	}
}

// recoverTake makes a take the waiting lesson again or, if its scene has gone, an unsaved take.
func (r recovery) recoverTake() {
	take, annex := r.lessons.upToDate(r.account.Take), r.account.Annex
	agent, err := take.Trainee("")
	if err != nil {
		r.rescue(take, err)
		return
	}
	kind := stage.KindIn(r.doc.Project(), take, agent)
	l := &lesson{kind: kind.Name, footage: stage.Footage{Take: take}, change: annex.Change}
	for _, answer := range annex.Answers {
		l.answers = append(l.answers, r.lessons.upToDate(answer))
	}
	kept, _ := r.doc.Project().Takes.Of(l.kind, nil) // a broken one has been told of
	if i := slices.IndexFunc(kept, func(other *scene.Take) bool { return baseName(other) == annex.Replaces }); i >= 0 {
		l.replaces = kept[i]
	}
	if name := take.Notes["scene"]; name == "" && r.doc.Project().Kind(l.kind) != nil || r.stage.SelectScene(name) == nil {
		r.recoverTeeth(l, annex)
		r.lessons.current = l
		r.lessons.revise(l.footage, take.Duration())
		return
	}
	holdAsText(r.doc, l.kind, annex.Comb)
	put := func(d *editing.Draft) error { return l.put(d, r.doc.Project(), nil) }
	if err := r.doc.Edit("Recover the take", put); err != nil || !r.doc.Protected() {
		r.rescue(take, err)
	} else {
		r.lessons.forgetJournal()
	}
}

// rescue makes a file of a take that has no safe place in the project, for a reason that may be nil.
func (r recovery) rescue(take *scene.Take, why error) {
	file, err := r.doc.LessonJournal().Rescue(take, r.account.Annex)
	if r.status.Failed(err) || why == nil {
		return
	}
	r.account.Take = nil
	loss := fmt.Sprintf("A take that you had not kept does not fit the project. It is in %s.\n%v", file, why)
	r.account.Losses = append(r.account.Losses, loss)
}

// recoverRelearning brings back the edits to what was learned again from all the takes.
func (r recovery) recoverRelearning() {
	annex := r.account.Annex
	l := &lesson{kind: annex.Kind, change: annex.Change}
	r.recoverTeeth(l, annex)
	if l.edit == nil {
		r.account.Annex = journal.Annex{}
		r.lessons.forgetJournal()
		return
	}
	r.lessons.current = l
	r.watchOneOf(l.kind)
	r.lessons.restudy()
	r.lessons.refresh()
}

// watchOneOf turns to a scene that has an agent of a kind, so that its teeth are on show.
func (r recovery) watchOneOf(kind string) {
	for _, set := range r.doc.Project().Scenes {
		for _, role := range set.Cast {
			if role.Kind.Name == kind && r.stage.Run().Kind.Name != kind {
				r.status.Failed(r.stage.Show(stage.Production{Activity: stage.Ready, Set: set, Agent: role.ID}))
			}
		}
	}
}

func (r recovery) recoverTeeth(l *lesson, annex journal.Annex) {
	if annex.Comb == "" {
		return
	}
	edit, err := r.lessons.parseTeeth(l, []byte(annex.Comb))
	if err != nil { // it no longer fits the project
		holdAsText(r.doc, l.kind, annex.Comb)
		return
	}
	edit.overrules = annex.Overrules
	if annex.IsReading {
		edit.change, l.reading = learn.NewTeeth, edit // no other change has readings
	} else {
		l.edit = edit
	}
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
