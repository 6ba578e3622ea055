package netview

import (
	"image"
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/golang/geo/r2"

	"understudy/condnet/petri"
	"understudy/internal/drawing/render"
)

// journey is how long a token is shown on its way. In the net it takes no time.
const journey = 400 * time.Millisecond

var modeColour = color.NRGBA{R: 0x16, G: 0xa3, B: 0x4a, A: 0xff}

// A sheet is the picture of a net, which is drawn once, and tokens that move over it. Dragging pans it.
type sheet struct {
	widget.BaseWidget
	layers  *fyne.Container
	size    fyne.Size
	pan     func(fyne.Delta)
	picture *render.NetPicture
	density float64
	zoom    float64
	tokens  []token // by condition
	marked  []bool
}

type token struct {
	disc   *canvas.Circle
	way    []r2.Point // nil once it has arrived
	setOut time.Time
}

func newSheet(pan func(fyne.Delta)) *sheet {
	s := &sheet{layers: container.NewWithoutLayout(), pan: pan, zoom: 1}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.layers) }
func (s *sheet) MinSize() fyne.Size                  { return s.size }
func (s *sheet) Dragged(event *fyne.DragEvent)       { s.pan(event.Dragged) }
func (s *sheet) DragEnd()                            {}

func (s *sheet) show(picture *render.NetPicture, density float32, dark bool) {
	s.picture, s.density, s.tokens, s.marked, s.layers.Objects, s.size = picture, float64(density), nil, nil, nil, fyne.Size{}
	if picture == nil {
		return
	}
	blank := picture.Blank()
	if dark {
		blank = darkened(blank)
	}
	s.zoom, s.size = picture.Scale()/s.density, fyne.NewSize(float32(blank.Rect.Dx())/density, float32(blank.Rect.Dy())/density)
	backdrop := &canvas.Image{Image: blank, ScaleMode: canvas.ImageScaleFastest}
	backdrop.Resize(s.size)
	s.layers.Objects = []fyne.CanvasObject{backdrop}
	for _, info := range picture.Conditions() {
		disc, diameter := &canvas.Circle{FillColor: theme.Color(theme.ColorNameForeground), Hidden: true}, 12*s.zoom
		if info.Role == petri.Acting {
			disc.FillColor, diameter = modeColour, 21*s.zoom
		}
		disc.Resize(fyne.NewSquareSize(float32(diameter)))
		s.tokens, s.layers.Objects = append(s.tokens, token{disc: disc}), append(s.layers.Objects, disc)
	}
}

// darkened turns light to dark and keeps each hue.
func darkened(light *image.RGBA) *image.RGBA {
	dark := &image.RGBA{Pix: slices.Clone(light.Pix), Stride: light.Stride, Rect: light.Rect}
	ground := [3]int{0x19, 0x1d, 0x24}
	for pixel := range slices.Chunk(dark.Pix, 4) {
		shift := 0xff - int(slices.Min(pixel[:3])) - int(slices.Max(pixel[:3]))
		for i, floor := range ground {
			pixel[i] = uint8(floor + (int(pixel[i])+shift)*(0xff-floor)/0xff)
		}
	}
	return dark
}

// mark sends a token to each condition that has become true, and tells of the first mode among them.
func (s *sheet) mark(marking []bool, now time.Time) (mode fyne.Position, entered bool) {
	if s.picture == nil {
		return mode, false
	}
	conditions, before := s.picture.Conditions(), s.marked
	if len(marking) != len(conditions) {
		marking = make([]bool, len(conditions))
		for c, info := range conditions {
			marking[c] = info.Marked
		}
	}
	s.marked = marking
	for c, marked := range marking {
		t := &s.tokens[c]
		switch {
		case marked == t.disc.Visible():
		case !marked:
			t.disc.Hide()
		default:
			t.way, t.setOut = s.picture.Way(petri.Condition(c),
				func(from petri.Condition) bool { return before != nil && before[from] && !marking[from] }), now
			if before == nil {
				t.way = t.way[len(t.way)-1:]
			}
			t.disc.Show()
			if conditions[c].Role == petri.Acting && !entered {
				mode, entered = s.position(t.way[len(t.way)-1]), true
			}
		}
	}
	return mode, entered
}

func (s *sheet) position(pixel r2.Point) fyne.Position {
	return fyne.NewPos(float32(pixel.X/s.density), float32(pixel.Y/s.density))
}

func (s *sheet) moveTokens(now time.Time) {
	for i := range s.tokens {
		t := &s.tokens[i]
		if t.way == nil {
			continue
		}
		last := len(t.way) - 1
		at, legs := t.way[last], float64(last)*float64(now.Sub(t.setOut))/float64(journey)
		if leg := int(legs); leg < last {
			at = t.way[leg].Add(t.way[leg+1].Sub(t.way[leg]).Mul(legs - float64(leg)))
		} else {
			t.way = nil
		}
		radius := t.disc.Size().Width / 2
		t.disc.Move(s.position(at).SubtractXY(radius, radius))
	}
}
