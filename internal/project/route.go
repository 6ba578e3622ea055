package project

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
)

const usualLane = usualRoadWidth / 2.0 // metres

// A lane is a route, with what is needed to draw it and to stand things beside it.
type lane struct {
	line   []r3.Vector
	middle []r3.Vector // of its road, in its own direction; nil if it has none
	width  float64     // of that road
	apart  float64     // how far to its left the opposite lane runs; 0 if there is none
	next   []string
}

func (r *sceneReader) routes(routes []*schema.Route) {
	for _, route := range routes {
		if !r.At(&route.Opposite).Present() {
			r.lanes[route.Name] = r.lane(route)
		}
	}
	drawn := maps.Clone(r.lanes)
	for _, route := range routes {
		other := drawn[yamlfile.OneKeyOf(r.At(&route.Opposite), "route with points", drawn)]
		if other != nil && r.Fault == nil {
			r.lanes[route.Name] = r.oppositeLane(route, other)
		}
	}
	for _, route := range routes {
		if r.Fault == nil {
			r.scene.Routes = append(r.scene.Routes, playback.Route{Name: route.Name, Points: r.lanes[route.Name].line, Branches: r.branches(route)})
		}
	}
}

func (r *sceneReader) lane(route *schema.Route) *lane {
	r.Need(route, &route.Points, "[[0, 0], [100, 0]]")
	l := &lane{line: withoutStutter(lineOf(route.Points, 0))}
	if len(l.line) < 2 {
		r.At(&route.Points).Fail("a route needs at least two points that differ", "Write them as [[0, 0], [100, 0]].")
		return l
	}
	if route.Apart != "" {
		r.Need(route, &route.Opposite, "eastward")
	}
	if radius := route.Round.Or(0); radius > 0 {
		if route.Loop { // it closes between two corners
			first := l.line[0]
			closed := withoutStutter(append(l.line, first))
			last := closed[len(closed)-2]
			halfway := onward(last, first.Sub(last), 0.5)
			l.line = slices.Concat([]r3.Vector{halfway}, closed[:len(closed)-1], []r3.Vector{halfway})
		}
		l.line = rounded(l.line, radius)
	}
	if flagOr(route.Road, false) {
		l.middle, l.width = l.line, usualLane
		r.scene.Roads = append(r.scene.Roads, render.Road{Points: fromAbove(l.line...), Width: l.width, Unmarked: true})
	}
	return l
}

// oppositeLane lays the other lane of a two-way road.
func (r *sceneReader) oppositeLane(route *schema.Route, other *lane) *lane {
	for _, at := range []yamlfile.Node{r.At(&route.Points), r.At(&route.Round)} {
		if at.Present() {
			at.Key().Fail("an opposite route takes its line from the other", fmt.Sprintf("Remove %q.", at.Name()))
		}
	}
	other.apart = route.Apart.Or(usualLane)
	l := &lane{line: withoutStutter(beside(other.line, other.apart)), apart: other.apart}
	slices.Reverse(l.line)
	if len(l.line) < 2 {
		r.At(route).Fail("the opposite route has no length", `Make "apart" smaller, or the other route longer.`)
		return l
	}
	if flagOr(route.Road, true) {
		other.middle, other.width = beside(other.line, other.apart/2), 2*math.Abs(other.apart)
		l.middle, l.width = slices.Clone(other.middle), other.width
		slices.Reverse(l.middle)
		r.scene.Roads = append(r.scene.Roads, render.Road{Points: fromAbove(other.middle...), Width: l.width})
	}
	return l
}

func (r *sceneReader) branches(route *schema.Route) (branches []playback.Branch) {
	from, total := r.lanes[route.Name], 0.0
	add := func(name yamlfile.Node, weight float64) {
		branch := playback.Branch{To: yamlfile.OneKeyOf(name, "route", r.lanes), Weight: weight}
		if to := r.lanes[branch.To]; to != nil {
			if corner, found := cornerBetween(from.line, to.line); found && to != from {
				branch.Via = curve(from.line[len(from.line)-1], corner, to.line[0])
			}
			r.scene.pave(from, to)
		}
		branches = append(branches, branch)
		from.next = append(from.next, branch.To)
		total += weight
	}
	for _, share := range route.Shares {
		add(r.At(share).Key(), share.Weight.Or(0))
	}
	for i := range route.Then {
		add(r.At(&route.Then[i]), 1)
	}
	if len(branches) > 0 && total == 0 {
		r.At(&route.Shares).Fail("every branch has the weight 0", "Give at least one a greater weight.")
	}
	if route.Loop {
		if len(branches) > 0 {
			r.At(&route.Loop).Key().Fail("a route cannot have both a loop and branches", "Make the route one of its own branches.")
		}
		add(r.At(route).Key(), 1)
	}
	return branches
}

// pave carries the roads of two lanes through the junction between them.
func (s *Scene) pave(from, to *lane) {
	if from.middle == nil || to.middle == nil {
		return
	}
	points := []r3.Vector{from.middle[len(from.middle)-1], to.middle[0]}
	if corner, found := cornerBetween(from.middle, to.middle); found {
		points = slices.Insert(points, 1, corner)
	}
	s.Roads = append(s.Roads, render.Road{Points: fromAbove(points...), Width: min(from.width, to.width), Unmarked: true})
}

// itinerary reads the route that a body starts on, and the branches that it must then take.
func (r *sceneReader) itinerary(names []string) []string {
	for i, name := range names {
		item := r.At(&names[i])
		if r.lanes[name] == nil {
			if i == 0 && sortOf(name) == HoldsNumber { // a point that lacks its outer brackets
				item.Items()
			}
			item.FailUnknown("route", name, sortedKeys(r.lanes))
			return nil
		}
		if i > 0 && !slices.Contains(r.lanes[names[i-1]].next, name) {
			item.Fail(fmt.Sprintf("the route %q does not lead to %q", names[i-1], name),
				`List the routes between them, or add it to that route's "then".`)
		}
	}
	return names
}

// signalPost is at the kerb where a lane ends, and faces its traffic. The line runs across the lane.
func (l *lane) signalPost(id string) (at r3.Vector, heading float64, line render.StopLine) {
	const kerbside = 0.75 // metres
	end, direction := placeOn(l.line, math.Inf(1))
	half, outward := usualLane/2, r3.Vector{X: direction.Y, Y: -direction.X}
	if l.apart != 0 {
		half = l.apart / 2
	}
	ends := fromAbove(onward(end, outward, half), onward(end, outward, -half))
	return onward(end, outward, half+math.Copysign(kerbside, half)), headingOf(r3.Vector{}.Sub(direction)), render.StopLine{Light: id,
		From: ends[0], To: ends[1]}
}
