package session

import (
	"cmp"
	"time"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/ui/internal/session/directing"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/exports"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
	"understudy/ui/internal/session/teaching"
)

// A Session is one open project.
type Session struct {
	Status   *status.Status
	Document *document.Document
	Exports  *exports.Exporter

	Stage     *stage.Stage
	Input     *stage.Input
	Fights    *stage.Fights
	Runs      *Runs
	Inspector *stage.Inspector

	Takes      *teaching.Takes
	Lessons    *teaching.Lessons
	Recorder   *teaching.Recorder
	TakeEditor *teaching.TakeEditor
	CombEditor *teaching.CombEditor
	Scale      *teaching.Scale
	Movements  *teaching.MovementFinder
	Guide      *Guide

	Director     *directing.Director
	Performances *directing.Performances
	Checker      *directing.Checker

	Recovered editing.Recovery // what Claim brought back
}

// New opens a session on the project's first scene. The clock paces it.
func New(p *project.Project, now func() time.Time) (*Session, error) {
	s := &Session{Status: new(status.Status)}
	doc, err := document.Open(p, s.Status, document.Hooks{
		Check: func(d *editing.Draft) error { return s.Lessons.CheckRename(d) },
		Changed: func(before *project.Project) {
			s.Runs.followRename(before)
			s.Lessons.FollowProject(before)
		},
		Saved: func() { s.Exports.Write(s.Document.Project().Exports()...) },
	})
	if err != nil {
		return nil, err
	}
	s.Document = doc
	s.Exports = exports.New(doc, s.Status, now)
	s.Stage = stage.New(s.Status, now, stage.Hooks{
		Project: doc.Project,
		Draft:   func() *combs.Comb { return s.Lessons.Draft() },
		Ghost:   func(p stage.Production) *stage.Ghost { return s.Fights.GhostFor(p) },
		Resumed: func() { s.Input.Resumed() },
		Stepped: func() {
			s.Recorder.JournalIfDue()
			s.Performances.HoldIfDue()
			s.Runs.hold(s.Stage.Run().Set.Name, journalStep)
		},
		Paused: func() {
			s.Recorder.Journal()
			s.holdRun()
		},
		Interrupted: func() {
			s.Performances.Hold()
			s.holdRun()
		},
		TookOver: func() { s.Recorder.BeginCorrection() },
		Taped:    func(made stage.Footage) { s.Recorder.Finish(made) },
	})
	s.Input = stage.NewInput(s.Stage)
	s.Fights = stage.NewFights(s.Input)
	s.Runs = &Runs{doc: doc, status: s.Status, fights: s.Fights, held: map[string]*heldRun{}}
	s.Inspector = stage.NewInspector(s.Stage)
	s.Guide = &Guide{status: s.Status}
	s.Takes = teaching.NewTakes(doc, s.Status, s.Stage)
	s.Lessons = teaching.NewLessons(s.Takes, s.Guide.lessonKept)
	s.Recorder = teaching.NewRecorder(s.Lessons, s.Input, now)
	s.TakeEditor = teaching.NewTakeEditor(s.Lessons)
	s.CombEditor = teaching.NewCombEditor(s.Lessons, s.Inspector)
	s.Scale = teaching.NewScale(s.Lessons)
	s.Movements = teaching.NewMovementFinder(s.Stage, s.Status)
	s.Performances = directing.NewPerformances(doc, s.Status, s.Stage, now)
	s.Director = directing.NewDirector(s.Performances, s.Inspector)
	s.Checker = directing.NewChecker(s.Status, s.Stage)
	return s, s.Stage.SelectScene(p.Scenes[0].Name)
}

func (s *Session) holdRun() {
	if r := s.Stage.Run(); r != nil && r.Set != nil {
		s.Runs.hold(r.Set.Name, 0)
	}
}

// Claim makes this session the only one that edits the project, and brings back what a crash left unsaved.
// It fails if another window has the project. A second call does nothing.
func (s *Session) Claim() error {
	if s.Document.Claimed() {
		return nil
	}
	recovered, err := s.Document.Claim()
	if err != nil {
		return err
	}
	teaching.Recover(s.Lessons, &recovered)
	s.Performances.Recover(recovered.Performances)
	s.Runs.restore(recovered.Runs)
	s.Recovered = recovered
	if s.Fights.Latest(s.Stage.Scene().Name) != nil && s.Stage.Run().Take == nil {
		s.Status.Failed(s.Fights.ShowGhost(true))
	}
	return nil
}

// Close lets another window have the project. Unsaved work stays in the journals.
func (s *Session) Close() {
	s.Stage.Pause() // which journals the last moments
	s.Performances.Close()
	s.Runs.close()
	s.Exports.Finish()
	s.Checker.Stop()
	s.Scale.Stop()
	s.Movements.Stop()
	s.Document.Close()
}

// Advance catches up with the clock and with all that runs in the background. It reports each fault once.
func (s *Session) Advance() error {
	s.Takes.Kept()
	s.Lessons.Collect()
	s.Exports.Collect()
	s.Checker.Findings()
	s.Stage.Advance()
	s.Movements.Collect()
	return s.Status.NextFault()
}

// Undo takes back the last action, if there is one. Changes to a lesson that waits to be kept go first.
func (s *Session) Undo() error {
	if undo, _ := s.Lessons.History(); undo == "" {
		return s.turnBack(s.Document.History().Undo, s.Document.Undo, false)
	}
	s.Lessons.Undo()
	return nil
}

// Redo does again the last action that was undone, if there is one.
func (s *Session) Redo() error {
	if _, redo := s.Lessons.History(); redo == "" {
		return s.turnBack(s.Document.History().Redo, s.Document.Redo, true)
	}
	s.Lessons.Redo()
	return nil
}

// turnBack undoes or redoes a named action. The line at the top then no longer tells of what is not so.
func (s *Session) turnBack(action string, turn func() error, isDone bool) error {
	if action == "" {
		return nil
	}
	s.Status.Tell("")
	err := turn()
	if err == nil && action == teaching.KeepName {
		s.Guide.kept = s.Guide.on && isDone
	}
	return err
}

// History tells what can be undone, redone and saved.
func (s *Session) History() document.History {
	history := s.Document.History()
	undo, redo := s.Lessons.History()
	history.Undo, history.Redo = cmp.Or(undo, history.Undo), cmp.Or(redo, history.Redo)
	return history
}
