package viewport

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
)

const (
	dragStart   = 4 // pixels; less is a click by an unsteady hand
	doubleClick = 400 * time.Millisecond
)

// A grip is the latest press of a mouse button.
type grip struct {
	button      desktop.MouseButton // zero once it is released
	modifiers   fyne.KeyModifier
	start, last r2.Point
	began       time.Time
	double      bool
	dragging    bool
	taken       bool // by the tool or the overlay
	steers      bool // the body that the designer has the controls of
}

func pointOf(at fyne.Position) r2.Point { return r2.Point{X: float64(at.X), Y: float64(at.Y)} }

func (s *screen) pointer(pixel r2.Point, modifiers fyne.KeyModifier) Pointer {
	const furthest = 1000 // metres; near the horizon, a pixel is any distance
	camera, size := s.camera(), s.area()
	p := Pointer{Modifiers: modifiers, Double: s.grip.button != 0 && s.grip.double}
	p.Cursor = render.Cursor{Camera: camera, Pixel: pixel, Size: size}
	p.Ground, p.OnGround = camera.Ground(pixel, size)
	eye := r2.Point{X: camera.Eye.X, Y: camera.Eye.Y}
	if away, limit := p.Ground.Sub(eye), furthest+10*camera.Eye.Z; camera.IsSide() {
		p.Ground, p.OnGround = p.Cursor.Profile(), true
	} else if !p.OnGround {
		sin, cos := math.Sincos(camera.Heading * math.Pi / 180)
		p.Ground = eye.Add(r2.Point{X: cos, Y: sin}.Mul(limit))
	} else if camera.FieldOfView > 0 && away.Norm() > limit {
		p.Ground = eye.Add(away.Normalize().Mul(limit))
	}
	p.MetresPerPixel = camera.MetresPerPixel(r3.Vector{X: p.Ground.X, Y: p.Ground.Y}, size)
	if s.stage.Picture != nil {
		p.Body = s.stage.Picture.Pick(camera, pixel, size)
	}
	return p
}

func (s *screen) MouseDown(event *desktop.MouseEvent) {
	if window := fyne.CurrentApp().Driver().CanvasForObject(s); window != nil {
		window.Focus(s)
	}
	s.release()
	at, now, before := pointOf(event.Position), time.Now(), s.grip
	s.grip = grip{button: event.Button, modifiers: event.Modifier, start: at, last: at, began: now,
		double: !before.double && !before.dragging && now.Sub(before.began) < doubleClick && at.Sub(before.start).Norm() < dragStart}
	s.grip.steers = s.tool == nil && s.stage.Steered &&
		(event.Button == desktop.MouseButtonPrimary || event.Button == desktop.MouseButtonSecondary && s.stage.Roams)
	if s.pointed() != nil && !s.grip.steers && event.Button == desktop.MouseButtonPrimary {
		s.grip.taken, s.unchanged = s.pointed().Down(s.pointer(at, event.Modifier)), 0
	}
}

// MouseMoved also carries a drag with the right button, which Fyne does not count as one.
func (s *screen) MouseMoved(event *desktop.MouseEvent) {
	if event.Button != 0 && s.grip.button != 0 {
		s.drag(pointOf(event.Position))
	} else {
		s.hover(s.pointer(pointOf(event.Position), event.Modifier))
	}
}

// hover leaves it to an overlay to ask for a new picture, as most moves of the pointer are nothing to it.
func (s *screen) hover(p Pointer) {
	if s.pointed() == nil || s.grip.holdsTool() {
		return
	}
	s.pointed().Hover(p)
	if s.tool != nil {
		s.unchanged = 0
	}
}

func (g *grip) holdsTool() bool { return g.button != 0 && g.taken }

func (s *screen) MouseOut()                         { s.hover(Pointer{}) }
func (s *screen) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }
func (s *screen) Dragged(event *fyne.DragEvent)     { s.drag(pointOf(event.Position)) }
func (s *screen) DragEnd()                          { s.release() }

func (s *screen) MouseUp(event *desktop.MouseEvent) {
	s.drag(pointOf(event.Position))
	s.release()
}

func (s *screen) drag(to r2.Point) {
	g := &s.grip
	if g.button == 0 || to == g.last || !g.dragging && to.Sub(g.start).Norm() < dragStart {
		return
	}
	by := to.Sub(g.last)
	g.last, g.dragging = to, true
	switch {
	case g.steers:
		return
	case g.taken:
		s.pointed().Drag(s.pointer(to, modifiers()))
	case s.rig.view == TopDown || s.rig.view == Side || g.button == desktop.MouseButtonTertiary || g.modifiers&fyne.KeyModifierShift != 0:
		s.rig.pan(by, s.area())
	default:
		s.rig.turn(by)
	}
	s.tried[s.rig.view] = s.tried[s.rig.view] || !g.taken
	s.moved()
}

func (s *screen) release() {
	g := s.grip
	if g.button == 0 {
		return
	}
	p := s.pointer(g.last, g.modifiers|modifiers())
	s.grip.button, s.unchanged = 0, 0
	if g.taken {
		s.pointed().Up(p)
	}
	held := g.steers && time.Since(g.began) > doubleClick
	if s.tool == nil && s.clicked != nil && !g.dragging && !held && g.button == desktop.MouseButtonPrimary {
		s.clicked(p.Body)
	}
}

func (s *screen) Scrolled(event *fyne.ScrollEvent) {
	p, about := s.pointer(pointOf(event.Position), 0), s.rig.centre
	if ground := (r3.Vector{X: p.Ground.X, Y: p.Ground.Y}); p.OnGround && ground.Distance(about) < 3*s.rig.metres {
		about = ground
	}
	s.rig.magnify(math.Exp(float64(event.Scrolled.DY)/150), about)
	s.moved()
}
