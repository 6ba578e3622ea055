package viewport

import (
	"image"
	"maps"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/stage"
)

// restFrames is how long a picture must stay the same before it is drawn again with smooth edges.
const restFrames = 8

// A screen is the picture of the stage.
type screen struct {
	widget.BaseWidget
	keys  Keys
	stage stage.Picture

	rig               *rig // one of the next two
	watching, editing rig
	moved             func() // the designer moved the camera

	tool        Tool
	overlay     Overlay
	clicked     func(id string)
	highlighted []string
	without     render.Layers
	tried       map[string]bool // the views in which the designer has moved the camera
	grip        grip
	focused     bool
	glide       glide

	renderer  render.Renderer
	picture   *image.RGBA
	raster    *canvas.Raster
	unchanged int // frames since the picture became out of date
}

func newScreen(keys Keys) *screen {
	s := &screen{keys: keys, tried: map[string]bool{}, watching: newRig(Chase, 12), editing: newRig(TopDown, 30),
		picture: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	s.rig = &s.watching
	s.raster = canvas.NewRaster(func(int, int) image.Image { return s.picture })
	s.raster.ScaleMode = canvas.ImageScaleFastest
	s.raster.SetMinSize(fyne.NewSize(420, 150))
	s.ExtendBaseWidget(s)
	return s
}

func (s *screen) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.raster) }

func (s *screen) draw() {
	window := fyne.CurrentApp().Driver().CanvasForObject(s)
	if window == nil || s.stage.Picture == nil || s.Size().Width < 1 || s.Size().Height < 1 {
		return
	}
	s.glide.follow(fyne.CurrentApp().Driver().AbsolutePositionForObject(s).X+s.Size().Width/2, &s.stage)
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
	s.renderer.Draw(s.picture, s.decorated(), s.camera())
	s.raster.Refresh()
}

// area is the screen's size in Fyne's units, in which the pointer moves.
func (s *screen) area() image.Point {
	return image.Pt(max(1, int(s.Size().Width)), max(1, int(s.Size().Height)))
}

func (s *screen) camera() render.Camera {
	shown := s.stage
	if s.tool != nil && s.rig.unfitted && shown.Picture != nil { // the tool may show less than the stage
		shown.Picture = s.decorated()
	}
	camera := s.glide.shifted(s.rig.camera(&shown, s.area()), shown.Focus.Position, s.area())
	if s.rig.view == Chase && shown.Picture != nil {
		return shown.Picture.Unblocked(camera, &shown.Focus)
	}
	return camera
}

// decorated is the stage's picture as the tool would have it. The stage's own stays as it is.
func (s *screen) decorated() *render.Snapshot {
	picture := *s.stage.Picture
	picture.Without = s.without
	picture.Marks.Highlighted = slices.Concat(picture.Marks.Highlighted, s.highlighted)
	if s.tool != nil {
		picture.Bodies, picture.Roads = slices.Clone(picture.Bodies), slices.Clone(picture.Roads)
		picture.StopLines, picture.Colours = slices.Clone(picture.StopLines), maps.Clone(picture.Colours)
		picture.Looks = maps.Clone(picture.Looks)
	}
	if pointed := s.pointed(); pointed != nil {
		pointed.Decorate(&picture)
	}
	if s.stage.Steered && s.isSteeredByMouse() {
		s.markPointed(&picture.Marks)
	}
	return &picture
}

func modifiers() fyne.KeyModifier {
	if driver, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver); onDesktop {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// keyOf names a letter by its place on the keyboard, so that it is the same in any layout.
func keyOf(event *fyne.KeyEvent) string {
	return devices.KeyAt(string(event.Name), event.Physical.ScanCode)
}

func (s *screen) TypedKey(event *fyne.KeyEvent) {
	if s.tool != nil {
		s.tool.Key(fyne.KeyName(keyOf(event)), modifiers())
		s.unchanged = 0
	}
}

// KeyDown leaves out a key that is part of a shortcut.
func (s *screen) KeyDown(event *fyne.KeyEvent) {
	if s.tool == nil && modifiers()&^fyne.KeyModifierShift == 0 {
		s.keys.Down(keyOf(event))
	}
}

func (s *screen) KeyUp(event *fyne.KeyEvent) { s.keys.Up(keyOf(event)) }
func (s *screen) FocusGained()               { s.focused = true }
func (s *screen) TypedRune(rune)             {}

func (s *screen) FocusLost() {
	s.focused = false
	s.keys.ReleaseAll()
}

// AcceptsTab keeps a stray Tab from passing the keys to a button in the middle of a take.
func (s *screen) AcceptsTab() bool { return s.stage.Moving }
