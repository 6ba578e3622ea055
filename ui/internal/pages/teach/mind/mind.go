package mind

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/condnet/combs"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/pages/teach/teeth"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

// Commands are what the panel asks of the studio.
type Commands struct {
	Mind          func() stage.Mind
	Lexicon       func() *menus.Lexicon
	Change        func(included string, change menus.Change) error
	Typing        func() // a box has taken the keys
	OpenChronicle func()
}

// A Panel shows a mind.
type Panel struct {
	Content fyne.CanvasObject

	do            Commands
	shown         stage.Mind
	list, editor  *fyne.Container
	intro, others *widget.Label
	column        *fyne.Container
	cards         []card
	form          *teeth.Form
	complaint     *widget.Label
	alarm         *fyne.Container
}

type card struct {
	content           *fyne.Container
	plate             *look.Plate
	body              *look.Caption
	standing, beliefs *widget.Label
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{do: commands, intro: look.Small(""), others: look.Small(""), column: container.NewVBox(), complaint: look.Paragraph("")}
	p.form = teeth.NewForm(commands.Typing, p.apply)
	buttons := container.NewBorder(nil, nil, nil, widget.NewButtonWithIcon("Timeline", theme.HistoryIcon(), commands.OpenChronicle),
		widget.NewButton("Senses, beliefs and rules", func() { p.edit(true) }))
	p.list = container.NewBorder(nil, buttons, nil, nil, container.NewVScroll(container.NewVBox(p.intro, p.column, p.others)))
	done := &widget.Button{Text: "Done", Icon: theme.ConfirmIcon(), Importance: widget.HighImportance, OnTapped: func() { p.edit(false) }}
	p.alarm = container.NewStack(look.NewPlate(look.Alarmed, look.Clear, 6), p.complaint)
	p.editor = container.NewBorder(p.alarm, done, nil, nil, container.NewVScroll(look.Inset(p.form.Content, 2, 4)))
	p.alarm.Hide()
	p.editor.Hide()
	p.Content = container.NewStack(p.list, p.editor)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show() {
	before := p.shown
	p.shown = p.do.Mind()
	if p.editor.Visible() && (p.shown.Comb != before.Comb || p.shown.Kind != before.Kind) {
		p.alarm.Hide()
		p.fillForm()
	}
	look.SetText(p.intro, introOf(p.shown))
	look.SetText(p.others, fmt.Sprintf("It knows of %d more, farther off.", p.shown.Others))
	look.SetVisible(p.others, p.shown.Others > 0)
	if reflect.DeepEqual(before.Known, p.shown.Known) {
		return
	}
	p.column.Objects = nil
	for i, known := range p.shown.Known {
		if i == len(p.cards) {
			p.cards = append(p.cards, newCard())
		}
		p.column.Objects = append(p.column.Objects, p.cards[i].show(known))
	}
	p.list.Refresh()
	p.list.Refresh() // new lines have learnt their widths, and so their heights
}

func introOf(mind stage.Mind) string {
	switch {
	case mind.Comb == nil || !mind.Comb.HasMind():
		return "“" + mind.Agent +
			"” knows every body at all times, even through walls. Give it senses, and it knows only what it sees, hears or remembers."
	case !mind.Runs:
		return "The behaviour of its kind does not run “" + mind.Agent + "” at this moment."
	}
	return "What “" + mind.Agent + "” believes now, which may be stale or wrong."
}

func newCard() card {
	c := card{plate: look.NewPlate(look.Card, look.Edge, 6), body: look.NewCaption("", look.Muted, true), standing: look.Small(""),
		beliefs: look.Paragraph("")}
	texts := container.New(layout.NewCustomPaddedVBoxLayout(3-2*theme.InnerPadding()), c.standing, c.beliefs)
	c.content = container.NewStack(c.plate,
		container.New(layout.NewCustomPaddedVBoxLayout(-5), container.New(layout.NewCustomPaddedLayout(5, 0, 7, 7), c.body), texts))
	return c
}

func (c card) show(known stage.Known) fyne.CanvasObject {
	fill, ink := look.Card, theme.ColorNamePrimary
	if known.Remembered {
		fill, ink = look.Clear, look.Muted
	}
	var lines []string
	for _, belief := range known.Beliefs {
		if lines = append(lines, belief.Name+" = "+belief.Value); belief.Fact != "" {
			lines[len(lines)-1] += " (in fact " + belief.Fact + ")"
		}
	}
	var pairs []string // so that a line seldom breaks within one
	for pair := range slices.Chunk(lines, 2) {
		pairs = append(pairs, strings.Join(pair, ",  "))
	}
	c.plate.Paint(fill, look.Edge)
	c.body.Set(known.ID, ink)
	look.SetText(c.standing, known.Standing)
	look.SetText(c.beliefs, strings.Join(pairs, "\n"))
	look.SetVisible(c.beliefs, lines != nil)
	return c.content
}

func (p *Panel) edit(editing bool) {
	p.form.ReleaseKeys()
	p.alarm.Hide()
	look.SetVisible(p.list, !editing)
	if look.SetVisible(p.editor, editing); editing {
		p.fillForm()
	}
	p.Content.Refresh()
}

func (p *Panel) fillForm() {
	p.form.Fill(p.do.Lexicon().MindForm(cmp.Or(p.shown.Comb, &combs.Comb{Kind: p.shown.Kind})))
	p.Content.Refresh()
}

// apply puts the form back as it was after a refusal, and says why.
func (p *Panel) apply(included string, change menus.Change) (done bool) {
	err := p.do.Change(included, change)
	p.Show()
	if look.SetVisible(p.alarm, err != nil); err != nil {
		p.complaint.SetText("Not changed. " + menus.Complaint(err))
		p.Content.Refresh() // once for the label to learn its width, and so its height
	}
	p.fillForm()
	return err == nil
}
