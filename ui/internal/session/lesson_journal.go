package session

import (
	"fmt"
	"path/filepath"
	"slices"

	"understudy/internal/project"
	"understudy/scene"
)

// journalRecording keeps a recording safe from a crash. One that is still too short to learn from does not replace what it retakes.
func (s *Session) journalRecording() {
	if take := s.run.tape.Take(); take.Duration() >= shortestTake {
		s.failed(s.editor.Journal().Write(s.project.Stamped(take), project.Annex{Replaces: baseName(s.retaking)}))
	}
}

// journalLesson keeps the lesson safe from a crash. It is for each change to it.
func (s *Session) journalLesson() {
	l := s.lesson
	take, annex := l.take, project.Annex{Answers: l.answers, Replaces: baseName(l.replaces), Change: l.change}
	if l.edit != nil {
		annex.Comb, annex.Overrules = string(l.edit.comb.Format()), l.edit.overrules
	}
	switch {
	case take == nil && l.edit == nil: // all of it can be learned again
		s.forgetJournal()
		return
	case take == nil:
		take, annex.Kind = new(scene.Take), l.kind
	}
	s.failed(s.editor.Journal().Write(s.project.Stamped(take), annex))
}

// baseName names a kept take, which may be nil, wherever the project's folder is.
func baseName(take *scene.Take) string {
	if take == nil {
		return ""
	}
	return filepath.Base(take.Name)
}

// forgetJournal is for when the lesson has been kept or discarded.
func (s *Session) forgetJournal() { s.editor.Journal().Clear() }

// recoverLesson makes a take the waiting lesson again or, if its scene has gone, an unsaved take.
func (s *Session) recoverLesson(take *scene.Take, annex project.Annex) {
	take = s.upToDate(take)
	agent, err := take.Trainee("")
	if err != nil {
		s.rescue(take, annex, err)
		return
	}
	l := &lesson{kind: s.kindIn(take, agent).Name, version: version{take: take}, answers: annex.Answers, change: annex.Change}
	kept, _ := s.project.Takes(l.kind, nil) // a broken one has been told of
	if i := slices.IndexFunc(kept, func(other *scene.Take) bool { return baseName(other) == annex.Replaces }); i >= 0 {
		l.replaces = kept[i]
	}
	if name := take.Notes["scene"]; name == "" && s.project.Kind(l.kind) != nil || s.SelectScene(name) == nil {
		s.recoverTeeth(l, annex)
		s.lesson = l
		s.revise(l.version, take.Duration())
		return
	}
	s.recoverAsText(l.kind, annex.Comb)
	if err := s.Edit("Recover the take", func(d *project.Draft) error { return l.put(d, nil) }); err != nil || s.unprotected {
		s.rescue(take, annex, err)
	} else {
		s.forgetJournal()
	}
}

// rescue makes a file of a take that has no safe place in the project, for a reason that may be nil.
func (s *Session) rescue(take *scene.Take, annex project.Annex, why error) {
	file, err := s.editor.Journal().Rescue(take, annex)
	if s.failed(err) || why == nil {
		return
	}
	s.recovered.Take = nil
	loss := fmt.Sprintf("A take that you had not kept does not fit the project. It is in %s.\n%v", file, why)
	s.recovered.Losses = append(s.recovered.Losses, loss)
}

// recoverRelearning brings back the edits to what was learned again from all the takes.
func (s *Session) recoverRelearning(annex project.Annex) {
	l := &lesson{kind: annex.Kind, change: annex.Change}
	s.recoverTeeth(l, annex)
	if l.edit == nil {
		s.recovered.Annex = project.Annex{}
		s.forgetJournal()
		return
	}
	s.lesson = l
	s.watchOneOf(l.kind)
	s.restudy()
	s.refresh()
}

// watchOneOf turns to a scene that has an agent of a kind, so that its teeth are on show.
func (s *Session) watchOneOf(kind string) {
	for _, set := range s.project.Scenes {
		for _, role := range set.Cast {
			if role.Kind.Name == kind && s.kind().Name != kind {
				s.failed(s.stage(production{activity: Ready, set: set, agent: role.ID}))
			}
		}
	}
}

func (s *Session) recoverTeeth(l *lesson, annex project.Annex) {
	if annex.Comb == "" {
		return
	}
	edit, err := s.handiwork(l, []byte(annex.Comb))
	if err != nil { // it no longer fits the project
		s.recoverAsText(l.kind, annex.Comb)
		return
	}
	edit.overrules, l.edit = annex.Overrules, edit
}

// recoverAsText holds edited teeth as text that is not in force, after any that waits already.
func (s *Session) recoverAsText(kind, comb string) {
	if comb == "" {
		return
	}
	file := project.CombFile(kind)
	if typed, waits := s.Typed(file); waits {
		comb = typed + "\n" + comb
	}
	s.HoldTyped(file, comb)
}
