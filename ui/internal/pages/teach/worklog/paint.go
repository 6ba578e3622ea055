package worklog

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/golang/geo/r1"
	"github.com/golang/geo/r2"

	"understudy/playback/chronicle"
	"understudy/scene"
	"understudy/ui/internal/widgets/look"
)

const textSize = 11

var sortColours = map[chronicle.Sort]fyne.ThemeColorName{
	chronicle.Location: "grey", chronicle.Workframe: "blue", chronicle.Composite: "violet", chronicle.Activity: "green",
	chronicle.Interruption: theme.ColorNameError, chronicle.Impasse: theme.ColorNameWarning,
}

const (
	thoughtColour fyne.ThemeColorName = "amber"
	messageColour                     = theme.ColorNameForeground
)

func colour(name fyne.ThemeColorName) color.RGBA {
	c := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
	return color.RGBA{R: c.R, G: c.G, B: c.B, A: 255}
}

func rect(left, top, right, bottom float64) r2.Rect {
	return r2.Rect{X: r1.Interval{Lo: left, Hi: max(left, right)}, Y: r1.Interval{Lo: top, Hi: bottom}}
}

func (c *chart) draw() {
	window, size := fyne.CurrentApp().Driver().CanvasForObject(c), c.Size()
	if window == nil || size.Width < 1 || size.Height < 1 {
		return
	}
	width, height := window.PixelCoordinateForPosition(fyne.NewPos(size.Components()))
	if bounds := image.Rect(0, 0, width, height); bounds != c.picture.Rect {
		c.picture = image.NewRGBA(bounds)
		c.settle()
	}
	if !c.stale {
		return
	}
	c.stale = false
	right, bottom := namesWidth+c.width(), float64(size.Height)
	c.pad.Begin(c.picture, float64(width)/float64(size.Width))
	c.pad.Box(rect(0, 0, float64(size.Width)+1, bottom+1), 0, colour(look.Card))
	c.pad.Clip(rect(0, rulerHeight, float64(size.Width), bottom))
	c.paintBands()
	c.pad.Clip(rect(namesWidth, 0, right, bottom))
	c.paintRuler()
	c.pad.Clip(rect(namesWidth, rulerHeight, right, bottom))
	c.paintBars()
	c.paintMarks()
	now := max(namesWidth-2, min(right+2, c.x(scene.Seconds(c.present))))
	c.pad.Fade(rect(now, rulerHeight, right, bottom), colour(look.Card), 0.36)
	c.pad.Clip(rect(namesWidth-1, 0, right+1, bottom))
	c.pad.Box(rect(now-1, 0, now+1, bottom), 0, colour(theme.ColorNamePrimary))
	c.raster.Refresh()
}

func (c *chart) paintBands() {
	right := namesWidth + c.width()
	for _, b := range c.bands {
		if b.agent == c.watched {
			c.pad.Box(rect(0, c.y(b.top)+2, namesWidth-4, c.y(b.top+b.height)-2), 4, colour(look.Lit))
		}
		top := min(max(c.y(b.top)+bandGap/2, rulerHeight), c.y(b.top+b.height)-rowHeight-bandGap/2) // it stays in view while its band does
		c.pad.Text(b.agent, rect(6, top, namesWidth-6, top+rowHeight), textSize+1, colour(theme.ColorNameForeground))
		c.pad.Box(rect(0, c.y(b.top), right, c.y(b.top)+1), 0, colour(look.Edge))
	}
	if room := c.room(); c.height > room {
		c.pad.Box(rect(right+4, rulerHeight+room*c.down/c.height, right+railWidth, rulerHeight+room*(c.down+room)/c.height),
			3, colour(theme.ColorNameDisabled))
	}
}

func (c *chart) paintRuler() {
	const leastGap = 64
	step := 0.1
	for _, step = range []float64{0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 300, 1800} {
		if step/c.span*c.width() >= leastGap {
			break
		}
	}
	for i := math.Floor(c.from / step); i*step <= c.from+c.span; i++ {
		at := scene.Seconds(i * step)
		x, name := c.x(at), look.Clock(at, step < 1)
		c.pad.Box(rect(x, 4, x+1, float64(c.Size().Height)), 0, colour(look.Edge))
		c.pad.Text(name, rect(x+4, 0, x+leastGap, rulerHeight), textSize, colour(look.Muted))
	}
}

