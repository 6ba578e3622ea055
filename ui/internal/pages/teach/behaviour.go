package teach

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/prose"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/pages/teach/mind"
	"understudy/ui/internal/pages/teach/movements"
	"understudy/ui/internal/pages/teach/teeth"
	"understudy/ui/internal/pages/teach/why"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
	"understudy/ui/internal/widgets/netview"
	"understudy/ui/internal/widgets/texteditor"
)

const (
	explainEvery  = 250 * time.Millisecond // while the scene moves, as no one reads faster
	explainBudget = 200 * time.Millisecond
)

// The ways of seeing a behaviour.
const (
	teethTab = "Teeth"
	mindTab  = "Mind"
	netTab   = "Net"
	textTab  = "Text"
	whyTab   = "Why"
)

// wideTabs gives the widths that some tabs would like. The others have that of the teeth.
var wideTabs = map[string]float32{netTab: 900, textTab: 700}

// A Behaviour is the right side of the page. It shows the watched agent's teeth, and why they act.
type Behaviour struct {
	Net  *netview.Panel
	Text *texteditor.Panel
	Why  *why.Panel

	frame     *page.Frame
	work      *session.Session
	teeth     *teeth.Panel
	mind      *mind.Panel
	movements *movements.Overlay
	agent     *chip.Chip
	tabs      look.Tabs
	panels    []fyne.CanvasObject
	content   fyne.CanvasObject
	desk      fyne.CanvasObject // whose room a wide tab takes
	strut     canvas.Rectangle

	chosen          string
	selected        movements.Selection
	fitted          room
	mindDue, whyDue due
}

// room is all that the side's width depends on.
type room struct {
	tab, scene, agent string
	window            float32
	showsDesk         bool
}

func newBehaviour(frame *page.Frame, work *session.Session, desk fyne.CanvasObject, openWorkLog func()) *Behaviour {
	b := &Behaviour{frame: frame, work: work, desk: desk, Net: netview.New(), Why: why.New()}
	editor := work.CombEditor
	typing := work.Stage.Pause // a moving scene would take the keys back
	change := func(included string, change menus.Change) error {
		return b.edit(func() error { return editor.Change(included, change) })
	}
	b.teeth = teeth.New(teeth.Commands{Lexicon: editor.Lexicon, Change: change, Typing: typing, Open: b.openText,
		PauseWhen: work.Stage.PauseWhenToothFires, Visit: page.With(frame.Run, work.Scale.ShowExhibit)})
	b.mind = mind.New(mind.Commands{Lexicon: editor.Lexicon, Change: change, Typing: typing, Mind: work.Inspector.Mind,
		OpenChronicle: openWorkLog})
	b.movements = movements.New(movements.Commands{Hold: b.holdStill, Redraw: frame.Viewport.Redraw, Change: b.changeTooth})
	frame.Viewport.SetOverlay(b.movements)
	b.Text = texteditor.New(texteditor.Commands{Keeper: work.Document, Lexicon: editor.Lexicon, Typing: typing,
		Back:  func() { b.openText("") },
		Write: func(text string) error { return b.edit(func() error { return editor.WriteText(text) }) }})
	frame.Editors = append(frame.Editors, b.Text)
	b.agent = &chip.Chip{Menu: func() []*fyne.MenuItem {
		return look.Choices(work.Inspector.Agents(), work.Stage.Run().Agent, page.With(frame.Run, work.Stage.Watch))
	}}
	b.tabs = look.NewTabs(b.choose, teethTab, mindTab, netTab, textTab, whyTab)
	b.panels = []fyne.CanvasObject{b.teeth.Content, b.mind.Content, b.Net.Content, b.Text.Content, b.Why.Content}
	// The buttons keep to the window's edge, and so stay under the pointer as the side widens.
	header := container.NewVBox(container.NewBorder(nil, nil, nil, look.Column(b.tabs.In(container.NewGridWithRows(1)), teeth.Width)),
		container.NewHBox(look.Inset(look.NewCaption("Behaviour of", look.Muted, false), 0, 4), b.agent))
	b.content = container.NewStack(&b.strut, container.NewBorder(header, nil, nil, nil, container.NewStack(b.panels...)))
	b.turnTo(teethTab)
	return b
}

