package teaching

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// A CombEditor changes the watched agent's behaviour by menus or as text: in the lesson that waits, or else in the project.
type CombEditor struct {
	doc       *document.Document
	status    *status.Status
	stage     *stage.Stage
	inspector *stage.Inspector
	takes     *Takes
	lessons   *Lessons
	text      openText
}

// NewCombEditor edits the behaviour that the lessons teach.
func NewCombEditor(ls *Lessons, inspector *stage.Inspector) *CombEditor {
	return &CombEditor{doc: ls.doc, status: ls.status, stage: ls.stage, inspector: inspector, takes: ls.takes, lessons: ls}
}

// openText is the text that was last asked for, and what it was made from.
type openText struct {
	open           document.Text
	included, kind string
	project        *project.Project
}

// Lexicon is what the menus of the watched agent's teeth can offer.
func (e *CombEditor) Lexicon() *menus.Lexicon {
	return menus.NewLexicon(e.doc.Project(), e.stage.Run().Kind, e.takes.Kept())
}

// OpenText chooses what Text gives: an included comb, by the name that its teeth give it, or with "" the agent's own.
func (e *CombEditor) OpenText(included string) {
	e.text = openText{included: included}
	e.status.Touch()
}

// Text returns the text that is open. An included one closes when no tooth comes from it.
func (e *CombEditor) Text() document.Text {
	t, kind, comb := &e.text, e.stage.Run().Kind.Name, e.stage.Comb()
	if t.kind == kind && t.open.Comb == comb && t.project == e.doc.Project() {
		return t.open
	}
	t.kind, t.project = kind, e.doc.Project()
	if t.included != "" && comb != nil && slices.ContainsFunc(comb.Teeth, func(tooth combs.Tooth) bool { return tooth.From == t.included }) {
		file := project.IncludedFile(t.included)
		if text, err := e.doc.Project().Text(file); !e.status.Failed(err) {
			t.open = document.Text{File: file, Text: text, Included: true, Comb: comb}
			return t.open
		}
	}
	t.included, t.open = "", document.Text{File: project.CombFile(kind), Text: string(e.combOrNew().Format()), Comb: comb}
	return t.open
}

// combOrNew returns a copy of the watched agent's behaviour, or an empty one.
func (e *CombEditor) combOrNew() *combs.Comb {
	if comb := e.stage.Comb(); comb != nil {
		return comb.Clone()
	}
	return e.doc.Project().BlankComb(e.stage.Run().Kind.Name)
}

// inLesson reports whether a change to a kind's teeth is one to the lesson that waits. It refuses one that would be overwritten.
func (e *CombEditor) inLesson(kind string) (bool, error) {
	switch ofLesson := e.lessons.current != nil && e.lessons.current.kind == kind; {
	case e.stage.Run().Taping:
		return false, &diag.Error{Cause: "a take is being recorded", Remedy: "Press Stop, and then change the teeth."}
	case ofLesson && e.lessons.Verdict() == Learning:
		return false, &diag.Error{Cause: "the learner is working on these teeth", Remedy: "Wait for it, or press Cancel on the left."}
	default:
		return ofLesson && e.lessons.Draft() != nil, nil
	}
}

// Change makes one undoable edit of an included comb, by its name in the project.
// With "" it edits the watched agent's own, and begins one if it has none.
func (e *CombEditor) Change(included string, change menus.Change) error {
	if included != "" {
		return e.changeIncluded(included, change)
	}
	comb := e.combOrNew()
	inLesson, err := e.inLesson(comb.Kind)
	if err != nil {
		return err
	}
	if err := change.Apply(comb); err != nil {
		return err
	}
	if before := e.stage.Comb(); before != nil {
		comb.FollowNames(before)
	}
	if !inLesson {
		return e.doc.Edit(change.Name, func(d *editing.Draft) error {
			d.DeclareParameters(comb, e.stage.Comb())
			return d.PutComb(comb)
		})
	}
	return e.lessons.editTeeth(change.Name, comb.Format())
}

// changeIncluded makes one undoable edit of a comb that the watched agent's behaviour includes, by its name in the project.
func (e *CombEditor) changeIncluded(file string, change menus.Change) error {
	if _, err := e.inLesson(e.stage.Run().Kind.Name); err != nil {
		return err
	} else if e.lessons.Unsettled() {
		return &diag.Error{Cause: "an included comb cannot change under a lesson, which is learned around its teeth",
			Remedy: "Keep the lesson or discard it first."}
	}
	comb, err := e.doc.Project().ReadIncluded(file)
	if err != nil {
		return err
	}
	before := comb.Clone()
	if err := change.Apply(comb); err != nil {
		return err
	}
	comb.FollowNames(before)
	return e.doc.Edit(change.Name, func(d *editing.Draft) error {
		d.DeclareParameters(comb, before)
		return d.PutFile(file, comb.Format())
	})
}

// WriteComb makes a text a kind's behaviour, exactly as it is typed.
func (e *CombEditor) WriteComb(kind, text string) error {
	inLesson, err := e.inLesson(kind)
	if err != nil {
		return err
	}
	name := "Edit the text of the " + kind
	if inLesson {
		return e.lessons.editTeeth(name, []byte(text))
	}
	return e.doc.Edit(name, func(d *editing.Draft) error { return d.PutFile(project.CombFile(kind), []byte(text)) })
}

// WriteText replaces the text that is open.
func (e *CombEditor) WriteText(text string) error {
	open := e.Text()
	if !open.Included {
		return e.WriteComb(e.stage.Run().Kind.Name, text)
	}
	if e.lessons.Unsettled() {
		return &diag.Error{Cause: "an included comb cannot change under a lesson, which is learned around its teeth",
			Remedy: "Keep the lesson or discard it, and then type on."}
	}
	return e.doc.Edit("Edit the text of "+e.text.included, func(d *editing.Draft) error { return d.PutFile(open.File, []byte(text)) })
}
