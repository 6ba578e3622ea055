package project

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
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

func (c *casting) readRoutes(n node, s *Scene) {
	entries := n.entries()
	for _, entry := range entries {
		entry.only("points", "round", "opposite", "apart", "road", "loop", "then")
		if !entry.get("opposite").present() {
			c.lanes[entry.asKey().word()] = readLane(entry, s)
		}
	}
	drawn := maps.Clone(c.lanes)
	for _, entry := range entries {
		if opposite := entry.get("opposite"); opposite.present() {
			if other := c.lanes[oneKeyOf(opposite, "route with points", drawn)]; n.doc.fault == nil {
				c.lanes[entry.asKey().word()] = readOpposite(entry, other, s)
			}
		}
	}
	for _, entry := range entries {
		if n.doc.fault == nil {
			s.Routes = append(s.Routes, playback.Route{Name: entry.name, Points: c.lanes[entry.name].line, Branches: c.readBranches(entry, s)})
		}
	}
}

func readLane(n node, s *Scene) *lane {
	l, height := &lane{}, 0.0
	for _, item := range n.need("points", "[[0, 0], [100, 0]]").items() {
		point := item.point(height)
		l.line, height = append(l.line, point), point.Z
	}
	if l.line = withoutStutter(l.line); len(l.line) < 2 {
		n.get("points").fail("a route needs at least two points that differ", "Write them as [[0, 0], [100, 0]].")
		return l
	}
	if apart := n.get("apart"); apart.present() {
		n.need("opposite", "eastward")
	}
	if radius := n.get("round").positive(0); radius > 0 {
		if first := l.line[0]; n.get("loop").flag(false) { // it closes between two corners
			closed := withoutStutter(append(l.line, first))
			last := closed[len(closed)-2]
			halfway := onward(last, first.Sub(last), 0.5)
			l.line = slices.Concat([]r3.Vector{halfway}, closed[:len(closed)-1], []r3.Vector{halfway})
		}
		l.line = rounded(l.line, radius)
	}
	if n.get("road").flag(false) {
		l.middle, l.width = l.line, usualLane
		s.Roads = append(s.Roads, render.Road{Points: fromAbove(l.line...), Width: l.width, Unmarked: true})
	}
	return l
}

// readOpposite lays the other lane of a two-way road.
func readOpposite(n node, other *lane, s *Scene) *lane {
	for _, key := range []string{"points", "round"} {
		if value := n.get(key); value.present() {
			value.asKey().fail("an opposite route takes its line from the other", fmt.Sprintf("Remove %q.", key))
		}
	}
	other.apart = n.get("apart").numberOr(usualLane)
	l := &lane{line: withoutStutter(beside(other.line, other.apart)), apart: other.apart}
	if slices.Reverse(l.line); len(l.line) < 2 {
		n.fail("the opposite route has no length", `Make "apart" smaller, or the other route longer.`)
		return l
	}
	if n.get("road").flag(true) {
		other.middle, other.width = beside(other.line, other.apart/2), 2*math.Abs(other.apart)
		l.middle, l.width = slices.Clone(other.middle), other.width
		slices.Reverse(l.middle)
		s.Roads = append(s.Roads, render.Road{Points: fromAbove(other.middle...), Width: l.width})
	}
	return l
}

// readBranches takes one name, a list of names with equal shares, or names with their weights.
func (c *casting) readBranches(n node, s *Scene) (branches []playback.Branch) {
	from, then, total := c.lanes[n.name], n.get("then"), 0.0
	add := func(name node, weight float64) {
		branch := playback.Branch{To: oneKeyOf(name, "route", c.lanes), Weight: weight}
		if to := c.lanes[branch.To]; to != nil {
			if corner, found := cornerBetween(from.line, to.line); found && to != from {
				branch.Via = curve(from.line[len(from.line)-1], corner, to.line[0])
			}
			s.pave(from, to)
		}
		branches, from.next, total = append(branches, branch), append(from.next, branch.To), total+weight
	}
	if then.isMapping() {
		for _, entry := range then.entries() {
			add(entry.asKey(), entry.notNegative())
		}
	} else {
		for _, item := range then.oneOrMore() {
			add(item, 1)
		}
	}
	if len(branches) > 0 && total == 0 {
		then.fail("every branch has the weight 0", "Give at least one a greater weight.")
	}
	if loop := n.get("loop"); loop.flag(false) {
		if len(branches) > 0 {
			loop.asKey().fail("a route cannot have both a loop and branches", "Make the route one of its own branches.")
		}
		add(n.asKey(), 1)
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

// readItinerary reads the route that a body starts on, and the branches that it must then take.
func (c *casting) readItinerary(n node) (names []string) {
	for i, item := range n.oneOrMore() {
		name := oneKeyOf(item, "route", c.lanes)
		if c.lanes[name] == nil {
			return nil
		}
		if i > 0 && !slices.Contains(c.lanes[names[i-1]].next, name) {
			item.fail(fmt.Sprintf("the route %q does not lead to %q", names[i-1], name),
				`List the routes between them, or add it to that route's "then".`)
		}
		names = append(names, name)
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
