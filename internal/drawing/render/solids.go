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
	model := f.shape.detail(f.radius)
	r.placeCorners(f, model, func(direction r3.Vector) r3.Vector { return direction })
	light, eye, haze := f.box.Along(sun), f.box.Local(r.lens.eye), r.lens.haze(f.depth)
	toEye := f.box.Along(r.lens.forward.Mul(-1))
	for i := range model.faces {
		face := &model.faces[i]
		if !r.lens.plan {
			toEye = eye.Sub(f.local(model.corners[face.corners[0]]))
		}
		normal := f.normal(face)
		if model.twoSided && normal.Dot(toEye) < 0 {
			normal = normal.Mul(-1)
		}
		if normal.Dot(toEye) > 0 {
			colour := f.colourOf(face, normal.Dot(light)/normal.Norm())
			if f.ghost {
				r.raster.veil(r.outlineOf(face), colour.mix(ghostColour, whole/2), ghostOpacity)
			} else {
				r.raster.solid(r.outlineOf(face), f.dim(colour).mix(horizonColour, haze))
			}
		}
	}
}

// drawShadows presses the sunlit faces of each body on to the ground.
func (r *Renderer) drawShadows() {
	for i := range r.figures {
		f := &r.figures[i]
		if f.shape.coarse == nil || f.box.Centre.Z < -f.box.Half.Z {
			continue
		}
		fall, source := alongSunlight, sun
		if f.airborne { // so that its shadow tells what it is over
			fall, source = straightDown, r3.Vector{Z: 1}
		}
		// Where the sun stands, a shadow reaches less than twice as far as its body does.
		if !r.lens.sees(r.lens.view(fall(f.box.Centre)), 2*f.box.Half.Norm()) {
			continue
		}
		model, light := f.shape.coarse, f.box.Along(source)
		if model.twoSided {
			model = f.shape.detail(min(f.radius/2, 36))
		}
		r.placeCorners(f, model, fall)
		for j := range model.faces {
			if face := &model.faces[j]; model.twoSided || f.normal(face).Dot(light) > 0 {
				r.raster.shade(r.outlineOf(face))
			}
		}
	}
}

func straightDown(point r3.Vector) r3.Vector { return r3.Vector{X: point.X, Y: point.Y} }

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
