package shell

import (
	"time"

	"fyne.io/fyne/v2"

	livepage "understudy/ui/internal/pages/live"
	"understudy/ui/internal/pages/live/client"
)

// A livePage has the window while a live world is shown.
type livePage struct {
	shell    *shell
	visit    *client.Visit
	page     *livepage.Page
	revision int
	broken   bool   // it has panicked, and is no longer drawn
	restore  func() // gives the window back to what had it
}

func (sh *shell) showLive(v *client.Visit) {
	window, l := sh.window, &livePage{shell: sh, visit: v, revision: -1}
	l.restore = sh.showWelcome
	if s, content, menu, title := sh.studio, window.Content(), window.MainMenu(), window.Title(); s != nil {
		window.Canvas().RemoveShortcut(alsoRedo)
		l.restore = func() {
			window.Canvas().Unfocus()
			window.Canvas().AddShortcut(alsoRedo, func(fyne.Shortcut) { s.redoItem.Action() })
			window.SetTitle(title)
			window.SetContent(content)
			window.SetMainMenu(menu)
			window.SetCloseIntercept(s.quit)
			content.Refresh() // the theme may have changed
			s.revision = -1
		}
	}
	l.page = livepage.NewPage(v, livepage.Commands{Keep: l.withTake(liveTake.keep), KeepElsewhere: l.withTake(liveTake.keepElsewhere),
		Discard: l.withTake(liveTake.discard), Leave: l.leave})
	sh.live = l
	l.startJournal()
	window.Canvas().Unfocus()
	window.SetTitle(v.Address.World + " at " + v.Address.Where() + " – Understudy")
	window.SetContent(l.page.Content)
	window.SetMainMenu(l.menu())
	window.SetCloseIntercept(l.quit)
}

func (l *livePage) covered() bool { return l.shell.window.Canvas().Overlays().Top() != nil }

func (l *livePage) menu() *fyne.MainMenu {
	item := func(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: shortcut(key), Action: func() {
			if !l.covered() {
				action()
			}
		}}
	}
	view := cameraMenu(l.page.Viewport, item)
	l.shell.theme.addChoices(view, l.shell)
	return fyne.NewMainMenu(fyne.NewMenu("File",
		item("Record", fyne.KeyR, l.visit.Record), item("Stop", fyne.KeyPeriod, func() { l.visit.Stop() }),
		item("Keep the take", fyne.KeyK, l.withTake(liveTake.keep)), fyne.NewMenuItemSeparator(),
		item("Leave the world", fyne.KeyW, l.leave), quitItem(l.quit)), view)
}

func (l *livePage) frame() {
	if l.broken {
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			l.broken = true
			l.complain(ownFault(fault, "Leave the world, keep your take if you have one, and connect again."))
		}
	}()
	if revision := l.visit.Revision(); revision != l.revision {
		l.revision = revision
		l.page.Show(l.visit.Snapshot())
	}
	if l.page.Viewport.Draw(); l.covered() {
		return
	}
	// Space must brake the car, and not press whatever was clicked last.
	if canvas := l.shell.window.Canvas(); canvas.Focused() != l.page.Viewport.Keyboard() {
		canvas.Focus(l.page.Viewport.Keyboard())
	}
	if err := l.visit.Fault(); err != nil {
		l.complain(err)
	}
}

func (l *livePage) complain(err error) {
	l.visit.ReleaseKeys()
	present(complaintBox(err, l.shell.window))
}

func (l *livePage) leave() { l.settle("before you leave", func() { l.close() }) }

func (l *livePage) close() <-chan struct{} {
	l.shell.live = nil
	l.restore()
	return l.visit.Leave()
}

func (l *livePage) quit() {
	if l.covered() {
		return
	}
	l.settle("before the window closes", func() {
		if sh := l.shell; sh.studio == nil {
			sh.window.Close()
		} else {
			awaitFarewell(l.close())
			sh.studio.quit()
		}
	})
}

// hangUp is for when the window has closed. If the system closed it, there was no asking about the take, so that stays in its journal.
func (sh *shell) hangUp() {
	if l := sh.live; l != nil {
		awaitFarewell(l.visit.Leave())
		sh.live = nil
	}
}

// awaitFarewell lets the server hear that the agent is free, before the program ends.
func awaitFarewell(left <-chan struct{}) {
	select {
	case <-left:
	case <-time.After(500 * time.Millisecond):
	}
}
