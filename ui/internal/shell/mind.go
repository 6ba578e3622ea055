package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/pages/teach/mind"
	"understudy/ui/internal/pages/teach/worklog"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const chronicleEvery = 60 * time.Millisecond // while the scene moves

// mindParts show what an agent believes, and the work of all of them over time.
type mindParts struct {
	mind    *mind.Panel
	worklog *worklog.Panel

	chronicleOpen  bool
	chronicleShown bool // it gives way to the keys while the designer has the controls
	chronicleItem  *fyne.MenuItem
	chronicleSplit *container.Split

	moving                bool
	mindDue, chronicleDue due
}

// A due is something to show again, at once if the scene stands still and otherwise no sooner than a time.
type due struct {
	stale bool
	at    time.Time
}

func (d *due) comes(now time.Time, moving bool, every time.Duration) bool {
	if !d.stale || moving && now.Before(d.at) {
		return false
	}
	*d = due{at: now.Add(every)}
	return true
}

func (s *Studio) makeMind() {
	s.mind = mind.New(mind.Commands{Lexicon: s.session.CombEditor.Lexicon, Typing: s.pauseToType, OpenChronicle: s.toggleChronicle,
		Change: func(file string, change menus.Change) error {
			if file != "" {
				return s.changeIncluded(file, change)
			}
			return s.changeBehaviour(func() error { return s.session.CombEditor.Change("", change) })
		},
		Mind: s.session.Inspector.Mind})
	s.worklog = worklog.New(worklog.Commands{Seek: commandOf(s, s.session.Stage.Seek), Watch: commandOf(s, s.session.Stage.Watch),
		PauseOrResume: s.sure(s.pauseOrResume), Close: s.toggleChronicle})
	s.chronicleItem = s.item("Timeline of work", fyne.KeyT, s.toggleChronicle)
}

func (s *Studio) changeIncluded(file string, change menus.Change) error {
	return s.changeBehaviour(func() error { return s.session.CombEditor.Change(file, change) })
}

func (s *Studio) toggleChronicle() {
	s.chronicleOpen = !s.chronicleOpen || s.page != teachPage
	s.chronicleShown, s.chronicleItem.Checked = s.chronicleOpen, s.chronicleOpen
	s.window.MainMenu().Refresh()
	s.do(func() error { return s.session.Stage.KeepChronicle(s.chronicleOpen) })
	s.turnTo(teachPage)
}

// withChronicle puts the timeline of work, if it is shown, in the place of the keys and the strip of actions.
func (s *Studio) withChronicle(around sides) sides {
	if !s.chronicleShown {
		return around
	}
	offset := 0.5
	if s.chronicleSplit != nil { // as the designer left it
		offset = s.chronicleSplit.Offset
	}
	above := container.NewBorder(nil, nil, around.left, around.right, look.Inset(s.viewport.Content, 0, 6))
	s.chronicleSplit = &container.Split{Offset: offset, Leading: above, Trailing: s.worklog.Content}
	return sides{top: around.top, middle: look.Inset(s.chronicleSplit, 0, -6)} // it has its own margins
}

func (s *Studio) showMind(snapshot session.Snapshot) {
	activity := snapshot.Stage.Activity
	if shown := s.chronicleOpen && activity != stage.Recording && activity != stage.Reviewing &&
		!snapshot.Controls.CanHandBack; shown != s.chronicleShown {
		s.chronicleShown = shown
		s.turnTo(teachPage)
	}
	s.moving, s.mindDue.stale, s.chronicleDue.stale = snapshot.Stage.Moving, true, true
}

func (s *Studio) tickMind(now time.Time) {
	if s.side.chosen == mindTab && s.mindDue.comes(now, s.moving, explainEvery) {
		s.mind.Show()
	}
	if !s.chronicleShown {
		return
	} else if s.chronicleDue.comes(now, s.moving, chronicleEvery) {
		s.worklog.Show(s.session.Inspector.Chronicle(), s.moving)
	}
	s.worklog.Draw()
}

func (s *Studio) addMindItems(view *fyne.Menu) {
	var without render.Layers
	for _, layer := range []struct {
		label string
		render.Layers
	}{{"Senses", render.SensesLayer}, {"Ghosts", render.GhostsLayer}, {"Icons and balloons", render.BalloonsLayer},
		{"Names of areas", render.AreaNamesLayer}} {
		item := &fyne.MenuItem{Label: layer.label, Checked: true}
		item.Action = func() {
			without ^= layer.Layers
			item.Checked = !item.Checked
			s.viewport.LeaveOut(without)
			view.Refresh()
		}
		view.Items = append(view.Items, item)
	}
	view.Items = append(view.Items, s.chronicleItem, fyne.NewMenuItemSeparator())
}
