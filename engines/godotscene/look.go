package godotscene

import (
	"image/color"
	"math"
	"slices"

	"github.com/golang/geo/r3"
)

// A Look is how a body is drawn.
type Look struct {
	Shape  string // the studio's. It only chooses among a capsule, a ball, a box and a patch on the ground
	Colour color.RGBA
}

// place turns a point from our axes to Godot's.
func place(p r3.Vector) r3.Vector { return r3.Vector{X: p.X, Y: p.Z, Z: -p.Y} }

// extent does so for a length, a width and a height, as a node's front is its -Z.
func extent(size r3.Vector) r3.Vector { return r3.Vector{X: size.Y, Y: size.Z, Z: size.X} }

func rotation(heading float64) r3.Vector { return r3.Vector{Y: (heading - 90) * math.Pi / 180} }

func (l Look) isUpright() bool { return slices.Contains([]string{"person", "monster"}, l.Shape) }

func (d *document) material(colour color.RGBA) literal {
	if colour.A < 255 {
		return d.resource("StandardMaterial3D", "transparency", 1, "albedo_color", colour)
	}
	return d.resource("StandardMaterial3D", "albedo_color", colour)
}

// draw gives a body its mesh. An agent gets a nose, which shows where it faces.
func (d *document) draw(body *node, look Look, size r3.Vector, isAgent bool) {
	const patch = 0.04 // metres high
	if size.Z == 0 {
		size.Z, look.Colour.A = patch, 110
	}
	paint := d.material(look.Colour)
	var mesh literal
	switch {
	case look.isUpright():
		mesh = d.resource("CapsuleMesh", "material", paint, "radius", size.Y/2, "height", size.Z)
	case look.Shape == "ball" || look.Shape == "balloon":
		mesh = d.resource("SphereMesh", "material", paint, "radius", size.Y/2, "height", size.Z)
	default:
		mesh = d.resource("BoxMesh", "material", paint, "size", extent(size))
	}
	drawn := d.add(body, "Look", "MeshInstance3D").set("mesh", mesh)
	if isAgent {
		nose := d.resource("BoxMesh", "material", d.material(color.RGBA{245, 245, 245, 255}), "size", r3.Vector{X: size.Y / 2, Y: 0.15, Z: 0.2})
		d.add(drawn, "Nose", "MeshInstance3D").set("mesh", nose, "position", r3.Vector{Y: size.Z / 4, Z: -max(size.X, size.Y) / 2})
	}
}

// makeSolid gives a body its collision shape.
func (d *document) makeSolid(body *node, look Look, size r3.Vector) {
	const wall = 2 // metres high, as the studio draws a flat one
	var shape literal
	if size.Z == 0 {
		size.Z = wall
	}
	if look.isUpright() {
		shape = d.resource("CapsuleShape3D", "radius", size.Y/2, "height", size.Z)
	} else {
		shape = d.resource("BoxShape3D", "size", extent(size))
	}
	d.add(body, "Shape", "CollisionShape3D").set("shape", shape)
}
