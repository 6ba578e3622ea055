package studio

import (
	"fyne.io/fyne/v2"

	"understudy/ui/internal/session"
)

// buildParts edit the scene and the kinds.
type buildParts struct{}

func (s *Studio) makeBuild() {}

// buildSides surrounds the viewport on the Build page.
func (s *Studio) buildSides() sides { return sides{} }

func (s *Studio) showBuild(session.Snapshot) {}

// buildItems go into the Edit menu.
func (s *Studio) buildItems() []*fyne.MenuItem { return nil }
