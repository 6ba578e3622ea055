package teaching

import (
	"cmp"
	"maps"
	"slices"

	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

// withoutNote lists the kinds that the designer ruled out for a take's lesson.
const withoutNote = "without"

// A Proposal is the lesson that waits, as the designer is asked about it.
type Proposal struct {
	Verdict   Verdict
	Name      string // of the lesson; empty if all the takes are learned again
	Percent   int    // of the learning that is done
	Change    learn.Change
	Choices   bool // there is a behaviour, which can be changed in three ways
	Corrects  bool // the take is a correction, which may bear on any lesson
	Rehearsal Line // whether the agent can do the lesson by itself; it has no text until that is learned
	Lines     []Line
	SetAside  bool // the take replaces scripted ones, unless it goes into a lesson of its own
	Retake    bool // it has a scene in which it can be recorded again
	Moved     bool // the take's positions teach, as well as its actions
	Question  Question

	Reading, Readings int // which way to read a correction is shown, from 1, and how many there are

	Removed     int  // teeth
	Ineffective bool // it changes no tooth, though it is a correction or contradicts earlier takes

	OnStage  bool // its take is, if it has one
	Visiting bool // there is no lesson, but the take on the stage is from elsewhere and can become one
}

// A Question is one that the learner has. Its Text is empty if there is none.
type Question struct {
	Text, Body string
	Answers    []string // "" is doing nothing
	Staged     bool
}

// Proposal describes the lesson.
func (ls *Lessons) Proposal() Proposal {
	l := ls.current
	if ls.visiting() {
		return Proposal{Visiting: true, Lines: ls.takes.assumed}
	} else if l == nil {
		return Proposal{}
	}
	p := Proposal{Verdict: ls.Verdict(), Change: l.change, OnStage: l.footage.Take == nil || l.footage.Take == ls.stage.Run().Take}
	if take := l.footage.Take; take != nil {
		p.Name, p.Corrects, p.Choices = take.Notes["lesson"], l.corrects, l.base != nil
		p.Retake, p.Moved = ls.doc.Project().HomeOf(take) != nil, take.IsMovedFreely()
	}
	if p.Verdict == Learning {
		p.Percent = l.percent
	}
	if f := ls.found(); f != nil {
		p.Rehearsal, p.Lines, p.SetAside = f.rehearsal, f.lines, f.setAside > 0
		p.Reading, p.Readings = slices.Index(f.readings, f)+1, len(f.readings)
		p.Removed, p.Ineffective = f.removed, f.ineffective
		if q := f.question; q != nil {
			p.Question = Question{Text: q.Text, Body: q.Body, Answers: q.Actions, Staged: ls.stage.Run().Asks}
		}
	}
	return p
}

func (ls *Lessons) visiting() bool { return ls.stage.Run().Imported && ls.current == nil }

// ShowTake puts the lesson's take on the stage again.
func (ls *Lessons) ShowTake() error {
	if l := ls.current; l != nil && l.footage.Take != nil {
		return ls.stage.Show(l.footage.Review())
	}
	return nil
}

// Rename moves the take that waits into another lesson, new or not. A lesson's takes are learned together.
func (ls *Lessons) Rename(name string) {
	if l := ls.current; l != nil && l.footage.Take != nil && name != "" && name != l.footage.Take.Notes["lesson"] {
		ls.note("lesson", name)
	}
}

// Separate moves the take that waits into a new lesson, so that it sets no scripted take aside.
func (ls *Lessons) Separate() {
	if l := ls.current; l != nil && l.footage.Take != nil {
		ls.Rename("my " + l.footage.Take.Notes["lesson"])
	}
}

// Kinds lists the kinds of the other bodies in the take that waits, and those of them that are ruled out.
func (ls *Lessons) Kinds() (all, ruledOut []string) {
	if ls.current == nil || ls.current.footage.Take == nil {
		return nil, nil
	}
	take, kinds := ls.current.footage.Take, map[string]bool{}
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
func (ls *Lessons) RuleOut(kind string, out bool) {
	all, ruledOut := ls.Kinds()
	if !slices.Contains(all, kind) {
		return
	}
	ruledOut = slices.DeleteFunc(ruledOut, func(other string) bool { return other == kind })
	if out {
		ruledOut = append(ruledOut, kind)
	}
	ls.note(withoutNote, scene.Join(ruledOut...))
}

// LearnMovement says whether the positions in the take that waits teach, as they do if it was steered.
func (ls *Lessons) LearnMovement(on bool) {
	if l := ls.current; l != nil && l.footage.Take != nil {
		ls.note(scene.MovedNote, map[bool]string{true: scene.MovedFreely}[on])
	}
}

// note changes a note of the lesson's take.
func (ls *Lessons) note(name, value string) {
	footage := ls.current.footage
	footage.Take = stage.Noted(footage.Take, name, value)
	ls.amend(changeTake, footage)
}

// StageQuestion plays the scene that the learner asks about. It stops at the moment in question.
func (ls *Lessons) StageQuestion() error {
	f := ls.found()
	if f == nil || f.question == nil {
		return nil
	}
	staged := f.question.Scene
	if home := ls.doc.Project().HomeOf(ls.current.footage.Take); home != nil && ls.onlySceneOfLesson(home.Name) {
		staged = stage.Noted(staged, "scene", home.Name)
	}
	return ls.stage.Play(stage.Production{Activity: stage.Reviewing, Take: staged, Asks: true})
}

// onlySceneOfLesson reports whether a question, which is staged from any take that was learned, must be from a scene.
func (ls *Lessons) onlySceneOfLesson(name string) bool {
	take := ls.current.footage.Take
	return !slices.ContainsFunc(ls.takes.Kept(), func(other *scene.Take) bool {
		learned := ls.current.corrects && ls.current.change == learn.NewTeeth || other.Notes["lesson"] == take.Notes["lesson"]
		return learned && cmp.Or(other.Notes["scene"], name) != name
	})
}

// Answer says what the agent should do in the question's scene, and learns again.
func (ls *Lessons) Answer(action string) {
	if f := ls.found(); f != nil && f.question != nil && slices.Contains(f.question.Actions, action) {
		ls.current.answers = append(ls.current.answers, f.question.Answer(action))
		ls.current.reading = nil
		ls.revise(ls.current.footage, 0)
	}
}

// SkipQuestion leaves the learner's question unanswered.
func (ls *Lessons) SkipQuestion() {
	if f := ls.found(); f != nil {
		f.question = nil
		ls.leaveQuestion()
		ls.status.Touch()
	}
}

func (ls *Lessons) leaveQuestion() {
	if ls.stage.Run().Asks {
		ls.status.Failed(ls.ShowTake())
	}
}
