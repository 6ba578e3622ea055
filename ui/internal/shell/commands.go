package shell

import (
	"fyne.io/fyne/v2"
)

const stepsOfAKey = 5

// do carries out one of the designer's commands, which replaces any that was waiting.
func (s *Studio) do(command func() error) {
	s.onceSettled = nil
	s.guard(command)
}

// command makes a button's action of one of the session's commands.
func (s *Studio) command(command func() error) func() { return func() { s.do(command) } }

// commandOf is command, for one with an argument.
func commandOf[T any](s *Studio, command func(T) error) func(T) {
	return func(argument T) { s.do(func() error { return command(argument) }) }
}

// sure is command, for one that has no error to return.
func (s *Studio) sure(command func()) func() {
	return s.command(func() error {
		command()
		return nil
	})
}

func (s *Studio) play()    { s.do(s.session.Play) }
func (s *Studio) keep()    { s.do(s.session.Lessons.Keep) }
func (s *Studio) discard() { s.do(s.session.Lessons.Discard) }
func (s *Studio) stop()    { s.sure(s.session.Stage.Stop)() }

func (s *Studio) record() {
	if s.session.Snapshot().Controls.CanRecord {
		s.settle("before you record another", s.command(s.session.Recorder.CountIn))
	}
}

func (s *Studio) retake() {
	if !s.session.Recorder.RetakeLoses() {
		s.do(s.session.Recorder.Retake)
		return
	}
	s.ask("Record it again?", "A new take replaces this one. Your answers, and your edits to its teeth, are then dropped.",
		answer{"Cancel", nil}, answer{"Retake", s.command(s.session.Recorder.Retake)})
}

func (s *Studio) pauseOrResume() {
	if timeline := s.session.Snapshot().Timeline; timeline.Moving {
		s.session.Stage.Pause()
	} else if timeline.CanResume {
		s.session.Stage.Resume()
	}
}

// keyDown gives a key to the agent, if it has a use for it, and otherwise to the stage.
func (s *Studio) keyDown(key string) {
	switch work, name := s.session, fyne.KeyName(key); {
	case name == fyne.KeyEscape:
		s.stop()
	case work.Input.IsActionKey(key):
		work.Input.KeyDown(key)
	case name == fyne.KeyReturn:
		work.HandBack()
	case name == fyne.KeyLeft:
		commandOf(s, work.Stage.StepBy)(-stepsOfAKey)
	case name == fyne.KeyRight:
		commandOf(s, work.Stage.StepBy)(stepsOfAKey)
	}
}
