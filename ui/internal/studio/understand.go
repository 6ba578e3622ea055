package studio

import (
	"fyne.io/fyne/v2"

	"understudy/ui/internal/session"
	"understudy/ui/internal/teeth"
)

// understandParts show the behaviour, and why it acts.
type understandParts struct {
	teeth *teeth.Panel
}

func (s *Studio) makeUnderstand() { s.teeth = teeth.New(s.keep, s.discard) }

func (s *Studio) behaviourSide() fyne.CanvasObject { return s.teeth.Content }

func (s *Studio) showUnderstand(snapshot session.Snapshot) { s.teeth.Show(snapshot.Comb) }
