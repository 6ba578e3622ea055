package shell

import (
	"fyne.io/fyne/v2"

	"understudy/internal/project/character"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/widgets/viewport"
)

// followSetting gives the viewport and the View menu the views of the project's setting, whenever that changes.
func (s *studio) followSetting() {
	now := s.project().Setting
	if now == s.setting {
		return
	}
	s.setting = now
	s.frame.Viewport.Suit(now)
	s.views.Items = nil
	for _, item := range s.viewItems {
		if viewport.Offers(now, item.Label) {
			s.views.Items = append(s.views.Items, item)
		}
	}
	s.menu.Refresh()
}

// characterItems are in every setting, so that none is locked away.
func (s *studio) characterItems() (items []*fyne.MenuItem) {
	for _, c := range character.All() {
		items = append(items, fyne.NewMenuItem(c.Label, func() {
			if s.frame.Current() != page.Build {
				s.frame.TurnTo(page.Teach)
			}
			s.frame.AddCharacter(c)
		}))
	}
	return items
}
