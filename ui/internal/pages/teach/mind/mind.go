package mind

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	cards         []*look.BodyCard
	form          *teeth.Form
	refusal       *teeth.Refusal
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{do: commands, intro: look.Small(""), others: look.Small(""), column: container.NewVBox(), refusal: teeth.NewRefusal()}
	p.form = teeth.NewForm(commands.Typing, p.apply)
	buttons := container.NewBorder(nil, nil, nil, widget.NewButtonWithIcon("Timeline", theme.HistoryIcon(), commands.OpenChronicle),
		widget.NewButton("Senses, beliefs and rules", func() { p.edit(true) }))
	p.list = container.NewBorder(nil, buttons, nil, nil, container.NewVScroll(container.NewVBox(p.intro, p.column, p.others)))
	done := look.Primary("Done", theme.ConfirmIcon(), func() { p.edit(false) })
	p.editor = container.NewBorder(p.refusal.Content, done, nil, nil, look.FormScroll(look.Inset(p.form.Content, 2, 4)))
	p.editor.Hide()
	p.Content = container.NewStack(p.list, p.editor)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show() {
	before := p.shown
	p.shown = p.do.Mind()
	if p.editor.Visible() && (p.shown.Comb != before.Comb || p.shown.Kind != before.Kind) {
		p.refusal.Content.Hide()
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
			p.cards = append(p.cards, look.NewBodyCard())
		}
		p.cards[i].Show(known.ID, !known.Remembered, known.Standing, beliefsInPairs(known.Beliefs))
		p.column.Objects = append(p.column.Objects, p.cards[i].Content)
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

// beliefsInPairs puts two on a line, so that a line seldom breaks within one.
func beliefsInPairs(beliefs []stage.Belief) string {
	var words, lines []string
	for _, belief := range beliefs {
		text := belief.Name + " = " + belief.Value
		if belief.Fact != "" {
			text += " (in fact " + belief.Fact + ")"
		}
		words = append(words, text)
	}
	for pair := range slices.Chunk(words, 2) {
		lines = append(lines, strings.Join(pair, ",  "))
	}
	return strings.Join(lines, "\n")
}

func (p *Panel) edit(editing bool) {
	p.form.ReleaseKeys()
	p.refusal.Content.Hide()
	look.SetVisible(p.list, !editing)
	look.SetVisible(p.editor, editing)
	if editing {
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
	p.refusal.Show(err, p.Content)
	p.fillForm()
	return err == nil
}
