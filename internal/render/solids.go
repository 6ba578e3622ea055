package render

import "github.com/golang/geo/r3"

func (r *Renderer) drawSolids() {
	for i := range r.figures {
		if f := &r.figures[i]; f.visible && f.shape.fine != nil {
			r.drawSolid(f)
		}
	}
}

func (r *Renderer) drawSolid(f *figure) {
	model := f.shape.coarse
	if f.radius >= fineRadius {
		model = f.shape.fine
	}
	r.placeCorners(f, model, func(direction r3.Vector) r3.Vector { return direction })
	light, eye, haze := f.box.Along(sun), f.box.Local(r.lens.eye), r.lens.haze(f.depth)
	toEye := f.box.Along(r.lens.forward.Mul(-1))
	for i := range model.faces {
		face := &model.faces[i]
		if !r.lens.plan {
			toEye = eye.Sub(f.local(model.corners[face.corners[0]]))
		}
		if normal := f.normal(face); normal.Dot(toEye) > 0 {
			colour := f.colourOf(face, normal.Dot(light)/normal.Norm())
			r.raster.solid(r.outlineOf(face), colour.mix(horizonColour, haze))
		}
	}
}

// drawShadows presses the sunlit faces of each body on to the ground.
func (r *Renderer) drawShadows() {
	for i := range r.figures {
		f := &r.figures[i]
		// Where the sun stands, a shadow reaches less than twice as far as its body does.
		if f.shape.coarse == nil || f.box.Centre.Z < -f.box.Half.Z ||
			!r.lens.sees(r.lens.view(alongSunlight(f.box.Centre)), 2*f.box.Half.Norm()) {
			continue
		}
		r.placeCorners(f, f.shape.coarse, alongSunlight)
		light := f.box.Along(sun)
		for j := range f.shape.coarse.faces {
			if face := &f.shape.coarse.faces[j]; f.normal(face).Dot(light) > 0 {
				r.raster.shade(r.outlineOf(face))
			}
		}
	}
}

func alongSunlight(point r3.Vector) r3.Vector { return point.Sub(sun.Mul(point.Z / sun.Z)) }

// placeCorners puts a model's corners in the view, after a linear map of the world.
func (r *Renderer) placeCorners(f *figure, model *mesh, linear func(r3.Vector) r3.Vector) {
	origin := r.lens.view(linear(f.box.Centre))
	forward := r.lens.turn(linear(lift(f.box.Forward, 0)))
	left := r.lens.turn(linear(lift(f.box.Forward.Ortho(), 0)))
	up := r.lens.turn(linear(r3.Vector{Z: 1}))
	r.corners = r.corners[:0]
	for _, corner := range model.corners {
		at := f.local(corner)
		r.corners = append(r.corners, origin.Add(forward.Mul(at.X)).Add(left.Mul(at.Y)).Add(up.Mul(at.Z)))
	}
}

func (r *Renderer) outlineOf(face *face) []r3.Vector {
	r.view = r.view[:0]
	for _, index := range face.corners {
		r.view = append(r.view, r.corners[index])
	}
	return r.outline()
}
