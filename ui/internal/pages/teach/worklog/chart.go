package worklog

import (
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/drawing/render"
	"understudy/scene"
)

const (
	namesWidth  = 96
	rulerHeight = 18
	railWidth   = 10 // at the right, for the scroll bar
	markReach   = 5  // of the pointer, from a thought or a message

	leastSpan = 0.5 // seconds
	firstSpan = 120
)

// A chart is the picture of a layout. It takes the mouse.
type chart struct {
	widget.BaseWidget
	panel *Panel
	layout

	watched             string
	since, present, end float64 // seconds
	from, span          float64 // of what is in view
	zoomed              bool    // by the designer
	down                float64 // how far it is scrolled

	pad     render.Pad
	picture *image.RGBA
	raster  *canvas.Raster
	stale   bool
}

func newChart(p *Panel) *chart {
	c := &chart{panel: p, span: firstSpan, picture: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	c.raster = canvas.NewRaster(func(int, int) image.Image { return c.picture })
	c.raster.ScaleMode = canvas.ImageScaleFastest
	c.raster.SetMinSize(fyne.NewSize(3*namesWidth, 5*rowHeight))
	c.ExtendBaseWidget(c)
	return c
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.raster) }
func (c *chart) Cursor() desktop.Cursor              { return desktop.PointerCursor }

// Refresh is how a change of theme arrives.
func (c *chart) Refresh() { c.stale = true }

func (c *chart) width() float64        { return max(1, float64(c.Size().Width)-namesWidth-railWidth) }
func (c *chart) room() float64         { return float64(c.Size().Height) - rulerHeight }
func (c *chart) whole() float64        { return max(leastSpan, c.end-c.since) }
func (c *chart) y(top float64) float64 { return rulerHeight + top - c.down }

func (c *chart) x(t scene.Time) float64 {
	return namesWidth + (t.Seconds()-c.from)/c.span*c.width()
}

func (c *chart) secondsAt(x float32) float64 {
	return c.from + (float64(x)-namesWidth)/c.width()*c.span
}

// settle keeps the view within the chronicle.
func (c *chart) settle() {
	c.span = max(leastSpan, min(c.span, c.whole()))
	c.from = max(c.since, min(c.from, c.end-c.span))
	c.down, c.stale = max(0, min(c.down, c.height-c.room())), true
}

// zoom keeps a moment in its place.
func (c *chart) zoom(factor, about float64) {
	span := max(leastSpan, min(c.span/factor, c.whole()))
	c.from, c.span, c.zoomed = about-(about-c.from)*span/c.span, span, true
	c.settle()
}

// zoomOnPresent goes by the middle of the view if the present is not in it.
func (c *chart) zoomOnPresent(factor float64) {
	if c.present < c.from || c.present > c.from+c.span {
		c.zoom(factor, c.from+c.span/2)
	} else {
		c.zoom(factor, c.present)
	}
}

func (c *chart) Scrolled(event *fyne.ScrollEvent) {
	const notch = 25 // of the wheel, in Fyne's units
	driver, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver)
	if held := onDesktop && driver.CurrentKeyModifiers()&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0; held ||
		event.Position.Y < rulerHeight {
		c.zoom(math.Pow(1.25, float64(event.Scrolled.DY)/notch), c.secondsAt(event.Position.X))
	} else {
		c.pan(event.Scrolled)
	}
	c.point(event.Position)
}

func (c *chart) pan(by fyne.Delta) {
	c.from, c.down = c.from-float64(by.DX)/c.width()*c.span, c.down-float64(by.DY)
	c.settle()
}

func (c *chart) Dragged(event *fyne.DragEvent) {
	if event.Position.X > c.Size().Width-2*railWidth && event.Dragged.DX*event.Dragged.DX < event.Dragged.DY*event.Dragged.DY {
		event.Dragged = fyne.NewDelta(0, -event.Dragged.DY*float32(c.height/c.room())) // on the scroll bar
	}
	c.pan(event.Dragged)
}

func (c *chart) DragEnd() {}

// Tapped watches the agent whose name it is, and anywhere else seeks.
func (c *chart) Tapped(event *fyne.PointEvent) {
	if event.Position.X >= namesWidth {
		c.panel.do.Seek(scene.Seconds(max(c.since, min(c.end, c.secondsAt(event.Position.X)))))
	} else if agent := c.agentAt(event.Position); agent != "" {
		c.panel.do.Watch(agent)
	}
}

func (c *chart) agentAt(at fyne.Position) string {
	for _, b := range c.bands {
		if y := float64(at.Y); y >= max(rulerHeight, c.y(b.top)) && y < c.y(b.top+b.height) {
			return b.agent
		}
	}
	return ""
}

func (c *chart) MouseIn(event *desktop.MouseEvent)    { c.point(event.Position) }
func (c *chart) MouseMoved(event *desktop.MouseEvent) { c.point(event.Position) }
func (c *chart) MouseOut()                            { c.panel.tell("") }

func (c *chart) point(at fyne.Position) { c.panel.tell(c.detailsAt(at)) }

// detailsAt tells of the smallest things under the pointer.
func (c *chart) detailsAt(at fyne.Position) string {
	x, y, agent := float64(at.X), float64(at.Y), c.agentAt(at)
	own, inBand := c.band(agent)
	if !inBand {
		return ""
	} else if x < namesWidth {
		return "Click to watch " + agent + "."
	}
	under := func(b *bar, slack float64) bool {
		return y >= c.y(b.top) && y < c.y(b.top+rowHeight) && x >= c.x(b.from)-slack && x <= c.x(b.to)+slack
	}
	for i := range c.breaks {
		if b := &c.breaks[i]; under(b, 2) && (x <= c.x(b.from)+2 || x >= c.x(b.to)-2) {
			return b.details()
		}
	}
	var marks []string
	for _, t := range c.thoughts {
		if t.Agent == agent && math.Hypot(x-c.x(t.Time), y-c.y(own.brow())) <= markReach+1 {
			marks = append(marks, thoughtDetails(t))
		}
	}
	for _, m := range c.messages {
		if top, bottom, drawn := c.reachOf(m); drawn && marks == nil && math.Abs(x-c.x(m.Time)) <= markReach/2 && y >= c.y(top)-markReach &&
			y <= c.y(bottom)+markReach {
			marks = append(marks, messageDetails(m))
		}
	}
	if marks != nil {
		return strings.Join(marks, " ")
	}
	for _, bars := range [][]bar{c.bars, c.breaks} {
		for i := range bars {
			if under(&bars[i], 0.5) {
				return bars[i].details()
			}
		}
	}
	return ""
}
