package live

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/live"
	"understudy/internal/report"
	"understudy/ui/internal/pages/live/client"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
)

// A monitor shows what an agent knows, and the messages between the server, its copy of the world, itself and its peers.
type monitor struct {
	content             *fyne.Container
	title, note         *widget.Label
	knowledge, messages *widget.List
	shown               client.Monitor
	end                 float32 // how far the messages were scrolled to show the newest
}

func newMonitor() *monitor {
	m := &monitor{title: look.Heading(""), note: look.Paragraph("")}
	m.note.Hide()
	m.knowledge = newList(func() int { return len(m.shown.Knowledge) }, func(i int) line { return knownLine(m.shown.Knowledge[i]) }, nil)
	m.messages = widget.NewList(func() int { return len(m.shown.Messages) }, newMessageRow, func(i int, object fyne.CanvasObject) {
		if r, is := object.(*messageRow); is {
			r.show(m.shown.Messages[i])
		}
	})
	m.messages.HideSeparators, m.messages.OnSelected = true, func(int) { m.messages.UnselectAll() }
	card := func(title, aside string, list *widget.List) fyne.CanvasObject {
		return look.OnCard(look.Card, look.Inset(container.NewBorder(headed(title, aside), nil, nil, nil, list), 2, 2))
	}
	halves := container.NewVSplit(card("Knowledge", "x, y in metres", m.knowledge), card("Messages", "the newest last", m.messages))
	halves.Offset = 0.3
	m.content = container.NewBorder(container.NewVBox(m.title, m.note), nil, nil, nil, look.Inset(halves, 2, 0))
	return m
}

func knownLine(known live.Known) line {
	l := line{words: known.ID, aside: fmt.Sprintf("%.1f, %.1f", known.X, known.Y)}
	if known.Kind != known.ID {
		l.words += " (" + known.Kind + ")"
	}
	if known.State != "" {
		l.words += " is " + known.State
	}
	if known.LastSeen {
		l.aside = "last seen at " + l.aside
	}
	return l
}

func (m *monitor) show(now client.Monitor) {
	before := m.shown
	m.shown = now
	look.SetText(m.title, "Monitor of “"+now.Agent+"”")
	look.SetVisible(m.title, now.Agent != "")
	if now.Note != before.Note {
		look.SetOptionalText(m.note, now.Note)
		m.content.Refresh()
	}
	if !slices.Equal(now.Knowledge, before.Knowledge) {
		m.knowledge.Refresh()
	}
	if slices.Equal(now.Messages, before.Messages) {
		return
	}
	// A designer who has scrolled back is left to read.
	reading := m.messages.GetScrollOffset() < m.end-1 && now.Agent == before.Agent && len(now.Messages) >= len(before.Messages)
	m.messages.Refresh()
	if !reading {
		m.messages.ScrollToBottom()
		m.end = m.messages.GetScrollOffset()
	}
}

type messageRow struct {
	widget.BaseWidget
	parties *look.Caption
	words   *widget.Label
}

func newMessageRow() fyne.CanvasObject {
	r := &messageRow{parties: look.NewCaption("", look.Muted, false), words: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
	r.ExtendBaseWidget(r)
	return r
}

func (r *messageRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(layout.NewCustomPaddedVBoxLayout(-4), look.Inset(r.parties, 0, 7), tight(r.words)))
}

func (r *messageRow) show(message live.Message) {
	r.parties.Set(fmt.Sprintf("%.1f s   %s", message.Seconds, chip.Shortened(report.Printable(message.From+" to "+message.To))), look.Muted)
	look.SetText(r.words, report.Printable(message.Words))
}
