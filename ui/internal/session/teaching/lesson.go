package teaching

import (
	"cmp"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/background"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

const draftName = "this take"

// KeepName is what Undo calls the keeping of a lesson.
const KeepName = "Keep the lesson"

// A Verdict is how far the newest take has come.
type Verdict int

// The verdicts.
const (
	Settled   Verdict = iota // no take waits
	Learning                 // in the background
	Learned                  // its teeth can be played, kept or discarded
	Unlearned                // learning failed or was cancelled, and the take alone can be kept
)

// A lesson is what is not yet in the project: a take, and what was learned with it.
type lesson struct {
	kind           string
	footage        stage.Footage // it has no take when all the kept ones are learned again
	edit           *teethEdit    // nil unless the designer has changed what it taught
	reading        *teethEdit    // nil unless the designer has chosen a reading of this take
	earlier, later []state       // for undo and redo
	corrects       bool          // the take is a correction
	replaces       *scene.Take   // the kept take that it is an edit or a retake of
	answers        []*scene.Take // to the learner's questions
	change         learn.Change  // the chosen one
	findings       map[learn.Change]*finding
	base           *combs.Comb // the kept behaviour, as the findings saw it

	job      *background.Job[studied]         // nil unless the learner is at work
	asking   *background.Job[*learn.Question] // nil unless it is looking for a question
	percent  int                              // of the job, as the window shows it
	keepSoon bool                             // Keep came before the learner finished
}

// Lessons holds the one lesson that waits to be kept or discarded, if there is any.
type Lessons struct {
	doc     *document.Document
	status  *status.Status
	stage   *stage.Stage
	takes   *Takes
	onKept  func()
	current *lesson
}

// NewLessons calls onKept whenever a lesson has been kept.
func NewLessons(t *Takes, onKept func()) *Lessons {
	return &Lessons{doc: t.doc, status: t.status, stage: t.stage, takes: t, onKept: onKept}
}

// Unsettled reports whether closing now would lose a take.
func (ls *Lessons) Unsettled() bool { return ls.current != nil || ls.stage.Run().Taping }

// Verdict tells how far the lesson has come.
func (ls *Lessons) Verdict() Verdict {
	switch l := ls.current; {
	case l == nil:
		return Settled
	case ls.Draft() != nil:
		return Learned
	case l.job != nil:
		return Learning
	}
	return Unlearned
}

// found is nil until the chosen change has been learned.
func (ls *Lessons) found() *finding {
	if ls.current == nil {
		return nil
	} else if edit := ls.current.edit; edit != nil {
		return edit.finding
	}
	return ls.current.findings[ls.current.change]
}

// Draft is the behaviour that the lesson would leave. It is nil until that has been learned.
func (ls *Lessons) Draft() *combs.Comb {
	if f := ls.found(); f != nil {
		return f.comb
	}
	return nil
}

func (ls *Lessons) open(v stage.Footage, replaces *scene.Take, moment scene.Time) {
	agent, err := v.Take.Trainee("")
	if ls.status.Failed(err) {
		return
	}
	ls.current = &lesson{kind: stage.KindIn(ls.doc.Project(), v.Take, agent).Name, replaces: replaces}
	ls.revise(v, moment)
}

// revise gives the lesson another take, shows that at a moment, and learns from it.
func (ls *Lessons) revise(v stage.Footage, moment scene.Time) {
	l := ls.current
	v.Take = stage.Noted(v.Take, "lesson", cmp.Or(v.Take.Notes["lesson"], v.Take.Notes["scene"], "imported"))
	v.Take.Name = draftName
	l.footage, l.corrects = v, learning.IsCorrection(v.Take)
	ls.journal()
	ls.restudy()
	ls.stage.Pause()
	ls.status.Tell("")
	ls.status.Failed(ls.stage.Replay(v.Review(), moment))
}

// unkept is the lesson as the project takes it.
func (l *lesson) unkept() (unkept learning.Lesson) {
	unkept.Draft = l.footage.Take
	for _, answer := range l.answers {
		unkept.Answers = append(unkept.Answers, stage.Noted(answer, "lesson", l.footage.Take.Notes["lesson"]))
	}
	if l.replaces != nil {
		unkept.Replaces = l.replaces.Name
	}
	return unkept
}

// Relearn starts a lesson that learns the watched agent's behaviour again from all its kept takes.
func (ls *Lessons) Relearn() {
	if !ls.Unsettled() && len(ls.takes.Kept()) > 0 {
		ls.current = &lesson{kind: ls.stage.Run().Kind.Name, change: learn.Relearn}
		ls.status.Tell("")
		ls.stage.Pause()
		ls.restudy()
	}
}

// Keep saves the lesson's take and its teeth, as soon as they are learned. After an error the lesson still waits.
func (ls *Lessons) Keep() error {
	l, comb, found := ls.current, ls.Draft(), ls.found()
	if l == nil {
		return nil
	}
	l.keepSoon = ls.Verdict() == Learning
	if l.keepSoon {
		return nil
	}
	before, was := ls.doc.Project(), ls.stage.Run().Production
	ls.current = nil
	err := ls.doc.Edit(KeepName, func(d *editing.Draft) error { return l.put(d, before, found) })
	if err == nil {
		err = ls.doc.Save()
	}
	if err != nil {
		if ls.doc.Project() != before {
			ls.status.Failed(ls.doc.Undo())
		}
		ls.current = l
		ls.status.Failed(ls.stage.Replay(was, ls.stage.Run().Frame().Time))
		return err
	}
	l.stop()
	ls.forgetJournal()
	ls.onKept()
	switch {
	case comb != nil && !found.ineffective:
		ls.status.Tell("The lesson is kept.")
	case l.footage.Take != nil:
		ls.status.Tell("The take is kept, and the behaviour is as it was.")
	default:
		ls.status.Tell("The behaviour is as it was.")
	}
	return nil
}

// put relies on the draft to refuse the whole action after any fault.
func (l *lesson) put(d *editing.Draft, p *project.Project, found *finding) error {
	if found == nil {
		found = &finding{}
	}
	if l.footage.Take != nil {
		take := stage.Noted(l.footage.Take, learning.OverrulesNote, found.overrules)
		if l.replaces == nil {
			_, _ = d.PutTake(take)
		} else if err := learning.Replace(d, p, l.replaces, take); err != nil {
			return err
		}
		for _, answer := range l.unkept().Answers {
			_, _ = d.PutTake(answer)
		}
	}
	if found.comb == nil {
		return nil
	}
	d.DeclareParameters(found.comb, l.base)
	return d.PutComb(found.comb)
}

// Discard forgets the lesson, and returns to the start of the scene.
func (ls *Lessons) Discard() error {
	if ls.current == nil {
		return nil
	}
	ls.current.stop()
	ls.current = nil
	ls.forgetJournal()
	err := ls.stage.Reset(ls.stage.Run().Agent)
	ls.status.Tell("The lesson is discarded.")
	return err
}
