package core

import (
	"github.com/golang/geo/r3"
)

// Points says how many representative points a context has along each side:
// 1 is the centre, 2 the corners, and more a lattice.
type Points int

// InBox lists the points in the axes of a box whose half sizes are all 1.
func (p Points) InBox() []r3.Vector {
	steps := []float64{0}
	if p > 1 {
		steps = make([]float64, p)
		for i := range steps {
			steps[i] = float64(2*i)/float64(p-1) - 1
		}
	}
	var points []r3.Vector
	for _, x := range steps {
		for _, y := range steps {
			for _, z := range steps {
				points = append(points, r3.Vector{X: x, Y: y, Z: z})
			}
		}
	}
	return points
}