// edit leaves a refusal to the panel, which shows it in place.
func (b *Behaviour) edit(change func() error) error {
	return b.frame.Run.Try(func() error {
		refusal := change()
		if b.frame.Current() == page.Teach {
			b.show(b.work.Snapshot())
		}
		return refusal
	})
}

// openText shows the text of an included comb, by the name that its teeth give it, or with "" the agent's own.
func (b *Behaviour) openText(included string) {
	b.choose(textTab)
	b.work.CombEditor.OpenText(included)
}

func (b *Behaviour) choose(tab string) {
	b.Text.Flush()
	b.frame.Canvas().Focus(b.frame.Viewport.Keyboard())
	b.dropHighlight()
	b.turnTo(tab)
	b.fit()
}

func (b *Behaviour) turnTo(chosen string) {
	b.chosen = chosen
	b.tabs.Mark(chosen, widget.MediumImportance)
	for i, tab := range b.tabs {
		look.SetVisible(b.panels[i], tab.Text == chosen)
	}
}

func (b *Behaviour) dropHighlight() {
	if b.chosen == whyTab {
		b.frame.Viewport.Highlight(nil)
	}
}

func (b *Behaviour) show(now session.Snapshot) {
	moment := b.work.Inspector.Moment()
	b.agent.Set(prose.Body(now.Comb.Kind, moment.Agent), "")
	b.fit() // before keys that need more room can widen the window
	b.teeth.Show(now.Comb)
	b.Text.Show(b.work.CombEditor.Text())
	var marking []bool
	if moment.Automaton != nil {
		marking = moment.Automaton.Marking()
	}
	b.Net.Show(now.Comb.Source, marking)
	b.mindDue.outdate(now.Stage.Moving)
	b.whyDue.outdate(now.Stage.Moving)
	b.showMovements()
}

func (b *Behaviour) tick(now time.Time) {
	if evidence, changed := b.work.Scale.News(); changed {
		b.teeth.ShowEvidence(evidence)
	}
	b.Text.Tick(now)
	if b.selection() != b.selected {
		b.showMovements()
	}
	b.fit()
	switch {
	case b.chosen == mindTab && b.mindDue.comes(now, explainEvery):
		b.mind.Show()
	case b.chosen == netTab:
		b.Net.Draw(now)
	case b.chosen == whyTab:
		b.explain(now)
	}
}

func (b *Behaviour) explain(now time.Time) {
	if inspector := b.work.Inspector; b.whyDue.comes(now, explainEvery) {
		ctx, cancel := context.WithTimeout(context.Background(), explainBudget)
		defer cancel()
		b.Why.Show(why.Explain(ctx, inspector.Moment(), inspector.Performed(), inspector.Perceived))
	}
	b.frame.Viewport.Highlight(b.Why.Bodies())
}

// fit widens the side as far as its tab would like, and the rest of the window allows.
func (b *Behaviour) fit() {
	wanted, body := room{tab: b.chosen, showsDesk: true}, b.frame.Body
	if wideTabs[b.chosen] > 0 { // it takes the room of the desk too, but not while a lesson is recorded or settled there
		wanted = room{b.chosen, b.work.Stage.Scene().Name, b.agent.Text, b.frame.Canvas().Size().Width, b.work.Lessons.Unsettled()}
	}
	if wanted == b.fitted {
		return
	}
	b.fitted = wanted
	look.SetVisible(b.desk, wanted.showsDesk)
	body.Refresh()
	widen := func(width float32) {
		b.strut.SetMinSize(fyne.NewSize(width, 0))
		body.Refresh()
	}
	widen(min(max(teeth.Width, wideTabs[b.chosen]), b.content.Size().Width+b.frame.Viewport.Content.Size().Width-page.LeastViewport))
	// Only now, as what wraps needs less.
	if excess := body.MinSize().Width - body.Size().Width; excess > 0 {
		widen(b.strut.MinSize().Width - excess)
	}
}

// A due is something to show again, at once if the scene stands still and otherwise no sooner than a time.
type due struct {
	stale bool
	at    time.Time
}

func (d *due) outdate(moving bool) {
	d.stale = true
	if !moving {
		d.at = time.Time{}
	}
}

func (d *due) comes(now time.Time, every time.Duration) bool {
	if !d.stale || now.Before(d.at) {
		return false
	}
	*d = due{at: now.Add(every)}
	return true
}
