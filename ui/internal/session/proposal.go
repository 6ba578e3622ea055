package session

import (
	"cmp"
	"maps"
	"slices"

	"understudy/recorder/learn"
	"understudy/scene"
)

// withoutNote lists the kinds that the designer ruled out for a take's lesson.
const withoutNote = "without"

// A Proposal is the lesson that waits, as the designer is asked about it.
type Proposal struct {
	Verdict  Verdict
	Name     string // of the lesson; empty if all the takes are learned again
	Percent  int    // of the learning that is done
	Change   learn.Change
	Choices  bool // there is a behaviour, which can be changed in three ways
	Corrects bool // the take is a correction, which may bear on any lesson
	Lines    []Line
	SetAside bool // the take replaces scripted ones, unless it goes into a lesson of its own
	Retake   bool // it has a scene in which it can be recorded again
	Question Question
	OnStage  bool // its take is, if it has one
	Visiting bool // there is no lesson, but the take on the stage is from elsewhere and can become one
}

// A Question is one that the learner has. Its Text is empty if there is none.
type Question struct {
	Text, Body string
	Answers    []string // "" is doing nothing
	Staged     bool
}

func (s *Session) proposal() Proposal {
	l := s.lesson
	if s.visiting() {
		return Proposal{Visiting: true, Lines: s.assumed}
	} else if l == nil {
		return Proposal{}
	}
	p := Proposal{Verdict: s.verdict(), Change: l.change, OnStage: l.take == nil || l.take == s.run.take}
	if l.take != nil {
		p.Corrects = l.corrects
		p.Name, p.Choices, p.Retake = l.take.Notes["lesson"], l.base != nil, s.homeOf(l.take) != nil
	}
	if p.Verdict == Learning {
		p.Percent = int(l.job.shown)
	}
	if f := s.found(); f != nil {
		p.Lines, p.SetAside = f.lines, f.setAside > 0
		if q := f.question; q != nil {
			p.Question = Question{Text: q.Text, Body: q.Body, Answers: q.Actions, Staged: s.run.asks}
		}
	}
	return p
}

// ShowLesson puts the lesson's take on the stage again.
func (s *Session) ShowLesson() error {
	if l := s.lesson; l != nil && l.take != nil {
		return s.stage(production{activity: Reviewing, take: l.take, collisions: l.collisions})
	}
	return nil
}

// RenameLesson moves the take that waits into another lesson, new or not. A lesson's takes are learned together.
func (s *Session) RenameLesson(name string) {
	if l := s.lesson; l != nil && l.take != nil && name != "" && name != l.take.Notes["lesson"] {
		s.amend(version{noted(l.take, "lesson", name), l.collisions})
	}
}

// SeparateLesson moves the take that waits into a new lesson, so that it sets no scripted take aside.
func (s *Session) SeparateLesson() {
	if l := s.lesson; l != nil && l.take != nil {
		s.RenameLesson("my " + l.take.Notes["lesson"])
	}
}

// KindsInLesson lists the kinds of the other bodies in the take that waits, and those of them that are ruled out.
func (s *Session) KindsInLesson() (all, ruledOut []string) {
	if s.lesson == nil || s.lesson.take == nil {
		return nil, nil
	}
	take, kinds := s.lesson.take, map[string]bool{}
	trainee, _ := take.Trainee("") // a lesson has one
	for _, frame := range take.Frames {
		for _, body := range frame.Bodies {
			if body.ID != trainee && body.Kind != "" {
				kinds[body.Kind] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(kinds)), scene.Split(take.Notes[withoutNote])
}

// RuleOut learns the lesson again with no tooth that speaks of a kind, or lets the kind in again.
func (s *Session) RuleOut(kind string, out bool) {
	all, ruledOut := s.KindsInLesson()
	if !slices.Contains(all, kind) {
		return
	}
	if ruledOut = slices.DeleteFunc(ruledOut, func(other string) bool { return other == kind }); out {
		ruledOut = append(ruledOut, kind)
	}
	s.amend(version{noted(s.lesson.take, withoutNote, scene.Join(ruledOut...)), s.lesson.collisions})
}

// StageQuestion plays the scene that the learner asks about. It stops at the moment in question.
func (s *Session) StageQuestion() error {
	f := s.found()
	if f == nil || f.question == nil {
		return nil
	}
	staged := f.question.Scene
	if home := s.homeOf(s.lesson.take); home != nil && s.onlySceneOfLesson(home.Name) {
		staged = noted(staged, "scene", home.Name)
	}
	if err := s.stage(production{activity: Reviewing, take: staged, asks: true}); err != nil {
		return err
	}
	s.Resume()
	return nil
}

// onlySceneOfLesson reports whether a question, which is staged from any take that was learned, must be from a scene.
func (s *Session) onlySceneOfLesson(name string) bool {
	take := s.lesson.take
	return !slices.ContainsFunc(s.takes, func(other *scene.Take) bool {
		learned := s.lesson.corrects && s.lesson.change == learn.NewTeeth || other.Notes["lesson"] == take.Notes["lesson"]
		return learned && cmp.Or(other.Notes["scene"], name) != name
	})
}

// Answer says what the agent should do in the question's scene, and learns again.
func (s *Session) Answer(action string) {
	if f := s.found(); f != nil && f.question != nil && slices.Contains(f.question.Actions, action) {
		s.lesson.answers = append(s.lesson.answers, f.question.Answer(action))
		s.revise(s.lesson.version, 0)
	}
}

// SkipQuestion leaves the learner's question unanswered.
func (s *Session) SkipQuestion() {
	if f := s.found(); f != nil {
		f.question = nil
		s.leaveQuestion()
		s.revision++
	}
}

func (s *Session) leaveQuestion() {
	if s.run.asks {
		s.failed(s.ShowLesson())
	}
}
