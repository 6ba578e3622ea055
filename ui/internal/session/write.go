package session

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/ui/internal/menus"
)

// A CombText is the file of the watched agent's behaviour, or one that it includes.
type CombText struct {
	File, Text string
	Included   bool
	Comb       *combs.Comb // the behaviour; nil if there is none
}

// openText is the text that was last asked for, and what it was made from.
type openText struct {
	CombText
	included, kind string
	project        *project.Project
}

// OpenText chooses what CombText gives: an included comb, by the name that its teeth give it, or with "" the agent's own.
func (s *Session) OpenText(included string) {
	s.text = openText{included: included}
	s.revision++
}

// CombText returns the text that is open. An included one closes when no tooth comes from it.
func (s *Session) CombText() CombText {
	t, kind, comb := &s.text, s.kind().Name, s.comb()
	if t.kind == kind && t.Comb == comb && t.project == s.project {
		return t.CombText
	}
	t.kind, t.project = kind, s.project
	if t.included != "" && comb != nil && slices.ContainsFunc(comb.Teeth, func(tooth combs.Tooth) bool { return tooth.From == t.included }) {
		file := project.IncludedFile(t.included)
		if text, err := s.project.Text(file); !s.failed(err) {
			t.CombText = CombText{file, text, true, comb}
			return t.CombText
		}
	}
	t.included, t.CombText = "", CombText{File: project.CombFile(kind), Text: string(s.combOrNew().Format()), Comb: comb}
	return t.CombText
}

// combOrNew returns a copy of the watched agent's behaviour, or an empty one.
func (s *Session) combOrNew() *combs.Comb {
	if comb := s.comb(); comb != nil {
		return comb.Clone()
	}
	return &combs.Comb{Kind: s.kind().Name}
}

// inLesson reports whether a change to a kind's teeth is one to the lesson that waits. It refuses one that would be overwritten.
func (s *Session) inLesson(kind string) (bool, error) {
	switch ofLesson := s.lesson != nil && s.lesson.kind == kind; {
	case s.recording():
		return false, &diag.Error{Cause: "a take is being recorded", Remedy: "Press Stop, and then change the teeth."}
	case ofLesson && s.verdict() == Learning:
		return false, &diag.Error{Cause: "the learner is working on these teeth", Remedy: "Wait for it, or press Cancel on the left."}
	default:
		return ofLesson && s.draft() != nil, nil
	}
}

// ChangeComb makes one undoable edit of the watched agent's behaviour, and begins one if it has none.
func (s *Session) ChangeComb(change menus.Change) error {
	comb := s.combOrNew()
	inLesson, err := s.inLesson(comb.Kind)
	if err != nil {
		return err
	}
	if err := change.Apply(comb); err != nil {
		return err
	}
	if !inLesson {
		return s.Edit(change.Name, func(d *project.Draft) error {
			d.DeclareParameters(comb, s.comb())
			return d.PutComb(comb)
		})
	}
	return s.editLesson(change.Name, comb.Format())
}

// WriteComb makes a text a kind's behaviour, exactly as it is typed.
func (s *Session) WriteComb(kind, text string) error {
	inLesson, err := s.inLesson(kind)
	if err != nil {
		return err
	}
	name := "Edit the text of the " + kind
	if inLesson {
		return s.editLesson(name, []byte(text))
	}
	return s.Edit(name, func(d *project.Draft) error { return d.PutFile(project.CombFile(kind), []byte(text)) })
}

// WriteText replaces the text that is open.
func (s *Session) WriteText(text string) error {
	open := s.CombText()
	if !open.Included {
		return s.WriteComb(s.kind().Name, text)
	}
	if s.Unsettled() {
		return &diag.Error{Cause: "an included comb cannot change under a lesson, which is learned around its teeth",
			Remedy: "Keep the lesson or discard it, and then type on."}
	}
	return s.Edit("Edit the text of "+s.text.included, func(d *project.Draft) error { return d.PutFile(open.File, []byte(text)) })
}
