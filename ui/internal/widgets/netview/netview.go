package netview

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
	"understudy/ui/internal/widgets/look"
)

const (
	leastZoom, mostZoom = 0.3, 2.5
	leastFit            = 0.7 // below this its words cannot be read, so it scrolls instead
	zoomStep            = 1.25
)

// A Panel shows a net.
type Panel struct {
	Content fyne.CanvasObject

	sheet   *sheet
	scroll  *container.Scroll
	follow  *widget.Check
	percent *look.Caption
	note    *widget.Label

	comb    *combs.Comb
	marking []bool
	zoom    float64 // 0 fits the panel's width
	drawn   drawing
}

// A drawing is all that the picture depends on.
type drawing struct {
	comb           *combs.Comb
	zoom           float64
	width, density float32
	dark           bool
}

// New makes an empty panel.
func New() *Panel {
	p := &Panel{percent: look.NewCaption("", look.Muted, false), note: look.Paragraph(""),
		follow: &widget.Check{Text: "Follow the token", Checked: true}}
	p.sheet = newSheet(func(by fyne.Delta) { p.scroll.ScrollToOffset(p.scroll.Offset.Subtract(by)) })
	p.scroll = container.NewScroll(p.sheet)
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Out", theme.ZoomOutIcon(), func() { p.zoomBy(1 / zoomStep) }),
		widget.NewButtonWithIcon("In", theme.ZoomInIcon(), func() { p.zoomBy(zoomStep) }),
		widget.NewButton("Fit", func() { p.zoom = 0 }), p.percent, layout.NewSpacer(), p.follow)
	p.Content = container.NewBorder(p.note, container.NewHScroll(tools), nil, nil, p.scroll)
	return p
}

func (p *Panel) zoomBy(factor float64) { p.zoom = max(leastZoom, min(mostZoom, p.sheet.zoom*factor)) }

// Show gives the panel a comb, which may be nil, and the marking of its net, or nil for that at the start.
func (p *Panel) Show(comb *combs.Comb, marking []bool) { p.comb, p.marking = comb, marking }

// Draw is for each frame in which the panel can be seen.
func (p *Panel) Draw(now time.Time) {
	wanted := drawing{comb: p.comb, zoom: p.zoom, width: p.scroll.Size().Width, density: densityOf(p.scroll), dark: isDark()}
	if wanted != p.drawn {
		p.drawn = wanted
		p.redraw()
	}
	if mode, entered := p.sheet.mark(p.marking, now); entered && p.follow.Checked {
		const above, below = 250, 90 // room for the tooth's name, and for the rest of its row
		top := max(min(p.scroll.Offset.Y, mode.Y-above), mode.Y+below-p.scroll.Size().Height)
		p.scroll.ScrollToOffset(fyne.NewPos(p.scroll.Offset.X, max(0, top)))
	}
	p.sheet.moveTokens(now)
}

func (p *Panel) redraw() {
	var picture *render.NetPicture
	note, d := "There is no net yet. It is drawn here once the agent has a behaviour.", p.drawn
	if d.comb != nil {
		var err error
		picture, err = render.NewNarrowNetPicture(d.comb, func(width float64) float64 {
			if d.zoom == 0 {
				return float64(d.density) * max(leastFit, min(1.2, float64(d.width-1)/width))
			}
			return float64(d.density) * d.zoom
		})
		note = ""
		if err != nil {
			note = err.Error()
		}
	}
	p.sheet.show(picture, d.density, d.dark)
	p.percent.Set(fmt.Sprintf("%.0f%%", 100*p.sheet.zoom), look.Muted)
	look.SetOptionalText(p.note, note)
	p.Content.Refresh()
}

// densityOf is how many pixels the window has to one of Fyne's units.
func densityOf(object fyne.CanvasObject) float32 {
	screen := fyne.CurrentApp().Driver().CanvasForObject(object)
	if screen == nil {
		return 1
	}
	x, _ := screen.PixelCoordinateForPosition(fyne.NewPos(100, 0))
	return max(1, float32(x)/100)
}

func isDark() bool {
	_, green, _, _ := theme.Color(theme.ColorNameBackground).RGBA()
	return green < 0x8000
}
