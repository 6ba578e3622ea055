package viewport

import (
	"image"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

// Side is the one view of a side-on scene. In it, the Y of a rig's centre and of a pointer's Ground is a height.
const Side = "Side view"

// sideCamera follows a body, or shows the part of the level that the designer has chosen.
func (r *rig) sideCamera(shown *stage.Picture, body *scene.Body, size image.Point) render.Camera {
	switch {
	case r.following:
		r.metres = max(render.SideMetres, 4*body.Size.Z) / r.zoom
		r.centre = r3.Vector{X: body.Position.X, Y: body.Position.Z + r.metres/8}
	case r.unfitted && shown.Picture != nil && size.X > 1:
		r.framed, r.framing, r.unfitted = r2.EmptyRect(), true, false
		for i := range shown.Picture.Bodies {
			r.framed = r.framed.AddRect(render.ProfileOf(new(shown.Picture.Bodies[i].Box())))
		}
		fallthrough
	case r.framing && size.X > 1:
		r.frame(r.framed, size)
	}
	return render.Side(r3.Vector{X: r.centre.X, Z: r.centre.Y}, r.metres)
}
