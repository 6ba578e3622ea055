package teach

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/pages/teach/worklog"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const chronicleEvery = 60 * time.Millisecond // while the scene moves

// A workLog puts the timeline of work in the place of the keys and the strip of actions, while it is open.
type workLog struct {
	frame *page.Frame
	work  *session.Session
	panel *worklog.Panel
	item  *fyne.MenuItem // is ticked while it is open
	split *container.Split
	shown bool // it gives way to the keys while the designer has the controls
	due   due
}

func newWorkLog(frame *page.Frame, work *session.Session) *workLog {
	w := &workLog{frame: frame, work: work, split: &container.Split{Offset: 0.5}}
	w.panel = worklog.New(worklog.Commands{Seek: page.With(frame.Run, work.Stage.Seek), Watch: page.With(frame.Run, work.Stage.Watch),
		PauseOrResume: frame.Run.Action(work.PauseOrResume), Close: w.toggle})
	w.item = frame.Dialogs.Item("Timeline of work", fyne.KeyT, w.toggle)
	return w
}

func (w *workLog) toggle() {
	w.item.Checked = !w.item.Checked || w.frame.Current() != page.Teach
	w.shown = w.item.Checked
	w.frame.Dialogs.Window.MainMenu().Refresh()
	w.frame.Run.Do(func() error { return w.work.Stage.KeepChronicle(w.item.Checked) })
	w.frame.TurnTo(page.Teach)
}

func (w *workLog) among(sides page.Sides) page.Sides {
	if !w.shown {
		return sides
	}
	above := container.NewBorder(nil, nil, sides.Left, sides.Right, look.Inset(w.frame.Viewport.Content, 0, 6))
	w.split = &container.Split{Offset: w.split.Offset, Leading: above, Trailing: w.panel.Content} // as the designer left it
	return page.Sides{Top: sides.Top, Middle: look.Inset(w.split, 0, -6)}                         // it has its own margins
}

func (w *workLog) show(now session.Snapshot) {
	busy := now.Stage.Activity == stage.Recording || now.Stage.Activity == stage.Reviewing || now.Controls.CanHandBack
	if shown := w.item.Checked && !busy; shown != w.shown {
		w.shown = shown
		w.frame.TurnTo(page.Teach)
	}
	w.due.outdate(now.Stage.Moving)
}

func (w *workLog) tick(now time.Time) {
	if !w.shown {
		return
	}
	if w.due.comes(now, chronicleEvery) {
		w.panel.Show(w.work.Inspector.Chronicle(), w.work.Stage.Run().Moving)
	}
	w.panel.Draw()
}
