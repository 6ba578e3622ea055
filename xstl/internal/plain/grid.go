package plain

// A walk cannot visit every point, and need not. Along an axis, a formula about boxes changes its
// value only at certain cuts: the faces of the boxes, and those moved by the bounds of the walks
// within. Visiting each cut and one point between each two is exact while the boxes lie along
// the axes. Across a turned box, or where distances are measured, further cuts are made at resolution.

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
	"understudy/xstl/internal/core"
)

// resolution is the spacing of the further cuts, in metres. No box gets more than mostCuts of them.
const (
	resolution = 0.05
	mostCuts   = 200
)

// stops lists the distances that a walk visits, in order.
func (e *Evaluator) stops(n *core.Node, s standpoint, sign int, lo, hi float64) []float64 {
	start := s.here.local.Dot(unit[n.Axis.Index])
	distances := []float64{0, lo}
	if !math.IsInf(hi, 1) {
		distances = append(distances, hi)
	}
	for _, cut := range e.movedByBounds(e.cuts(n, s), n, s) {
		if distance := (cut - start) * float64(sign); distance > 0 && distance < hi {
			distances = append(distances, distance)
		}
	}
	slices.Sort(distances)
	distances = slices.Compact(distances)
	if math.IsInf(hi, 1) {
		const wellBeyond = 1e6
		distances = append(distances, distances[len(distances)-1]+wellBeyond)
	}
	stops := distances[:1:1]
	for i, distance := range distances[1:] {
		if distance-distances[i] > 100*scene.Touch {
			stops = append(stops, (distances[i]+distance)/2)
		}
		stops = append(stops, distance)
	}
	return stops
}

// cuts lists where n's axis meets the boxes that n speaks of, in every frame that it may look at.
func (e *Evaluator) cuts(n *core.Node, s standpoint) (cuts []float64) {
	axis, shape := unit[n.Axis.Index], e.shapeOf(n)
	for _, way := range []int{-1, +1} {
		for j := s.frame + max(0, way); j >= 0 && j < len(e.views) &&
			(e.views[j].Time-e.views[s.frame].Time)*scene.Time(way) <= shape.reach; j += way {
			axes := e.axes(s.here, j)
			for _, box := range e.landmarks(n, s.at(j)) {
				if axes != nil {
					relative := axes.Relative(box)
					cuts = appendCuts(cuts, &relative, s.here.local, axis, shape.measures)
				}
			}
			e.spend()
		}
	}
	return cuts
}

func (e *Evaluator) reachInTime(n *core.Node) (reach scene.Time) {
	n.Contains(func(part *core.Node) bool {
		if part.Op == core.Until && part.Axis.Index == 0 {
			_, to := core.Span(part.Lo, part.Hi, e.thresholds(standpoint{}))
			reach = min(core.Forever, reach+to)
		}
		return false
	})
	return reach
}

// landmarks lists the boxes of the bodies and points that n names, and of all that its quantifiers range over.
func (e *Evaluator) landmarks(n *core.Node, s standpoint) (boxes []*scene.Box) {
	n.Contains(func(part *core.Node) bool {
		switch part.Op {
		case core.Some:
			for _, body := range e.candidates(part, s) {
				boxes = append(boxes, &body.Box, &scene.Box{Centre: body.Box.Centre, Forward: body.Box.Forward})
			}
		case core.At, core.Distance:
			for _, arg := range part.Args {
				if box := e.box(arg, s); box != nil {
					boxes = append(boxes, box)
				}
			}
		}
		return false
	})
	return boxes
}

// appendCuts adds the cuts of one box, for a walk that passes through a point.
func appendCuts(cuts []float64, box *scene.Box, through, axis r3.Vector, measures bool) []float64 {
	const aligned = 1e-12
	centre, extent := box.Centre.Dot(axis), box.Extent().Dot(axis)
	cuts = append(cuts, centre-extent, centre+extent)
	turned := axis.Z == 0 && math.Abs(box.Forward.X*box.Forward.Y) > aligned
	if turned { // where the walk itself crosses the planes of the four sides
		start, along := box.Local(through), box.Along(axis)
		for _, side := range []float64{-1, +1} {
			cuts = append(cuts, through.Dot(axis)+(side*box.Half.X-start.X)/along.X, through.Dot(axis)+(side*box.Half.Y-start.Y)/along.Y)
		}
	}
	if turned || measures {
		count := min(mostCuts, math.Ceil(2*extent/resolution))
		for i := 1.0; i < count; i++ {
			cuts = append(cuts, centre+extent*(2*i/count-1))
		}
	}
	return cuts
}

// movedByBounds adds the cuts from which a walk within n, along the same axis, just reaches one of the others.
func (e *Evaluator) movedByBounds(cuts []float64, n *core.Node, s standpoint) []float64 {
	n.Contains(func(inner *core.Node) bool {
		if inner == n || inner.Op != core.Until || inner.Axis.Index != n.Axis.Index {
			return false
		}
		lo, hi := e.bounds(inner, s)
		for _, cut := range cuts {
			for _, bound := range []float64{lo, hi} {
				e.spend()
				if bound > 0 && !math.IsInf(bound, 1) {
					cuts = append(cuts, cut-bound, cut+bound)
				}
			}
		}
		slices.Sort(cuts)
		cuts = slices.Compact(cuts)
		return false
	})
	return cuts
}
