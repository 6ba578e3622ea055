package netview

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	netdrawing "understudy/condnet/drawing"
	"understudy/internal/drawing/chart"
	"understudy/playback/procedure"
	"understudy/ui/internal/pages/direct/directeditor"
	"understudy/ui/internal/widgets/chip"
	"understudy/ui/internal/widgets/look"
)

// A ProcedurePanel shows one level of a procedure's net.
type ProcedurePanel struct {
	Content fyne.CanvasObject

	plan    *plan
	scroll  *container.Scroll
	crumbs  *fyne.Container
	percent *look.Caption
	enter   func(path []string)

	net    directeditor.Net
	marked *directeditor.Net // as the plan has it
	chart  *netdrawing.Net
	zoom   float64 // 0 fits the panel
	drawn  level
}

// A level is all that the picture depends on.
type level struct {
	procedure *procedure.Procedure
	path      string
	zoom      float64
	room      fyne.Size
	density   float32
	dark      bool
}

// NewProcedure makes an empty panel. A click beside all nodes gives one with no name.
func NewProcedure(click func(directeditor.Node), enter func(path []string)) *ProcedurePanel {
	p := &ProcedurePanel{crumbs: container.NewHBox(), percent: look.NewCaption("", look.Muted, false), enter: enter}
	p.plan = newPlan(click, func(by fyne.Delta) { p.scroll.ScrollToOffset(p.scroll.Offset.Subtract(by)) })
	p.scroll = container.NewScroll(p.plan)
	tools := container.NewHBox(p.percent,
		look.Quiet("", theme.ZoomOutIcon(), func() { p.zoom = max(leastZoom, p.plan.zoom/zoomStep) }),
		look.Quiet("", theme.ZoomInIcon(), func() { p.zoom = min(mostZoom, p.plan.zoom*zoomStep) }),
		look.Quiet("Fit", nil, func() { p.zoom = 0 }))
	p.Content = container.NewBorder(container.NewBorder(nil, nil, nil, tools, container.NewHScroll(p.crumbs)), nil, nil, nil, p.scroll)
	return p
}

// Show gives the panel a net. The picture follows at the next Draw.
func (p *ProcedurePanel) Show(net directeditor.Net) { p.net = net }

// Locate gives the place in the window at which a node is shown.
func (p *ProcedurePanel) Locate(node directeditor.Node) (at fyne.Position, found bool) {
	corner, size, found := p.plan.box(node)
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(p.plan).Add(corner).AddXY(size.Width/2, size.Height/2), found
}

// Draw is for each frame in which the panel can be seen.
func (p *ProcedurePanel) Draw() {
	wanted := level{p.net.Procedure, strings.Join(p.net.Path, "\n"), p.zoom, p.scroll.Size(), densityOf(p.scroll), isDark()}
	if wanted.procedure == nil || wanted.room.Width < 1 {
		return
	}
	redrawn := wanted != p.drawn
	if redrawn {
		p.redraw(wanted)
	}
	if before := p.marked; redrawn || !sameMarks(before, &p.net) {
		p.marked = new(p.net)
		p.plan.mark(p.net)
		p.follow(before)
	}
}

func sameMarks(a, b *directeditor.Net) bool {
	return a.Chosen == b.Chosen && maps.Equal(a.Tokens, b.Tokens) && maps.Equal(a.Trace, b.Trace) && slices.Equal(a.Due, b.Due)
}

func (p *ProcedurePanel) redraw(wanted level) {
	old, centre := p.drawn, p.plan.pointAt(p.scroll.Offset.AddXY(p.drawn.room.Width/2, p.drawn.room.Height/2))
	top := p.plan.pointAt(p.scroll.Offset)
	p.drawn = wanted
	if old.procedure != wanted.procedure || old.path != wanted.path {
		p.chart = chart.Of(wanted.procedure, p.net.Path...)
		p.showCrumbs()
	}
	size, zoom := p.chart.Size, wanted.zoom
	if zoom == 0 {
		zoom = max(leastFit, min(1, float64(wanted.room.Width-1)/size.X))
	}
	p.plan.show(p.chart, zoom, wanted)
	p.percent.Set(fmt.Sprintf("%.0f%%", 100*p.plan.zoom), look.Muted)
	p.Content.Refresh()
	switch {
	case old.procedure == nil || old.procedure.Name != wanted.procedure.Name || old.path != wanted.path:
		p.marked = nil
		p.scroll.ScrollToOffset(fyne.NewPos((p.plan.size.Width-wanted.room.Width)/2, 0))
	case old.room != wanted.room:
		p.marked = nil
		p.scroll.ScrollToOffset(fyne.NewPos((p.plan.size.Width-wanted.room.Width)/2, p.plan.position(top).Y))
	case old.zoom != wanted.zoom:
		p.scroll.ScrollToOffset(p.plan.position(centre).SubtractXY(wanted.room.Width/2, wanted.room.Height/2))
	}
}

func (p *ProcedurePanel) showCrumbs() {
	const longest = 28 // letters
	path := slices.Clone(p.net.Path)
	p.crumbs.Objects = nil
	for depth, name := range append([]string{p.net.Procedure.Name}, path...) {
		if letters := []rune(name); len(letters) > longest {
			name = string(letters[:longest]) + "…"
		}
		if depth == len(path) {
			p.crumbs.Add(&widget.Label{Text: name, TextStyle: fyne.TextStyle{Bold: true}})
			continue
		}
		p.crumbs.Add(container.NewCenter(&chip.Chip{Text: name, Ink: look.Link, OnTapped: func() { p.enter(path[:depth:depth]) }}))
		p.crumbs.Add(look.NewCaption("›", look.Muted, true))
	}
}

// follow scrolls to what has been selected, or else to a token that has just come.
func (p *ProcedurePanel) follow(before *directeditor.Net) {
	if before == nil {
		before = &directeditor.Net{}
	}
	if p.net.Chosen != (directeditor.Node{}) {
		if p.net.Chosen != before.Chosen {
			p.reveal(p.net.Chosen, 0) // one that was clicked stays under the pointer
		}
		return
	}
	const ahead = 150 // room for the steps that it leads to
	for _, place := range slices.Sorted(maps.Keys(p.net.Tokens)) {
		if _, had := before.Tokens[place]; !had {
			p.reveal(directeditor.Node{Name: place}, ahead)
		}
	}
}

func (p *ProcedurePanel) reveal(node directeditor.Node, margin float32) {
	at, size, found := p.plan.box(node)
	if !found {
		return
	}
	room, offset := p.scroll.Size(), p.scroll.Offset
	within := func(offset, from, length, room float32) float32 {
		return max(0, min(max(offset, from+length+min(margin, room/3)-room), from-margin/3))
	}
	p.scroll.ScrollToOffset(fyne.NewPos(within(offset.X, at.X, size.Width, room.Width), within(offset.Y, at.Y, size.Height, room.Height)))
}
