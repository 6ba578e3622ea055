package session

import (
	"understudy/condnet"
	"understudy/recorder/learn"
)

// A handiwork is what a lesson taught, as the designer has edited it. It stands in place of what the learner finds.
type handiwork struct {
	*finding
	change learn.Change
}

// A state is a lesson as it was before a named change, or after one that was undone.
type state struct {
	name string
	version
	edit *handiwork
}

func (l *lesson) remember(name string) {
	l.earlier, l.later = append(l.earlier, state{name, l.version, l.edit}), nil
}

// amend is revise, in a way that UndoRetouch can take back.
func (s *Session) amend(v version) {
	s.setEditAside("Change the take")
	news := s.news
	s.revise(v, s.run.Frame().Time)
	s.news = news
}

// setEditAside is for a change after which the lesson is learned again.
func (s *Session) setEditAside(name string) {
	l := s.lesson
	l.remember(name)
	if s.news = ""; l.edit != nil {
		l.edit, s.news = nil, "Learning again has replaced your edits to the teeth. Undo brings them back."
	}
}

// handiwork reads a text as a lesson's teeth. Its difference is found later.
func (s *Session) handiwork(l *lesson, text []byte) (*handiwork, error) {
	comb, err := s.project.ParseComb(l.kind, text)
	if err != nil {
		return nil, err
	}
	if _, err := condnet.Compile(comb); err != nil {
		return nil, err
	}
	return &handiwork{&finding{comb: comb}, l.change}, nil
}

// editLesson changes the teeth that wait to be kept.
func (s *Session) editLesson(name string, text []byte) error {
	l, before := s.lesson, s.found()
	edit, err := s.handiwork(l, text)
	if err != nil || sameComb(edit.comb, before.comb) {
		return err
	}
	edit.lines, edit.overrules = before.lines, before.overrules
	l.remember(name)
	s.adopt(edit)
	return nil
}

func (s *Session) adopt(edit *handiwork) {
	s.lesson.edit, s.news = edit, ""
	s.journalLesson()
	s.study()
	s.leaveQuestion()
	s.refresh()
}

// UndoRetouch takes back the last change to the lesson that waits.
func (s *Session) UndoRetouch() {
	if l := s.lesson; l != nil {
		s.shift(&l.earlier, &l.later)
	}
}

// RedoRetouch makes again the change that UndoRetouch took back.
func (s *Session) RedoRetouch() {
	if l := s.lesson; l != nil {
		s.shift(&l.later, &l.earlier)
	}
}

func (s *Session) shift(from, to *[]state) {
	l, last := s.lesson, len(*from)-1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, state{next.name, l.version, l.edit})
	if next.edit != nil {
		l.change = next.edit.change
	}
	if l.edit = next.edit; next.take == l.take {
		s.adopt(next.edit)
	} else {
		s.revise(next.version, s.run.Frame().Time)
	}
}
