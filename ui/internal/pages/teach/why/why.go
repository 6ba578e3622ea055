package why

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/widgets/look"
	"understudy/xstl/explain"
)

// A Panel shows an account. The tooth that is chosen, or else the one that acts, is gone through phrase by phrase.
type Panel struct {
	Content fyne.CanvasObject

	summary *look.Sentence
	moving  *look.Sentence
	cards   []*card
	column  *fyne.Container
	scroll  *container.Scroll
	shown   Account
	chosen  string
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{summary: look.NewSentence(""), moving: look.NewSentence(""), column: container.NewVBox()}
	p.summary.TextStyle.Bold = true
	note := look.Small("Click a tooth to go through it phrase by phrase. The bodies that it speaks of light up in the scene.")
	p.scroll = container.NewVScroll(container.NewVBox(p.column, note))
	p.Content = container.NewBorder(tight(p.summary, p.moving), nil, nil, nil, p.scroll)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(account Account) {
	if !reflect.DeepEqual(account, p.shown) {
		before := p.open()
		p.shown = account
		p.fill()
		if p.open() != before {
			p.reveal()
		}
	}
}

// reveal scrolls to the open tooth.
func (p *Panel) reveal() {
	if i := p.open(); i >= 0 {
		look.Reveal(p.scroll, p.cards[i])
	}
}

// Bodies lists those that the open tooth speaks of.
func (p *Panel) Bodies() []string {
	if i := p.open(); i >= 0 {
		return p.shown.Teeth[i].Bodies
	}
	return nil
}

// Chosen gives the id of the tooth that has been clicked, if one has.
func (p *Panel) Chosen() (id string, chosen bool) { return p.chosen, p.chosen != "" }

func (p *Panel) open() int {
	if i := slices.IndexFunc(p.shown.Teeth, func(v Verdict) bool { return v.ID == p.chosen }); i >= 0 {
		return i
	}
	return slices.IndexFunc(p.shown.Teeth, func(v Verdict) bool { return v.Standing == Acting })
}

func (p *Panel) fill() {
	p.summary.SetText(p.shown.Summary)
	p.moving.SetOptionalText(p.shown.Movement)
	p.column.Objects = nil
	for i, verdict := range p.shown.Teeth {
		if i == len(p.cards) {
			p.cards = append(p.cards, newCard(func() { p.choose(p.shown.Teeth[i].ID) }))
		}
		p.cards[i].show(verdict, i == p.open())
		p.column.Objects = append(p.column.Objects, p.cards[i])
	}
	p.Content.Refresh()
	p.Content.Refresh() // new lines have learnt their widths, and so their heights
}

func (p *Panel) choose(id string) {
	if id == p.chosen {
		id = ""
	}
	p.chosen = id
	p.fill()
	p.reveal()
}

type card struct {
	widget.BaseWidget
	content          fyne.CanvasObject
	plate            *look.Plate
	title            *widget.Label
	reason, unsensed *look.Sentence
	standing         *look.Caption
	checks           *fyne.Container
	lines            []*line
	tapped           func()
}

func newCard(tapped func()) *card {
	c := &card{plate: look.NewPlate(look.Card, look.Edge, 6), title: look.Heading(""), reason: look.NewSentence(""),
		unsensed: look.SmallSentence(""), standing: look.NewCaption("", look.Muted, true), checks: tight(), tapped: tapped}
	c.ExtendBaseWidget(c)
	c.unsensed.TextStyle.Italic = true
	c.content = container.NewStack(c.plate,
		look.Inset(tight(container.NewBorder(nil, nil, nil, look.Inset(c.standing, 0, 8), c.title), c.reason, c.checks, c.unsensed), 0, 3))
	return c
}

// tight stacks texts so that their paddings overlap.
func tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(4-2*theme.InnerPadding()), objects...)
}

func (c *card) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func (c *card) Tapped(*fyne.PointEvent) { c.tapped() }

func (c *card) show(v Verdict, open bool) {
	fill, edge, ink := look.Card, look.Edge, look.Muted
	if v.Standing == Acting || v.Standing == Working {
		fill, ink = look.Lit, theme.ColorNameForeground
	}
	c.checks.Objects = nil
	if open {
		edge = theme.ColorNamePrimary
		for i, check := range v.Checks {
			if i == len(c.lines) {
				c.lines = append(c.lines, newLine())
			}
			c.checks.Objects = append(c.checks.Objects, c.lines[i].show(check))
		}
	}
	look.SetVisible(c.checks, len(c.checks.Objects) > 0)
	look.SetVisible(c.reason, !c.checks.Visible() || v.Standing != NotSetOff || firstFault(v.Checks) == "")
	c.plate.Paint(fill, edge)
	c.standing.Set(v.Standing, ink)
	look.SetText(c.title, v.Name)
	c.reason.SetText(v.Reason)
	c.unsensed.SetOptionalText(v.Unsensed)
}

// A line is one check, with a tick or a cross.
type line struct {
	content      *fyne.Container
	mark         *widget.Icon
	words, found *look.Sentence
}

func newLine() *line {
	l := &line{mark: widget.NewIcon(nil), words: look.NewSentence(""), found: look.SmallSentence("")}
	mark := container.New(layout.NewCustomPaddedLayout(6, 0, 4, -8), container.NewVBox(l.mark))
	l.content = container.NewStack(container.NewBorder(nil, nil, mark, nil, tight(l.words, l.found)))
	return l
}

func (l *line) show(check explain.Check) fyne.CanvasObject {
	l.mark.Resource = theme.NewErrorThemedResource(theme.CancelIcon())
	if check.Holds {
		l.mark.Resource = theme.NewPrimaryThemedResource(theme.ConfirmIcon())
	}
	l.words.SetText(check.Words)
	l.found.SetOptionalText(check.Found)
	l.content.Layout = layout.NewCustomPaddedLayout(0, 0, 16*float32(min(check.Depth, 4)), 0)
	return l.content
}