// placed cuts a bar to a little more than the view, and fails for one that is outside it.
func (c *chart) placed(b *bar) (area r2.Rect, inView bool) {
	const beyond = 8
	left, right, top := c.x(b.from), c.x(b.to), c.y(b.top)
	return rect(max(left, namesWidth-beyond), top, min(max(right-1, left+1), namesWidth+c.width()+beyond), top+rowHeight-1),
		right >= namesWidth && left <= namesWidth+c.width() && top > 0 && top < float64(c.Size().Height)
}

func (c *chart) paintBars() {
	for i := range c.bars {
		b := &c.bars[i]
		area, inView := c.placed(b)
		if !inView {
			continue
		}
		c.pad.Box(area, 3, colour(sortColours[b.Sort]))
		if area.X.Length() > 2*textSize {
			c.pad.Text(b.label(), rect(max(area.X.Lo, namesWidth)+6, area.Y.Lo, area.X.Hi-2, area.Y.Hi), textSize, colour(look.Ink))
		}
		if x, y := area.X.Hi, area.Y.Lo; b.Ending == "abort" && b.to == b.To && area.X.Length() > 6 {
			c.pad.Shape(colour(look.Ink), r2.Point{X: x - 8, Y: y}, r2.Point{X: x, Y: y}, r2.Point{X: x, Y: y + 8})
		}
	}
	for i := range c.breaks {
		b := &c.breaks[i]
		area, inView := c.placed(b)
		if !inView {
			continue
		}
		ink := colour(sortColours[b.Sort])
		c.pad.Box(rect(area.X.Lo, area.Y.Hi-1, area.X.Hi, area.Y.Hi), 0, ink)
		c.pad.Box(rect(area.X.Lo-2, area.Y.Lo, area.X.Lo+1, area.Y.Hi), 0, ink)
		if !b.Open {
			c.pad.Box(rect(area.X.Hi-1, area.Y.Lo, area.X.Hi+2, area.Y.Hi), 0, ink)
		}
	}
}

// reachOf gives the ends of a message's line. It fails if the speaker has no band.
func (c *chart) reachOf(m chronicle.Message) (top, bottom float64, drawn bool) {
	speaker, drawn := c.band(m.From)
	top, bottom = speaker.ear(), speaker.ear()
	for _, id := range m.HeardBy {
		if hearer, has := c.band(id); has {
			top, bottom = min(top, hearer.ear()), max(bottom, hearer.ear())
		}
	}
	return top, bottom, drawn
}

func (c *chart) paintMarks() {
	inView := func(x float64) bool { return x > namesWidth-markReach && x < namesWidth+c.width()+markReach }
	ink := colour(messageColour)
	for _, m := range c.messages {
		x := math.Round(c.x(m.Time))
		if !inView(x) {
			continue
		}
		top, bottom, drawn := c.reachOf(m)
		if !drawn {
			continue
		}
		speaker, _ := c.band(m.From)
		c.pad.Box(rect(x, c.y(top), x+1, c.y(bottom)), 0, ink)
		c.pad.Disc(r2.Point{X: x + 0.5, Y: c.y(speaker.ear())}, 3.2, ink)
		for _, id := range m.HeardBy {
			if hearer, has := c.band(id); has {
				y, back := c.y(hearer.ear()), math.Copysign(7, speaker.top-hearer.top)
				c.pad.Shape(ink, r2.Point{X: x + 0.5, Y: y}, r2.Point{X: x - 3, Y: y + back}, r2.Point{X: x + 4, Y: y + back})
			}
		}
	}
	for _, t := range c.thoughts {
		if b, has := c.band(t.Agent); has && inView(c.x(t.Time)) {
			at := r2.Point{X: c.x(t.Time), Y: c.y(b.brow()) - 0.5}
			c.pad.Disc(at, 4.5, colour(look.Ink))
			c.pad.Disc(at, 3.5, colour(thoughtColour))
		}
	}
}
