package render

import "github.com/golang/geo/r3"

const replayedOpacity share = 95

// drawSolids draws last the bodies that others show through.
func (r *Renderer) drawSolids() {
	for _, replayed := range []bool{false, true} {
		for i := range r.cast.figures {
			if f := &r.cast.figures[i]; f.visible && f.shape.fine != nil && f.replayed == replayed {
				r.port.drawSolid(f)
			}
		}
	}
}

func (v *viewport) drawSolid(f *figure) {
	model := f.shape.detail(f.radius)
	v.placeCorners(f, model, func(direction r3.Vector) r3.Vector { return direction })
	light, eye, haze := f.box.Along(sun), f.box.Local(v.lens.eye), v.lens.haze(f.depth)
	toEye := f.box.Along(v.lens.forward.Mul(-1))
	for i := range model.faces {
		face := &model.faces[i]
		if !v.lens.plan {
			toEye = eye.Sub(f.local(model.corners[face.corners[0]]))
		}
		normal := f.normal(face)
		if model.twoSided && normal.Dot(toEye) < 0 {
			normal = normal.Mul(-1)
		}
		if normal.Dot(toEye) > 0 {
			colour := f.colourOf(face, normal.Dot(light)/normal.Norm())
			switch {
			case f.remembered:
				v.raster.veil(v.outlineOf(face), colour.mix(rememberedColour, whole/2), rememberedOpacity)
			case f.replayed:
				v.raster.veil(v.outlineOf(face), f.dim(colour.mix(white, whole/2)), replayedOpacity)
			default:
				v.raster.solid(v.outlineOf(face), f.dim(colour).mix(horizonColour, haze))
			}
		}
	}
}

// drawShadows presses the sunlit faces of each body on to the ground.
func (r *Renderer) drawShadows() {
	for i := range r.cast.figures {
		f := &r.cast.figures[i]
		if f.shape.coarse == nil || f.box.Centre.Z < -f.box.Half.Z {
			continue
		}
		fall, source := alongSunlight, sun
		if f.airborne { // so that its shadow tells what it is over
			fall, source = straightDown, r3.Vector{Z: 1}
		}
		// Where the sun stands, a shadow reaches less than twice as far as its body does.
		if !r.port.lens.sees(r.port.lens.view(fall(f.box.Centre)), 2*f.box.Half.Norm()) {
			continue
		}
		model, light := f.shape.coarse, f.box.Along(source)
		if model.twoSided {
			model = f.shape.detail(min(f.radius/2, 36))
		}
		r.port.placeCorners(f, model, fall)
		for j := range model.faces {
			if face := &model.faces[j]; model.twoSided || f.normal(face).Dot(light) > 0 {
				r.port.raster.shade(r.port.outlineOf(face))
			}
		}
	}
}

func straightDown(point r3.Vector) r3.Vector { return r3.Vector{X: point.X, Y: point.Y} }

func alongSunlight(point r3.Vector) r3.Vector { return point.Sub(sun.Mul(point.Z / sun.Z)) }

// placeCorners puts a model's corners in the view, after a linear map of the world.
func (v *viewport) placeCorners(f *figure, model *mesh, linear func(r3.Vector) r3.Vector) {
	origin := v.lens.view(linear(f.box.Centre))
	forward := v.lens.turn(linear(lift(f.box.Forward, 0)))
	left := v.lens.turn(linear(lift(f.box.Forward.Ortho(), 0)))
	up := v.lens.turn(linear(r3.Vector{Z: 1}))
	v.corners = v.corners[:0]
	for _, corner := range model.corners {
		at := f.local(corner)
		v.corners = append(v.corners, origin.Add(forward.Mul(at.X)).Add(left.Mul(at.Y)).Add(up.Mul(at.Z)))
	}
}

func (v *viewport) outlineOf(face *face) []r3.Vector {
	v.view = v.view[:0]
	for _, index := range face.corners {
		v.view = append(v.view, v.corners[index])
	}
	return v.outline()
}
