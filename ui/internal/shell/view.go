package shell

import (
	"fyne.io/fyne/v2"

	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/viewport"
)

// viewParts show the scene.
type viewParts struct {
	viewport *viewport.Panel
}

func (s *Studio) makeView() {
	s.viewport = viewport.New(viewport.Keys{Down: s.keyDown, Up: s.session.Input.KeyUp, ReleaseAll: s.session.Input.ReleaseKeys})
	s.viewport.OnClick(commandOf(s, s.clickBody))
}

func (s *Studio) showView(snapshot session.Snapshot) { s.viewport.Show(snapshot.Stage) }

func (s *Studio) viewMenu() *fyne.Menu {
	view := cameraMenu(s.viewport, s.item)
	s.addMindItems(view)
	s.addThemes(view)
	return view
}

func cameraMenu(panel *viewport.Panel, item func(label string, key fyne.KeyName, action func()) *fyne.MenuItem) *fyne.Menu {
	return fyne.NewMenu("View",
		item(viewport.Chase, fyne.Key1, func() { panel.SetView(viewport.Chase) }),
		item(viewport.TopDown, fyne.Key2, func() { panel.SetView(viewport.TopDown) }),
		item(viewport.Orbit, fyne.Key3, func() { panel.SetView(viewport.Orbit) }),
		item(viewport.Driver, fyne.Key4, func() { panel.SetView(viewport.Driver) }),
		item(viewport.WholeScene, fyne.Key0, panel.Fit),
		fyne.NewMenuItemSeparator())
}
