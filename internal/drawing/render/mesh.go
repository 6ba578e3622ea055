package render

import (
	"math"

	"github.com/golang/geo/r3"
)

// A mesh is a model in its body's box: X (forward) and Y (left) run from -1 to 1, Z from 0 to 1.
type mesh struct {
	corners  []r3.Vector
	faces    []face
	twoSided bool // its normals may point either way, as in an imported model
}

// A face is a flat convex polygon, seen only from the side of its normal.
type face struct {
	corners []int
	normal  r3.Vector
	finish
}

// A finish says how a face gets its colour.
type finish struct {
	colour rgb
	own    share // how much of the body's own colour replaces it
	lamp   lamps // the face glows while one of these is lit, and is dark otherwise
}

// lamps is a set of the lights on a body.
type lamps uint8

const (
	headLamp lamps = 1 << iota
	brakeLamp
	redLamp
	amberLamp
	greenLamp
)

var ownColour = finish{own: whole}

func plain(colour rgb) finish { return finish{colour: colour} }

func vec(x, y, z float64) r3.Vector { return r3.Vector{X: x, Y: y, Z: z} }

func (m *mesh) add(corners ...r3.Vector) (indices []int) {
	for _, corner := range corners {
		indices, m.corners = append(indices, len(m.corners)), append(m.corners, corner)
	}
	return indices
}

// face adds a polygon that looks away from the point inside.
func (m *mesh) face(f finish, inside r3.Vector, corners ...int) {
	var normal r3.Vector
	origin := m.corners[corners[0]]
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(m.corners[corners[i-1]].Sub(origin).Cross(m.corners[corners[i]].Sub(origin)))
	}
	if normal.Norm() < 1e-9 {
		return
	}
	if normal.Dot(origin.Sub(inside)) < 0 {
		normal = normal.Mul(-1)
	}
	m.faces = append(m.faces, face{corners: corners, normal: normal.Normalize(), finish: f})
}

// panel adds a single face, such as a window, that looks away from the box's upright axis.
func (m *mesh) panel(f finish, corners ...r3.Vector) {
	m.face(f, vec(0, 0, corners[0].Z-0.01), m.add(corners...)...)
}

// loft adds a convex solid through rings that have the same number of corners.
func (m *mesh) loft(f finish, rings ...[]r3.Vector) {
	var inside r3.Vector
	indices := make([][]int, len(rings))
	for i, ring := range rings {
		indices[i] = m.add(ring...)
		for _, corner := range ring {
			inside = inside.Add(corner.Mul(1 / float64(len(ring)*len(rings))))
		}
	}
	m.face(f, inside, indices[0]...)
	m.face(f, inside, indices[len(rings)-1]...)
	for i, upper := range indices[1:] {
		for j, lower := range indices[i] {
			next := (j + 1) % len(upper)
			m.face(f, inside, lower, indices[i][next], upper[next], upper[j])
		}
	}
}

// block adds a box between two opposite corners.
func (m *mesh) block(f finish, a, b r3.Vector) {
	ring := func(z float64) []r3.Vector {
		return []r3.Vector{vec(a.X, a.Y, z), vec(b.X, a.Y, z), vec(b.X, b.Y, z), vec(a.X, b.Y, z)}
	}
	m.loft(f, ring(a.Z), ring(b.Z))
}

// slab is a level rectangle, centred from side to side.
func slab(back, front, halfWidth, z float64) []r3.Vector {
	return []r3.Vector{vec(back, -halfWidth, z), vec(front, -halfWidth, z), vec(front, halfWidth, z), vec(back, halfWidth, z)}
}

// oval is a regular polygon, stretched along two radii.
func oval(sides int, centre, first, second r3.Vector) (ring []r3.Vector) {
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(sides))
		ring = append(ring, centre.Add(first.Mul(cos)).Add(second.Mul(sin)))
	}
	return ring
}

// hoop is a level oval around the box's upright axis.
func hoop(sides int, radiusX, radiusY, z float64) []r3.Vector {
	return oval(sides, vec(0, 0, z), vec(radiusX, 0, 0), vec(0, radiusY, 0))
}

// ball adds an ellipsoid.
func (m *mesh) ball(f finish, sides int, centre, radii r3.Vector) {
	var rings [][]r3.Vector
	for i := range sides / 2 {
		sin, cos := math.Sincos(math.Pi * (float64(i) + 0.5) / float64(sides/2))
		rings = append(rings, oval(sides, centre.Add(vec(0, 0, radii.Z*cos)), vec(radii.X*sin, 0, 0), vec(0, radii.Y*sin, 0)))
	}
	m.loft(f, rings...)
}
