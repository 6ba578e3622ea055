package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/base/prose"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const (
	passageHeight = legibleHeight
	passageGap    = laneGap
	wideNames     = 130 // for those of scenarios and actors
	mostRemarks   = 20  // in their menu
)

// How many lanes can be seen at once.
const (
	usual  = -1 // a few while the designer directs, and otherwise none
	folded = 0
	few    = 4
	many   = 10
)

// The passages are the lanes of a script and a procedure, which scroll, and their remarks.
type passages struct {
	content *container.Scroll
	bar     *fyne.Container // stands beside the transport
	list    *fyne.Container
	rows    []passageRow
	marks   *marks
	last    *widget.Label
	remarks *widget.Button
	fold    *widget.Button

	room     int
	timeline stage.Timeline
}

type passageRow struct {
	name    *look.Caption
	lane    *lane
	content fyne.CanvasObject
}

func newPassages(commands *Commands, resized func()) *passages {
	p := &passages{list: container.New(layout.NewCustomPaddedVBoxLayout(passageGap)), marks: newMarks(commands), room: usual,
		last: &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText}}
	p.content = container.NewVScroll(container.NewStack(p.list,
		container.New(layout.NewCustomPaddedLayout(0, overhang, wideNames, 0), p.marks)))
	p.remarks = look.PopUpButton("", func() (items []*fyne.MenuItem) {
		all := p.timeline.Remarks
		for _, remark := range all[max(0, len(all)-mostRemarks):] {
			item := fyne.NewMenuItem(look.Clock(remark.Time, false)+"   "+look.Clipped(remark.Words, 110), func() { commands.Seek(remark.Time) })
			items = append(items, item)
			if remark.Fault {
				item.Icon = theme.NewErrorThemedResource(theme.WarningIcon())
			}
		}
		return items
	})
	p.fold = look.PopUpButton("", func() (items []*fyne.MenuItem) {
		for i, room := range []int{folded, few, many} {
			items = append(items,
				&fyne.MenuItem{Label: []string{"Fold them away", "Show a few", "Show many"}[i], Checked: room == p.lanesShown(), Action: func() {
					p.room = room
					p.show(p.timeline)
					resized()
				}})
		}
		return items
	})
	p.remarks.Importance, p.fold.Importance = widget.LowImportance, widget.LowImportance
	p.bar = container.NewBorder(nil, nil, nil, container.NewHBox(p.remarks, p.fold), p.last)
	return p
}

func (p *passages) lanesShown() int {
	switch {
	case p.room != usual:
		return p.room
	case p.timeline.Directing:
		return few
	}
	return folded
}

// show keeps the same height as lanes come, so that the scene does not jump while it plays.
func (p *passages) show(timeline stage.Timeline) (resized bool) {
	p.timeline = timeline
	room := p.lanesShown()
	if room == many && !timeline.Directing { // the agent's own lanes have the place of some
		room -= few
	}
	height, visible := float32(room*(passageHeight+passageGap)), timeline.Directed && room != folded
	resized = visible != p.content.Visible() || timeline.Directed != p.bar.Visible() || visible && height != p.content.MinSize().Height
	look.SetVisible(p.content, visible)
	look.SetVisible(p.bar, timeline.Directed)
	p.content.SetMinSize(fyne.NewSize(0, height))
	if !timeline.Directed {
		return resized
	}
	p.showRemarks(timeline.Remarks)
	look.Relabel(p.fold, prose.Count(len(timeline.Lanes), "lane", "lanes"))
	if visible {
		p.showLanes(timeline)
	}
	return resized
}

func (p *passages) showRemarks(remarks []stage.Remark) {
	last := stage.Remark{}
	if len(remarks) > 0 {
		last = remarks[len(remarks)-1]
	}
	p.last.Importance = widget.MediumImportance
	if last.Fault {
		p.last.Importance = widget.DangerImportance
	}
	look.SetText(p.last, last.Words)
	look.Relabel(p.remarks, prose.Count(len(remarks), "remark", "remarks"))
	look.SetEnabled(p.remarks, len(remarks) > 0)
}

func (p *passages) showLanes(timeline stage.Timeline) {
	for len(p.rows) < len(timeline.Lanes) {
		row := passageRow{name: look.NewCaption("", look.Muted, false), lane: newLane(trackColour)}
		row.lane.clips = true
		row.content = container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSize(wideNames-theme.Padding(), passageHeight), row.name),
			nil, row.lane.content)
		p.rows = append(p.rows, row)
	}
	if shown := len(p.list.Objects); shown != len(timeline.Lanes) {
		atEnd := p.content.Offset.Y+p.content.Size().Height >= p.list.MinSize().Height-passageHeight
		p.list.Objects = nil
		for _, row := range p.rows[:len(timeline.Lanes)] {
			p.list.Objects = append(p.list.Objects, row.content)
		}
		p.content.Refresh()
		if atEnd && timeline.Moving && shown > 0 {
			p.content.ScrollToBottom()
		}
	}
	for i, lane := range timeline.Lanes {
		colour := look.Muted
		if lane.Faulty {
			colour = theme.ColorNameError
		} else if lane.Open {
			colour = theme.ColorNameForeground
		}
		p.rows[i].name.Set(look.Clipped(lane.Name, 19), colour)
		p.rows[i].lane.show(lane.Spans, timeline.Duration)
	}
	p.marks.show(stage.Timeline{Now: timeline.Now, Duration: timeline.Duration})
}
