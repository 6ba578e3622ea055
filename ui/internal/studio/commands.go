package studio

import (
	"fyne.io/fyne/v2"
)

// do carries out one of the designer's commands, which replaces any that was waiting.
func (s *Studio) do(command func() error) {
	s.onceSettled = nil
	s.guard(command)
}

func (s *Studio) play()    { s.do(s.session.Play) }
func (s *Studio) keep()    { s.do(s.session.Keep) }
func (s *Studio) discard() { s.do(s.session.Discard) }

func (s *Studio) stop() {
	s.do(func() error {
		s.session.Stop()
		return nil
	})
}

func (s *Studio) record() {
	if s.session.Snapshot().Controls.CanRecord {
		s.settle("before you record another", func() { s.do(s.session.Record) })
	}
}

func (s *Studio) keyDown(key string) {
	if key == string(fyne.KeyEscape) {
		s.stop()
		return
	}
	s.session.KeyDown(key)
}
