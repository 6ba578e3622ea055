// Package teeth is the panel that shows a behaviour as cards, and asks whether to keep a lesson.
package teeth

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/ui/internal/look"
	"understudy/ui/internal/session"
)

const width = 330

// A Panel shows a comb.
type Panel struct {
	Content fyne.CanvasObject

	title, note *widget.Label
	formulas    *widget.Check
	cards       []*card
	column      *fyne.Container
	scroll      *container.Scroll
	lesson      *lessonBar
	shown       session.Comb
}

// New makes an empty panel.
func New(keep, discard func()) *Panel {
	p := &Panel{title: look.Heading(""), note: look.Paragraph(""), column: container.NewVBox(), lesson: newLessonBar(keep, discard)}
	p.note.SizeName = theme.SizeNameCaptionText
	p.formulas = widget.NewCheck("XSTL", func(bool) { p.deal() })
	p.scroll = container.NewVScroll(p.column)
	header := container.NewBorder(nil, nil, nil, p.formulas, p.title)
	p.Content = look.Column(container.NewBorder(header, p.lesson.content, nil, nil, p.scroll), width)
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(comb session.Comb) {
	before := p.shown
	p.shown = comb
	if comb.Kind != before.Kind || comb.Verdict != before.Verdict || comb.Thresholds != before.Thresholds ||
		!slices.EqualFunc(comb.Teeth, before.Teeth, readAlike) {
		p.lesson.show(comb.Verdict)
		p.deal()
		return
	}
	for i, tooth := range comb.Teeth {
		p.cards[i].light(tooth)
		if tooth.Acting && !before.Teeth[i].Acting {
			p.reveal(p.cards[i].content)
		}
	}
}

func readAlike(a, b session.Tooth) bool {
	a.Acting = b.Acting
	return a == b
}

// deal makes the cards afresh.
func (p *Panel) deal() {
	p.title.SetText("Teeth of the " + p.shown.Kind)
	p.cards, p.column.Objects = nil, nil
	for _, tooth := range p.shown.Teeth {
		made := newCard(tooth, p.formulas.Checked)
		p.cards, p.column.Objects = append(p.cards, made), append(p.column.Objects, made.content)
	}
	switch {
	case len(p.cards) == 0:
		p.note.SetText("None yet. A tooth is one rule: when something happens, do something. Record a take, and they appear here.")
	case p.shown.Thresholds == "":
		p.note.SetText("The highest tooth that applies is the one that acts.")
	default:
		p.note.SetText("The highest tooth that applies is the one that acts.\n" + p.shown.Thresholds)
	}
	p.column.Add(p.note)
	p.Content.Refresh()
}

func (p *Panel) reveal(card fyne.CanvasObject) {
	top := card.Position().Y
	least := top + card.Size().Height - p.scroll.Size().Height
	p.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(least, p.scroll.Offset.Y))))
}
