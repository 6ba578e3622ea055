package viewport

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/session/stage"
)

const (
	orbitDistance   = 1.25 // times the metres that a plan would show
	degreesPerPixel = 0.3
	leastMetres     = 2
	mostMetres      = 20000
)

// A rig is where the designer has put the camera.
type rig struct {
	view      string
	following bool // the watched body
	unfitted  bool // it must frame the scene before it is next used

	centre r3.Vector // what the top-down and orbit views look at
	metres float64   // how much of the ground they show, from top to bottom
	zoom   float64   // while following
	room   float64   // the least metres that frame a scene

	framed  r2.Rect // stays in view whatever the window's shape, until the designer moves the camera
	framing bool

	heading, pitch float64 // of the orbit view
	swing, raise   float64 // how far the chase and driver's views are turned from straight ahead
	bearing        float64 // of the chase view, which a body that roams does not turn
	follower       render.Follower
}

func newRig(view string, room float64) rig {
	return rig{view: view, room: room, following: true, metres: 40, zoom: 1, heading: 65, pitch: 35}
}

// riding reports whether the camera turns with the body.
func (r *rig) riding() bool { return r.view == Chase || r.view == Driver }

func (r *rig) choose(view string, follow bool) {
	r.view, r.swing, r.raise, r.zoom = view, 0, 0, 1
	r.following = follow || r.riding()
}

func (r *rig) fit() {
	if r.riding() {
		r.view = Orbit
	}
	r.following, r.unfitted = false, true
}

func (r *rig) camera(shown *stage.Picture, size image.Point) render.Camera {
	body := r.follower.Follow(&shown.Focus, shown.Time)
	if !shown.Roams || shown.Time == 0 {
		r.bearing = body.Heading
	}
	switch {
	case r.view == Side:
		return r.sideCamera(shown, body, size)
	case r.view == Chase && shown.Roams: // it stands higher and farther, as what matters may be on any side
		return render.Orbit(body.Position, r.bearing+r.swing, 28+r.raise, (12+3*body.Size.Norm())/r.zoom)
	case r.view == Chase:
		return render.ChaseFrom(body, r.swing, r.raise, r.zoom)
	case r.view == Driver:
		camera := render.Driver(&shown.Focus)
		camera.Heading, camera.Pitch, camera.FieldOfView = camera.Heading+r.swing, camera.Pitch+r.raise, min(100, camera.FieldOfView/r.zoom)
		return camera
	case r.following && r.view == TopDown:
		box := body.Box()
		r.metres = 16 + 11*body.Size.Norm()
		if shown.Picture != nil && shown.Picture.Overlay.Mind.Senses.Sight > 0 {
			r.metres = min(r.metres, max(12, 1.4*shown.Picture.Overlay.Mind.Senses.Sight)) // nothing farther matters to it
		}
		r.metres /= r.zoom
		r.centre = body.Position
		if !shown.Roams {
			r.centre = box.World(r3.Vector{X: r.metres / 5}) // most of what matters is ahead
		}
	case r.following:
		r.centre, r.metres = body.Position, (12+4*body.Size.Norm())/r.zoom
	case r.unfitted && shown.Picture != nil && size.X > 1:
		r.framed, r.framing, r.unfitted = shown.Picture.Bounds(), true, false
		for _, place := range shown.Reach {
			r.framed = r.framed.AddPoint(place)
		}
		fallthrough
	case r.framing && size.X > 1:
		r.frame(r.framed, size)
	}
	if r.view == TopDown {
		return render.TopDown(r.centre, r.metres)
	}
	return render.Orbit(r.centre, r.heading, r.pitch, orbitDistance*r.metres)
}

// frame leaves room around a small scene.
func (r *rig) frame(area r2.Rect, size image.Point) {
	const margin = 1.12
	if area.IsEmpty() {
		area = r2.Rect{}
	}
	r.centre = r3.Vector{X: area.Center().X, Y: area.Center().Y}
	room := r.room
	if r.view == Side {
		room = render.SideMetres
	}
	r.metres = max(room, margin*area.Size().Y, margin*area.Size().X*float64(size.Y)/float64(size.X))
}

// pan slides the ground along with the pointer.
func (r *rig) pan(by r2.Point, size image.Point) {
	if r.riding() {
		r.turn(by)
		return
	}
	ahead := r2.Point{Y: 1}
	if r.view == Orbit {
		ahead.Y, ahead.X = math.Sincos(r.heading * math.Pi / 180)
		by.Y /= max(0.3, math.Sin(r.pitch*math.Pi/180))
	}
	shift := ahead.Mul(by.Y).Add(ahead.Ortho().Mul(by.X)).Mul(r.metres / float64(size.Y))
	r.centre, r.following, r.framing = r.centre.Add(r3.Vector{X: shift.X, Y: shift.Y}), false, false
}

// turn keeps the eye above the ground.
func (r *rig) turn(by r2.Point) {
	across, down := by.X*degreesPerPixel, by.Y*degreesPerPixel
	switch r.view {
	case Orbit:
		r.heading, r.pitch = r.heading-across, max(2, min(89, r.pitch+down))
	case Chase:
		r.swing, r.raise = r.swing-across, max(-14, min(60, r.raise+down))
	case Driver:
		r.swing, r.raise = r.swing-across, max(-80, min(80, r.raise+down))
	}
}

// magnify keeps a place on the ground under the pointer, unless the camera follows a body.
func (r *rig) magnify(factor float64, about r3.Vector) {
	if r.following {
		r.zoom = max(0.1, min(5, r.zoom*factor))
		return
	}
	metres := max(leastMetres, min(mostMetres, r.metres/factor))
	r.centre, r.metres, r.framing = about.Add(r.centre.Sub(about).Mul(metres/r.metres)), metres, false
}
