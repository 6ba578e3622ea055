package shell

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/widgets/dialogs"
	"understudy/ui/internal/widgets/viewport"
)

var alsoRedo = &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}

func (s *studio) fileMenu() *fyne.Menu {
	recent := &fyne.MenuItem{Label: "Open recent", ChildMenu: fyne.NewMenu("")}
	for _, dir := range s.shell.home.Recent() {
		if !sameFolder(dir, s.project().Folder.Dir) {
			label := filepath.Base(dir) + ", in " + filepath.Base(filepath.Dir(dir))
			recent.ChildMenu.Items = append(recent.ChildMenu.Items, fyne.NewMenuItem(label, func() { s.shell.open(dir, nil) }))
		}
	}
	if len(recent.ChildMenu.Items) == 0 {
		recent.ChildMenu, recent.Disabled = nil, true
	}
	const afterOpen = 2
	return fyne.NewMenu("File", append(slices.Insert(s.shell.startItems(), afterOpen, recent),
		fyne.NewMenuItemSeparator(),
		s.dialogs.Item("Save", fyne.KeyS, func() { s.save(func() {}) }),
		s.dialogs.Item("Keep the lesson", fyne.KeyK, s.run.Command(s.session.Lessons.Keep)),
		fyne.NewMenuItem("Discard the lesson", s.run.Command(s.session.Lessons.Discard)),
		fyne.NewMenuItemSeparator(),
		s.dialogs.Item("Close project", fyne.KeyW, func() { s.shell.whenFree("before the project closes", s.shell.showWelcome) }),
		quitItem(s.quit))...)
}

func quitItem(quit func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: "Quit", IsQuit: true, Action: quit, Shortcut: dialogs.Shortcut(fyne.KeyQ)}
}

func (s *studio) editMenu() *fyne.Menu {
	s.undoItem = s.historyItem("Undo", &fyne.ShortcutUndo{}, s.session.Undo)
	s.redoItem = s.historyItem("Redo", &fyne.ShortcutRedo{}, s.session.Redo)
	return fyne.NewMenu("Edit", slices.Concat([]*fyne.MenuItem{s.undoItem, s.redoItem, fyne.NewMenuItemSeparator()}, s.build.MenuItems(),
		[]*fyne.MenuItem{fyne.NewMenuItemSeparator()}, s.characterItems())...)
}

// historyItem undoes or redoes the typing in an entry that has the keys, and otherwise an action.
func (s *studio) historyItem(label string, keys fyne.Shortcut, inProject func() error) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Disabled: true, Shortcut: keys, Action: func() {
		if entry, typing := s.frame.Canvas().Focused().(dialogs.Typist); typing {
			entry.TypedShortcut(keys)
		} else if !s.dialogs.Covered() {
			s.run.Do(inProject)
		}
	}}
}

func (s *studio) viewMenu() *fyne.Menu {
	view := cameraMenu(s.frame.Viewport, s.dialogs.Item)
	var without render.Layers
	layer := func(label string, layers render.Layers) *fyne.MenuItem {
		item := &fyne.MenuItem{Label: label, Checked: true}
		item.Action = func() {
			without ^= layers
			item.Checked = !item.Checked
			s.frame.Viewport.LeaveOut(without)
			view.Refresh()
		}
		return item
	}
	view.Items = append(view.Items, layer("Senses", render.SensesLayer), layer("Remembered bodies", render.RememberedLayer),
		layer("Icons and balloons", render.BalloonsLayer), layer("Names of areas", render.AreaNamesLayer),
		layer("Movements", render.MovementsLayer), s.teach.WorkLogItem(), fyne.NewMenuItemSeparator())
	s.shell.theme.addChoices(view, s.shell.app)
	s.views, s.viewItems = view, view.Items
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
