package core

import (
	"github.com/golang/geo/r1"
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
	"understudy/xstl/internal/syntax"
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

// Scaled turns one of InBox's points into a point of box, in the box's axes.
func Scaled(point r3.Vector, box *scene.Box) r3.Vector {
	return r3.Vector{X: exact.Mul(point.X, box.Half.X), Y: exact.Mul(point.Y, box.Half.Y), Z: exact.Mul(point.Z, box.Half.Z)}
}

// A Region is the points that a chain of "eventually" can reach, in the axes of its context.
type Region [3]r1.Interval

// RegionAt is the region of one point.
func RegionAt(p r3.Vector) Region {
	around := func(x float64) r1.Interval { return r1.Interval{Lo: x - scene.Touch, Hi: x + scene.Touch} }
	return Region{around(p.X), around(p.Y), around(p.Z)}
}

// Sweep moves the region by lo to hi along an axis, and reports whether there is any such move.
// An axis that runs both ways has no lo.
func (r *Region) Sweep(axis syntax.Axis, lo, hi float64) bool {
	lo = max(lo, 0)
	switch side := &r[axis.Index-1]; axis.Sign {
	case +1:
		side.Lo, side.Hi = side.Lo+lo, side.Hi+hi
	case -1:
		side.Lo, side.Hi = side.Lo-hi, side.Hi-lo
	default:
		side.Lo, side.Hi = side.Lo-hi, side.Hi+hi
	}
	return lo <= hi
}
