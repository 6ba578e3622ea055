package worklog

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/playback/chronicle"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/look"
)

const help = "Point at anything for its details, and click to go to that moment. Drag to move about. Ctrl and the wheel zoom."

// Commands are what the panel can ask for.
type Commands struct {
	Seek                 func(scene.Time)
	Watch                func(id string)
	PauseOrResume, Close func()
}

// A Panel shows a chronicle.
type Panel struct {
	Content fyne.CanvasObject

	do      Commands
	chart   *chart
	play    *widget.Button
	clock   *look.Caption
	details *widget.Label
}

// New makes an empty panel.
func New(commands Commands) *Panel {
	p := &Panel{do: commands, clock: look.NewCaption("", theme.ColorNameForeground, true),
		details: &widget.Label{Text: help, Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText}}
	p.chart = newChart(p)
	p.play = widget.NewButtonWithIcon("Play", theme.MediaPlayIcon(), commands.PauseOrResume)
	tools := container.NewHBox(look.Quiet("", theme.ZoomOutIcon(), func() { p.chart.zoomOnPresent(0.5) }),
		look.Quiet("", theme.ZoomInIcon(), func() { p.chart.zoomOnPresent(2) }),
		look.Quiet("All", theme.ZoomFitIcon(), func() { p.chart.zoom(p.chart.span/p.chart.whole(), 0) }),
		look.Quiet("Close", theme.CancelIcon(), commands.Close))
	bar := container.NewBorder(nil, nil, container.NewHBox(look.Column(p.play, namesWidth-8), look.Column(p.clock, 56), legend()), tools)
	p.Content = look.OnCard(look.Card,
		look.Inset(container.NewBorder(look.Inset(bar, 1, 0), look.Inset(p.details, -6, -4), nil, nil, p.chart), 4, 8))
	return p
}

func legend() fyne.CanvasObject {
	row := container.NewHBox()
	add := func(name string, fill fyne.ThemeColorName, width, height, radius float32) {
		swatch := look.NewPlate(fill, look.Clear, radius)
		swatch.SetMinSize(fyne.NewSize(width, height))
		row.Add(look.Inset(container.NewHBox(container.NewCenter(swatch), look.NewCaption(name, look.Muted, false)), 0, 4))
	}
	for _, sort := range []chronicle.Sort{chronicle.Location, chronicle.Workframe, chronicle.Composite, chronicle.Activity} {
		add(string(sort), sortColours[sort], 16, 12, 3)
	}
	for _, sort := range []chronicle.Sort{chronicle.Interruption, chronicle.Impasse} {
		add(string(sort), sortColours[sort], 3, 14, 0)
	}
	add("thought", thoughtColour, 9, 9, 4.5)
	add("message", messageColour, 1.5, 14, 0)
	return row
}

// Show brings the panel up to date. The view turns a page when the present leaves it, and the picture follows at the next Draw.
func (p *Panel) Show(shown stage.Chronicle, moving bool) {
	c := p.chart
	before, watched, inView := c.present, c.watched, c.present >= c.from && c.present <= c.from+c.span
	c.layout, c.watched = layOut(shown), shown.Watched
	c.since, c.present, c.end = shown.Since.Seconds(), shown.Present.Seconds(), shown.End.Seconds()
	if !c.zoomed {
		c.span = min(firstSpan, c.whole())
	}
	if left := c.present < c.from || c.present > c.from+c.span; left && c.present != before && (inView || !moving || c.present < before) {
		c.from = c.present - c.span/5
	}
	if b, has := c.band(c.watched); has && c.watched != watched && c.room() > 0 {
		c.down = min(b.top, max(c.down, b.top+b.height-c.room()))
	}
	c.settle()
	p.clock.Set(look.Clock(shown.Present, true), theme.ColorNameForeground)
	if label := map[bool]string{false: "Play", true: "Pause"}[moving]; label != p.play.Text {
		p.play.Text, p.play.Icon = label, map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[moving]
		p.play.Refresh()
	}
}

// Draw paints the chart if it is out of date. Call it for each frame of the window.
func (p *Panel) Draw() { p.chart.draw() }

func (p *Panel) tell(details string) { look.SetText(p.details, cmp.Or(details, help)) }
