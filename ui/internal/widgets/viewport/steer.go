package viewport

import (
	"slices"

	"fyne.io/fyne/v2/driver/desktop"
	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/steering"
)

// Steering tells how the designer looks at the scene and where they point, and what the gamepad does while the scene has the keys.
// Ask in each frame: the camera moves under a pointer that is held still.
func (p *Panel) Steering() (view steering.View, pad devices.Gamepad) {
	s := p.screen
	if s.tool != nil {
		return view, pad
	} else if s.focused {
		pad = devices.ReadGamepad()
	}
	view = steering.View{Heading: s.camera().Heading, Inside: s.rig.view == Driver}
	if g := s.grip; s.isSteeredByMouse() {
		view.Place = s.placeAt(g.last)
		view.Goes, view.Faces = g.button == desktop.MouseButtonPrimary, g.button == desktop.MouseButtonSecondary
	}
	return view, pad
}

func (s *screen) isSteeredByMouse() bool {
	return s.tool == nil && s.grip.steers && s.grip.button != 0 && s.focused
}

// markPointed ties the steered body to the place that the held mouse sends it to, or has it face.
func (s *screen) markPointed(marks *render.Marks) {
	me, place := &s.stage.Focus, s.placeAt(s.grip.last)
	feet := me.Position.Sub(r3.Vector{Z: me.Size.Z / 2})
	there := r3.Vector{X: place.X, Y: place.Y, Z: feet.Z}
	if s.rig.view == Side {
		there = r3.Vector{X: place.X, Z: place.Y}
	}
	marks.Lines = append(slices.Clip(marks.Lines), render.Line{Points: []r3.Vector{feet, there}, Dashed: true})
	marks.Handles = append(slices.Clip(marks.Handles), render.Handle{At: there, Square: s.grip.button == desktop.MouseButtonSecondary})
}

// placeAt is that of the body under a pixel, or else the one that it shows at the level of the steered body's feet.
func (s *screen) placeAt(pixel r2.Point) r2.Point {
	p, me := s.pointer(pixel, 0), &s.stage.Focus
	if s.rig.view == Side {
		return p.Ground
	}
	for i := range s.stage.Picture.Bodies {
		const large = 6 // metres; more is a floor or a wall, whose middle is not what is meant
		if body := &s.stage.Picture.Bodies[i]; body.ID == p.Body && max(body.Size.X, body.Size.Y) < large {
			return r2.Point{X: body.Position.X, Y: body.Position.Y}
		}
	}
	if place, found := p.Cursor.Level(me.Position.Z - me.Size.Z/2); found {
		return place
	}
	return p.Ground
}

// steeringTip explains the mouse while the designer has the controls of a body that is steered.
func (s *screen) steeringTip() string {
	if s.stage.Roams {
		return "Hold the left button to go there, or the right to face there."
	}
	return "Hold the left button to drive there."
}
