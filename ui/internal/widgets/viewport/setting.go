package viewport

import (
	"understudy/internal/project/setting"
	"understudy/ui/internal/widgets/look"
)

// Offers reports whether a view belongs in a setting.
func Offers(s setting.Setting, view string) bool {
	switch view {
	case Side:
		return s == setting.SideOn
	case Chase, TopDown, Orbit:
		return s != setting.SideOn
	}
	return view != Driver || s.Info().Roads
}

// Suit offers only a setting's own views, and watches the scene from the one that shows it best.
func (p *Panel) Suit(s setting.Setting) {
	for _, tab := range p.views {
		look.SetVisible(tab, Offers(s, tab.Text))
	}
	watching, plan := &p.screen.watching, TopDown
	if watching.view == Side {
		watching.choose(Chase, true)
	}
	switch s {
	case setting.SideOn:
		watching.choose(Side, true)
		plan = Side
	case setting.TopDown, setting.Stealth:
		watching.choose(TopDown, false)
		watching.fit()
	case setting.Team:
		watching.choose(Orbit, false)
		watching.fit()
	case setting.Driving:
		watching.choose(Chase, true)
	}
	if editing := &p.screen.editing; !Offers(s, editing.view) {
		editing.choose(plan, false)
		editing.fit()
	}
	p.Content.Refresh()
	p.showView()
}
