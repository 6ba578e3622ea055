package viewport

import (
	"understudy/internal/project/setting"
	"understudy/ui/internal/widgets/look"
)

// Offers reports whether a view belongs in a setting.
func Offers(s setting.Setting, view string) bool { return view != Driver || s.Info().Roads }

// Suit offers only a setting's own views, and watches the scene from the one that shows it best.
func (p *Panel) Suit(s setting.Setting) {
	for _, tab := range p.views {
		look.SetVisible(tab, Offers(s, tab.Text))
	}
	watching := &p.screen.watching
	switch s {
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
		editing.choose(TopDown, false)
		editing.fit()
	}
	p.Content.Refresh()
	p.showView()
}
