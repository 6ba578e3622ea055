package session

import (
	"cmp"
	"maps"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/scene"
)

const (
	shortestTake = scene.Second
	draftName    = "this take"
)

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
	version                   // its take is nil when all the kept ones are learned again
	edit           *handiwork // nil unless the designer has changed what it taught
	earlier, later []state    // for undo and redo
	corrects       bool
	replaces       *scene.Take   // the kept take that it is an edit or a retake of
	answers        []*scene.Take // to the learner's questions
	change         learn.Change  // the chosen one
	findings       map[learn.Change]*finding
	base           *combs.Comb // the kept behaviour, as the findings saw it
	job            *job        // nil unless the learner is at work
	keepSoon       bool        // Keep came before the learner finished
}

// A version is a take, with the collisions that were seen as it was made.
type version struct {
	take       *scene.Take
	collisions []playback.Collision
}

// Unsettled reports whether closing now would lose a take.
func (s *Session) Unsettled() bool { return s.lesson != nil || s.recording() }

func (s *Session) verdict() Verdict {
	switch l := s.lesson; {
	case l == nil:
		return Settled
	case s.draft() != nil:
		return Learned
	case l.job != nil:
		return Learning
	}
	return Unlearned
}

// found is nil until the chosen change has been learned.
func (s *Session) found() *finding {
	if s.lesson == nil {
		return nil
	} else if edit := s.lesson.edit; edit != nil {
		return edit.finding
	}
	return s.lesson.findings[s.lesson.change]
}

func (s *Session) draft() *combs.Comb {
	if f := s.found(); f != nil {
		return f.comb
	}
	return nil
}

func (s *Session) openLesson(v version, replaces *scene.Take, moment scene.Time) {
	agent, err := v.take.Trainee("")
	if s.failed(err) {
		return
	}
	s.lesson = &lesson{kind: s.kindIn(v.take, agent).Name, replaces: replaces}
	s.revise(v, moment)
}

// revise gives the lesson another take, shows that at a moment, and learns from it.
func (s *Session) revise(v version, moment scene.Time) {
	l := s.lesson
	v.take = noted(v.take, "lesson", cmp.Or(v.take.Notes["lesson"], v.take.Notes["scene"], "imported"))
	v.take.Name, l.version = draftName, v
	l.corrects = project.IsCorrection(v.take)
	s.journalLesson()
	s.restudy()
	s.Pause()
	s.news = ""
	s.failed(s.replay(production{activity: Reviewing, take: v.take, collisions: v.collisions}, moment))
}

// noted copies a take, with a note set or, if it is empty, removed.
func noted(take *scene.Take, name, value string) *scene.Take {
	copied := *take
	copied.Notes = map[string]string{}
	maps.Copy(copied.Notes, take.Notes)
	if copied.Notes[name] = value; value == "" {
		delete(copied.Notes, name)
	}
	return &copied
}

// unkept is the lesson as the project takes it.
func (l *lesson) unkept() (unkept project.Lesson) {
	unkept.Draft = l.take
	for _, answer := range l.answers {
		unkept.Answers = append(unkept.Answers, noted(answer, "lesson", l.take.Notes["lesson"]))
	}
	if l.replaces != nil {
		unkept.Replaces = l.replaces.Name
	}
	return unkept
}

// Relearn starts a lesson that learns the watched agent's behaviour again from all its kept takes.
func (s *Session) Relearn() {
	if !s.Unsettled() && len(s.takes) > 0 {
		s.lesson, s.news = &lesson{kind: s.kind().Name, change: learn.Relearn}, ""
		s.Pause()
		s.restudy()
	}
}

// Keep saves the lesson's take and its teeth, as soon as they are learned. After an error the lesson still waits.
func (s *Session) Keep() error {
	l, comb, found := s.lesson, s.draft(), s.found()
	if l == nil {
		return nil
	}
	if l.keepSoon = s.verdict() == Learning; l.keepSoon {
		return nil
	}
	before, was := s.project, s.run.production
	s.lesson = nil
	err := s.Edit("Keep the lesson", func(d *project.Draft) error { return l.put(d, found) })
	if err == nil {
		err = s.Save()
	}
	if err != nil {
		if s.project != before {
			s.failed(s.Undo())
		}
		s.lesson = l
		s.failed(s.replay(was, s.run.Frame().Time))
		return err
	}
	l.job.stop()
	s.forgetJournal()
	s.guide.kept, s.news = s.guide.on, "The lesson is kept."
	if comb == nil {
		s.news = "The behaviour is as it was."
		if l.take != nil {
			s.news = "The take is kept, and the behaviour is as it was."
		}
	}
	return nil
}

// put relies on the draft to refuse the whole action after any fault.
func (l *lesson) put(d *project.Draft, found *finding) error {
	if found == nil {
		found = &finding{}
	}
	if l.replaces != nil {
		_ = d.RemoveTake(l.replaces)
	}
	if l.take != nil {
		for _, take := range append(l.unkept().Answers, noted(l.take, project.OverrulesNote, found.overrules)) {
			_, _ = d.PutTake(take)
		}
	}
	if found.comb == nil {
		return nil
	}
	d.DeclareParameters(found.comb, l.base)
	return d.PutComb(found.comb)
}

// Discard forgets the lesson, and returns to the start of the scene.
func (s *Session) Discard() error {
	if s.lesson == nil {
		return nil
	}
	s.lesson.job.stop()
	s.lesson = nil
	s.forgetJournal()
	err := s.stage(production{activity: Ready, set: s.scene, agent: s.run.agent})
	s.news = "The lesson is discarded."
	return err
}
