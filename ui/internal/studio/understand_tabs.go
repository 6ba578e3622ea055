package studio

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/chip"
	"understudy/ui/internal/look"
	"understudy/ui/internal/teeth"
)

// The ways of seeing a behaviour.
const (
	teethTab = "Teeth"
	netTab   = "Net"
	textTab  = "Text"
	whyTab   = "Why"
)

// leastViewport is the width that a wide tab leaves to the scene.
const leastViewport = 340

type behaviourTab struct {
	button *widget.Button
	panel  fyne.CanvasObject
	width  float32 // that it would like
}

// behaviourTabs are the right side of the Teach page.
type behaviourTabs struct {
	content fyne.CanvasObject
	strut   canvas.Rectangle
	agent   *chip.Chip
	tabs    map[string]behaviourTab
	chosen  string
	window  float32 // its width when the side was last fitted; 0 to fit it again
}

func (s *Studio) newBehaviourTabs(under fyne.CanvasObject) *behaviourTabs {
	b := &behaviourTabs{tabs: map[string]behaviourTab{}, agent: &chip.Chip{Menu: s.agentMenu}}
	buttons, panels := container.NewGridWithRows(1), container.NewStack()
	add := func(name string, panel fyne.CanvasObject, width float32) {
		b.tabs[name] = behaviourTab{widget.NewButton(name, func() { s.chooseBehaviourTab(name) }), panel, width}
		buttons.Add(b.tabs[name].button)
		panels.Add(panel)
	}
	add(teethTab, s.teeth.Content, teeth.Width)
	add(netTab, s.net.Content, 900)
	add(textTab, s.combText.Content, 560)
	add(whyTab, s.why.Content, teeth.Width)
	// The buttons keep to the window's edge, and so stay under the pointer as the side widens.
	header := container.NewVBox(container.NewBorder(nil, nil, nil, look.Column(buttons, teeth.Width)),
		container.NewHBox(look.Inset(look.NewCaption("Behaviour of", look.Muted, false), 0, 4), b.agent))
	b.content = container.NewStack(&b.strut, container.NewBorder(header, under, nil, nil, panels))
	b.choose(teethTab)
	return b
}

func (b *behaviourTabs) choose(chosen string) {
	b.chosen, b.window = chosen, 0
	for name, tab := range b.tabs {
		if tab.button.Importance = widget.LowImportance; name == chosen {
			tab.button.Importance = widget.MediumImportance
		}
		tab.button.Refresh()
		look.SetVisible(tab.panel, name == chosen)
	}
}

func (s *Studio) chooseBehaviourTab(name string) {
	s.combText.Flush()
	s.window.Canvas().Focus(s.viewport.Keyboard())
	if s.side.chosen == whyTab {
		s.viewport.Highlight(nil)
	}
	s.side.choose(name)
	s.fitBehaviourSide()
}

// fitBehaviourSide widens the side as far as its tab would like, and the rest of the window allows.
func (s *Studio) fitBehaviourSide() {
	b, width := s.side, s.window.Canvas().Size().Width
	if b.window == width {
		return
	}
	b.window = width
	b.strut.SetMinSize(fyne.Size{})
	s.body.Refresh()
	const slack = 24 // so that the window can still be made narrower
	spare := min(s.body.Size().Width-s.body.MinSize().Width-slack, s.viewport.Content.Size().Width-leastViewport)
	b.strut.SetMinSize(fyne.NewSize(min(b.tabs[b.chosen].width, b.content.MinSize().Width+spare), 0))
	s.body.Refresh()
}

func agentWords(id, kind string) string {
	if id == kind {
		return "the " + kind
	}
	return "the " + kind + " “" + id + "”"
}

func (s *Studio) agentMenu() (items []*fyne.MenuItem) {
	for _, id := range s.session.Agents() {
		items = append(items, &fyne.MenuItem{Label: id, Checked: id == s.session.Moment().Agent,
			Action: func() { s.do(func() error { return s.session.Watch(id) }) }})
	}
	return items
}
