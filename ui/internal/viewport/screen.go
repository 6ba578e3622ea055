package viewport

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
	"github.com/golang/geo/r3"

	"understudy/internal/render"
	"understudy/ui/internal/session"
)

// restFrames is how long a picture must stay the same before it is drawn again with smooth edges.
const restFrames = 8

// A screen is the picture of the stage.
type screen struct {
	widget.BaseWidget
	keys  Keys
	stage session.Stage
	view  string
	zoom  float64 // of the top-down view

	renderer  render.Renderer
	picture   *image.RGBA
	raster    *canvas.Raster
	unchanged int // frames since the picture became out of date
}

func newScreen(keys Keys) *screen {
	s := &screen{keys: keys, zoom: 1, picture: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	s.raster = canvas.NewRaster(func(int, int) image.Image { return s.picture })
	s.raster.ScaleMode = canvas.ImageScaleFastest
	s.raster.SetMinSize(fyne.NewSize(420, 240))
	s.ExtendBaseWidget(s)
	return s
}

func (s *screen) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.raster) }

func (s *screen) draw() {
	window := fyne.CurrentApp().Driver().CanvasForObject(s)
	if window == nil || s.stage.Picture == nil || s.Size().Width < 1 || s.Size().Height < 1 {
		return
	}
	width, height := window.PixelCoordinateForPosition(fyne.NewPos(s.Size().Components()))
	if bounds := image.Rect(0, 0, width, height); bounds != s.picture.Rect {
		s.picture, s.unchanged = image.NewRGBA(bounds), 0
	}
	s.renderer.Scale = float64(width) / float64(s.Size().Width)
	s.unchanged++
	switch s.unchanged {
	case 1:
		s.renderer.Supersample = 1
	case restFrames:
		s.renderer.Supersample = max(2, int(math.Round(3/s.renderer.Scale)))
	default:
		return
	}
	s.renderer.Draw(s.picture, s.stage.Picture, s.camera())
	s.raster.Refresh()
}

func (s *screen) camera() render.Camera {
	body := &s.stage.Focus
	if s.view == Chase {
		return render.Chase(body)
	}
	metres, box := (16+11*body.Size.Norm())/s.zoom, body.Box()
	return render.TopDown(box.World(r3.Vector{X: metres / 5}), metres) // most of what matters is ahead
}

func (s *screen) Scrolled(event *fyne.ScrollEvent) {
	if s.view == TopDown {
		s.zoom, s.unchanged = max(0.2, min(5, s.zoom*math.Exp(float64(event.Scrolled.DY)/200))), 0
	}
}

// KeyDown leaves out a key that is part of a shortcut.
func (s *screen) KeyDown(event *fyne.KeyEvent) {
	driver, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver)
	if !onDesktop || driver.CurrentKeyModifiers()&^fyne.KeyModifierShift == 0 {
		s.keys.Down(string(event.Name))
	}
}

func (s *screen) KeyUp(event *fyne.KeyEvent) { s.keys.Up(string(event.Name)) }
func (s *screen) FocusLost()                 { s.keys.ReleaseAll() }
func (s *screen) FocusGained()               {}
func (s *screen) TypedRune(rune)             {}
func (s *screen) TypedKey(*fyne.KeyEvent)    {}

// AcceptsTab keeps a stray Tab from passing the keys to a button in the middle of a take.
func (s *screen) AcceptsTab() bool { return s.stage.Moving }
