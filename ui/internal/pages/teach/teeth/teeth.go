package teeth

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/condnet/combs"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/look"
)

// Width is what the panel is laid out for.
const Width = 330

// Commands are what the panel asks of the studio.
type Commands struct {
	Lexicon   func() *menus.Lexicon
	Change    func(included string, change menus.Change) error // it calls Show before it returns
	PauseWhen func(tooth string, pause bool)
	Visit     func(teaching.Exhibit)
	Open      func(included string) // the text of a comb that teeth come from
	Typing    func()                // a box has taken the keys
}

// A Panel shows a comb.
type Panel struct {
	Content fyne.CanvasObject

	do       Commands
	shown    teaching.Comb
	evidence teaching.Evidence
	list     *fyne.Container
	cards    []*card
	column   *fyne.Container
	scroll   *container.Scroll
	note     *look.Sentence
	gap      *look.Plate // where a dragged card would land
	landing  int
	editor   *editor
	refusal  *Refusal
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{do: commands, note: look.SmallSentence(""), refusal: NewRefusal(), column: container.NewVBox(),
		gap: look.NewPlate(theme.ColorNamePrimary, look.Clear, 2)}
	p.gap.Hide()
	p.scroll = container.NewVScroll(container.NewStack(p.column, container.NewWithoutLayout(p.gap)))
	p.list = container.NewBorder(nil, widget.NewButtonWithIcon("Add a tooth", theme.ContentAddIcon(), p.add), nil, nil, p.scroll)
	p.editor = p.newEditor()
	p.Content = container.NewBorder(p.refusal.Content, nil, nil, nil, container.NewStack(p.list, p.editor.content))
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(comb teaching.Comb) {
	before := p.shown
	p.shown = comb
	if comb.Kind != before.Kind || comb.Thresholds != before.Thresholds || !slices.EqualFunc(comb.Teeth, before.Teeth, readAlike) {
		p.deal()
	} else {
		p.relight(before.Teeth)
	}
	if comb.Source != before.Source || comb.Verdict != before.Verdict {
		p.refusal.Show(nil, p.Content)
	}
	switch {
	case !p.editor.content.Visible():
	case comb.Kind != before.Kind || comb.Verdict != before.Verdict:
		p.closeEditor()
	case comb.Source != before.Source:
		p.fillEditor()
	}
}

func (p *Panel) relight(before []teaching.Tooth) {
	for i, tooth := range p.shown.Teeth {
		if tooth != before[i] {
			p.cards[i].light(tooth)
		}
		if tooth.Acting && !before[i].Acting && !p.gap.Visible() {
			look.Reveal(p.scroll, p.cards[i])
		}
	}
}

// ShowEvidence puts the moments for and against each tooth on its card.
func (p *Panel) ShowEvidence(evidence teaching.Evidence) {
	p.evidence = evidence
	for i, c := range p.cards {
		c.weigh(p.shown.Teeth[i].ID, evidence)
	}
	p.annotate()
	p.list.Refresh()
}

func readAlike(a, b teaching.Tooth) bool {
	a.Acting, a.Pauses, a.Work = b.Acting, b.Pauses, b.Work
	return a == b
}

// deal makes the cards afresh.
func (p *Panel) deal() {
	p.cards, p.column.Objects = nil, nil
	for i := range p.shown.Teeth {
		p.cards = append(p.cards, p.newCard(i))
		p.column.Objects = append(p.column.Objects, p.cards[i])
	}
	p.annotate()
	p.column.Add(p.note)
	p.Content.Refresh()
}

func (p *Panel) annotate() {
	text := "The highest tooth that applies is the one that acts. Drag a card to move it."
	if len(p.cards) == 0 {
		text = "None yet. A tooth is one rule: when something happens, do something. Record a take, and they appear here."
	}
	if p.shown.Thresholds != "" {
		text += "\nIn these teeth, " + p.shown.Thresholds + "."
	}
	if p.evidence.Fault != nil {
		text += "\nThe takes could not be set beside the teeth. " + menus.Complaint(p.evidence.Fault)
	}
	p.note.SetText(text)
}

func (p *Panel) add() {
	if id, change := p.do.Lexicon().Add(cmp.Or(p.shown.Source, &combs.Comb{})); p.apply(change) {
		p.edit(id)
	}
}

func (p *Panel) apply(change menus.Change) (done bool) { return p.applyTo("", change) }

// applyTo puts the form back as it was after a refusal, and says why.
func (p *Panel) applyTo(file string, change menus.Change) (done bool) {
	err := p.do.Change(file, change)
	if p.editor.content.Visible() {
		p.fillEditor()
	}
	p.refusal.Show(err, p.Content)
	return err == nil
}

func (p *Panel) exhibitMenu(exhibits []teaching.Exhibit) (items []*fyne.MenuItem) {
	for _, exhibit := range exhibits {
		items = append(items, fyne.NewMenuItem(exhibit.Words, func() { p.do.Visit(exhibit) }))
	}
	return items
}
