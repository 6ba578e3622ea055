package studio

import (
	"fyne.io/fyne/v2"

	"understudy/ui/internal/controls"
	"understudy/ui/internal/hint"
	"understudy/ui/internal/library"
	"understudy/ui/internal/session"
	"understudy/ui/internal/timeline"
)

// teachParts record lessons and play scenes.
type teachParts struct {
	hint     *hint.Panel
	library  *library.Panel
	controls *controls.Panel
	timeline *timeline.Panel
}

func (s *Studio) makeTeach() {
	work := s.session
	s.hint, s.timeline = hint.New(), timeline.New()
	s.library = library.New(
		func(name string) { s.do(func() error { return work.SelectScene(name) }) },
		func(index int) { s.do(func() error { return work.Review(index) }) })
	s.controls = controls.New(controls.Commands{Record: s.record, Stop: s.stop, Play: s.play, KeyDown: work.KeyDown, KeyUp: work.KeyUp})
}

// teachSides surrounds the viewport on the Teach page.
func (s *Studio) teachSides() sides {
	return sides{top: s.hint.Content, left: s.library.Content, right: s.behaviourSide(), under: s.controls.Content, bottom: s.timeline.Content}
}

func (s *Studio) showTeach(snapshot session.Snapshot) {
	s.hint.Show(snapshot.Hint)
	s.library.Show(snapshot.Library)
	s.controls.Show(snapshot.Controls)
	s.timeline.Show(snapshot.Timeline)
}

func (s *Studio) sceneMenu() *fyne.Menu {
	return fyne.NewMenu("Scene", s.item("Record", fyne.KeyR, s.record), s.item("Stop", fyne.KeyPeriod, s.stop), s.item("Play", fyne.KeyP, s.play))
}
