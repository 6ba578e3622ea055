package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/pages/teach/teeth"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
)

// The ways of seeing a behaviour.
const (
	teethTab = "Teeth"
	mindTab  = "Mind"
	netTab   = "Net"
	textTab  = "Text"
	whyTab   = "Why"
)

// leastViewport is the width that a wide tab leaves to the scene.
const leastViewport = 570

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
	fitted  behaviourRoom
}

// behaviourRoom is all that the side's width depends on.
type behaviourRoom struct {
	tab, scene, agent string
	window            float32
	showsDesk         bool
}

func (s *Studio) newBehaviourTabs() *behaviourTabs {
	b := &behaviourTabs{tabs: map[string]behaviourTab{}, agent: &chip.Chip{Menu: s.agentMenu}}
	buttons, panels := container.NewGridWithRows(1), container.NewStack()
	add := func(name string, panel fyne.CanvasObject, width float32) {
		b.tabs[name] = behaviourTab{widget.NewButton(name, func() { s.chooseBehaviourTab(name) }), panel, width}
		buttons.Add(b.tabs[name].button)
		panels.Add(panel)
	}
	add(teethTab, s.teeth.Content, teeth.Width)
	add(mindTab, s.mind.Content, teeth.Width)
	add(netTab, s.net.Content, 900)
	add(textTab, s.combText.Content, 700)
	add(whyTab, s.why.Content, teeth.Width)
	// The buttons keep to the window's edge, and so stay under the pointer as the side widens.
	header := container.NewVBox(container.NewBorder(nil, nil, nil, look.Column(buttons, teeth.Width)),
		container.NewHBox(look.Inset(look.NewCaption("Behaviour of", look.Muted, false), 0, 4), b.agent))
	b.content = container.NewStack(&b.strut, container.NewBorder(header, nil, nil, nil, panels))
	b.choose(teethTab)
	return b
}

func (b *behaviourTabs) choose(chosen string) {
	b.chosen = chosen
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
	// A wide tab takes the room of the left side too, but not while a lesson is recorded or settled there.
	room := behaviourRoom{tab: b.chosen, showsDesk: true}
	if b.tabs[b.chosen].width > teeth.Width {
		room.window, room.scene, room.agent, room.showsDesk = width, s.session.Stage.Scene().Name, b.agent.Text, s.session.Lessons.Unsettled()
	}
	if room == b.fitted {
		return
	}
	b.fitted = room
	look.SetVisible(s.desk.content, room.showsDesk)
	s.body.Refresh()
	widen := func(width float32) {
		b.strut.SetMinSize(fyne.NewSize(width, 0))
		s.body.Refresh()
	}
	widen(min(b.tabs[b.chosen].width, b.content.Size().Width+s.viewport.Content.Size().Width-leastViewport))
	// Only now, as the keys under the scene wrap and so need less.
	if excess := s.body.MinSize().Width - s.body.Size().Width; excess > 0 {
		widen(b.strut.MinSize().Width - excess)
	}
}

func agentWords(id, kind string) string {
	if id == kind {
		return "the " + kind
	}
	return "the " + kind + " “" + id + "”"
}

func (s *Studio) agentMenu() (items []*fyne.MenuItem) {
	for _, id := range s.session.Inspector.Agents() {
		items = append(items, &fyne.MenuItem{Label: id, Checked: id == s.session.Inspector.Moment().Agent,
			Action: func() { s.do(func() error { return s.session.Stage.Watch(id) }) }})
	}
	return items
}
