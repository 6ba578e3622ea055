package render

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	models "understudy/scene/mesh"
)

// cellPixels is the most that one cell of a simplified model may cover on the screen.
const cellPixels = 3

// A Model is an imported model made ready to draw. It is stretched to fill a body's box, unless that is a character.
type Model struct{ shape shape }

// A detailLevel is a model with the corners in each cell of a grid merged.
type detailLevel struct {
	cells float64 // along the model's diagonal
	mesh  *mesh
}

// NewModel prepares a model's levels of detail.
func NewModel(source *models.Model) *Model {
	low, high := source.Bounds()
	size := high.Sub(low)
	fine := &mesh{twoSided: true}
	fraction := func(at, length float64) float64 {
		if length <= 1e-9*size.Norm() {
			return 0.5
		}
		return at / length
	}
	for _, corner := range source.Corners {
		at := corner.Sub(low)
		fine.add(vec(2*fraction(at.X, size.X)-1, 2*fraction(at.Y, size.Y)-1, fraction(at.Z, size.Z)))
	}
	for _, triangle := range source.Triangles {
		paint := ownColour
		if triangle.Colour.A != 0 {
			paint = plain(toRGB(triangle.Colour))
		}
		fine.triangle(paint, triangle.Corners)
	}
	m := &Model{shape{fine: fine, coarse: fine, tallness: size.Z / max(size.Y, size.Norm()/10), proportions: size}}
	for _, cells := range []float64{192, 96, 48, 24, 12, 7} {
		simpler := fine.simplified(size.Normalize().Mul(cells))
		if count := len(simpler.faces); count > 0 && count < len(m.shape.coarse.faces)*3/4 {
			m.shape.coarse, m.shape.levels = simpler, append(m.shape.levels, detailLevel{cells, simpler})
		}
	}
	return m
}

// detail is the simplest mesh that looks right at a radius in pixels.
func (s *shape) detail(radius float64) *mesh {
	if !s.fine.twoSided && radius < fineRadius {
		return s.coarse
	}
	chosen := s.fine
	for _, level := range s.levels {
		if 2*radius <= cellPixels*level.cells {
			chosen = level.mesh
		}
	}
	return chosen
}

func (m *mesh) triangle(f finish, corners [3]int) {
	origin := m.corners[corners[0]]
	if normal := m.corners[corners[1]].Sub(origin).Cross(m.corners[corners[2]].Sub(origin)); normal.Norm2() > 0 {
		m.faces = append(m.faces, face{corners: corners[:], normal: normal.Normalize(), finish: f})
	}
}

// simplified merges corners on a grid with about so many cells along each axis.
// Of the faces that then coincide, the largest gives the colour.
func (m *mesh) simplified(cells r3.Vector) *mesh {
	simple := &mesh{twoSided: true}
	inCell, merged, members := map[r3.Vector]int{}, make([]int, len(m.corners)), []float64{}
	step := func(fraction, cells float64) float64 { return math.Round(fraction * max(1, math.Round(cells))) }
	for i, corner := range m.corners {
		cell := vec(step((corner.X+1)/2, cells.X), step((corner.Y+1)/2, cells.Y), step(corner.Z, cells.Z))
		index, known := inCell[cell]
		if !known {
			index = len(members)
			inCell[cell], members, simple.corners = index, append(members, 0), append(simple.corners, r3.Vector{})
		}
		members[index]++
		merged[i], simple.corners[index] = index, simple.corners[index].Add(corner.Sub(simple.corners[index]).Mul(1/members[index]))
	}
	type largest struct {
		face int
		area float64
	}
	kept := map[[3]int]largest{}
	for _, f := range m.faces {
		corners := [3]int{merged[f.corners[0]], merged[f.corners[1]], merged[f.corners[2]]}
		slices.Sort(corners[:])
		origin := m.corners[f.corners[0]]
		area := m.corners[f.corners[1]].Sub(origin).Cross(m.corners[f.corners[2]].Sub(origin)).Norm2()
		if best, known := kept[corners]; known && area > best.area {
			kept[corners], simple.faces[best.face].finish = largest{best.face, area}, f.finish
		} else if count := len(simple.faces); !known {
			simple.triangle(f.finish, corners)
			if len(simple.faces) > count {
				kept[corners] = largest{count, area}
			}
		}
	}
	return simple
}
