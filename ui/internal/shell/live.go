package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"understudy/ui/internal/pages/live"
	"understudy/ui/internal/pages/live/client"
)

// A livePage has the window while a live world is shown.
type livePage struct {
	shell    *shell
	visit    *client.Visit
	page     *live.Page
	revision int
	broken   bool // it has panicked, and is no longer drawn
}

func (sh *shell) showLive(v *client.Visit) {
	l := &livePage{shell: sh, visit: v, revision: -1}
	l.page = live.NewPage(v, live.Commands{Keep: l.withTake(liveTake.keep), KeepElsewhere: l.withTake(liveTake.keepElsewhere),
		Discard: l.withTake(liveTake.discard), Leave: l.leave})
	sh.live = l
	l.startJournal()
	sh.show(v.Address.World+" at "+v.Address.Where()+" – Understudy", l.page.Content, l.menu(), l.quit)
}

func (l *livePage) menu() *fyne.MainMenu {
	item := l.shell.dialogs.WindowItem
	view := cameraMenu(l.page.Viewport, item)
	l.shell.theme.addChoices(view, l.shell.app)
	return fyne.NewMainMenu(fyne.NewMenu("File",
		item("Record", fyne.KeyR, l.visit.Record), item("Stop", fyne.KeyPeriod, func() { l.visit.Stop() }),
		item("Keep the take", fyne.KeyK, l.withTake(liveTake.keep)), fyne.NewMenuItemSeparator(),
		item("Leave the world", fyne.KeyW, l.leave), quitItem(l.quit)), view, l.shell.helpMenu())
}

func (l *livePage) frame() {
	if l.broken {
		return
	}
	defer l.shell.dialogs.Catch("Leave the world, keep your take if you have one, and connect again.", func() { l.broken = true })
	if revision := l.visit.Revision(); revision != l.revision {
		l.revision = revision
		l.page.Show(l.visit.Snapshot())
	}
	l.page.Viewport.Draw()
	if l.shell.dialogs.Covered() {
		return
	}
	// Space must brake the car, and not press whatever was clicked last.
	if canvas := l.shell.window.Canvas(); canvas.Focused() != l.page.Viewport.Keyboard() {
		canvas.Focus(l.page.Viewport.Keyboard())
	}
	if err := l.visit.Fault(); err != nil {
		l.shell.dialogs.Complain(err)
	}
}

func (l *livePage) leave() { l.settle("before you leave", func() { l.close() }) }

func (l *livePage) close() <-chan struct{} {
	l.shell.live = nil
	if s := l.shell.studio; s != nil {
		s.takeWindow()
	} else {
		l.shell.showWelcome()
	}
	return l.visit.Leave()
}

func (l *livePage) quit() {
	if l.shell.dialogs.Covered() {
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
