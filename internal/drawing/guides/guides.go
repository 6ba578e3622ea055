package guides

import (
	"fmt"
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
	"understudy/runtime"
	"understudy/scene"
)

const (
	onGround = 0.3 // metres; one whose foot is lower has its guides drawn on the ground
	slowest  = 0.1 // m/s; less counts as standing
)

// Guides draws the sketch with the numbers of a movement: its own, or those that a pull has given it.
func (s *Sketch) Guides(m combs.Movement) []Guide {
	if s.me == nil {
		return nil
	}
	d := drawing{Sketch: s, m: &m, height: s.me.Box.Centre.Z - s.me.Box.Half.Z}
	if m.Flying {
		d.height = s.me.Box.Centre.Z
	} else if d.height < onGround {
		d.height = 0
	}
	var own []Guide
	if s.isReady() {
		own = d.ofVerb()
	}
	return slices.Concat(d.berths(), own, d.arrow())
}

type drawing struct {
	*Sketch
	m      *combs.Movement
	height float64
}

func flat(v r3.Vector) r2.Point { return r2.Point{X: v.X, Y: v.Y} }

func (l *landmark) at() r2.Point { return flat(l.Box.Centre) }

// outline is what gaps to it are measured from.
func (l *landmark) outline() *scene.Box {
	if l.isPlace {
		return &scene.Box{Centre: l.Box.Centre, Forward: l.Box.Forward}
	}
	return &l.Box
}

// edge is how far its outline reaches in a direction.
func (l *landmark) edge(way r2.Point) float64 {
	box := l.outline()
	return box.Half.X*math.Abs(way.Dot(box.Forward)) + box.Half.Y*math.Abs(way.Cross(box.Forward))
}

func (d *drawing) line(role render.Role, places ...r2.Point) Guide {
	g := Guide{Guide: render.Guide{Role: role}}
	for _, place := range places {
		g.Points = append(g.Points, r3.Vector{X: place.X, Y: place.Y, Z: d.height})
	}
	return g
}

func (d *drawing) ofVerb() []Guide {
	switch m := d.m; m.Verb {
	case runtime.StayAt:
		return []Guide{d.gapRing(d.body, "%v m")}
	case runtime.StayBeyond:
		return []Guide{d.gapRing(d.body, "at least %v m")}
	case runtime.StayWithin:
		ring := d.gapRing(d.body, "within %v m")
		ring.Filled = true
		return []Guide{ring}
	case runtime.Circle, runtime.CircleClockwise, runtime.CircleAnticlockwise:
		return d.orbit()
	case runtime.Wander:
		return d.wanderArea()
	case runtime.KeepPlace:
		return d.placeBeside()
	case runtime.StayBetween, runtime.StayHalfway, runtime.StayBehind:
		return d.placeInLine()
	case runtime.Follow:
		return d.gapBehind()
	case runtime.LevelSideways, runtime.LevelLengthwise, runtime.LevelAlong:
		return d.levelLine()
	}
	return nil
}

// ring begins a little way round from the agent, where its words are likely to be seen.
func (d *drawing) ring(round *landmark, role render.Role, number func(*combs.Movement) *float64, least bound) Guide {
	box := round.outline()
	points := render.Ring(box, *number(d.m), d.height)
	toMe := d.me.at().Sub(round.at())
	aside, first := toMe.Add(toMe.Ortho().Mul(2)), 0
	for i, point := range points {
		if flat(point).Dot(aside) > flat(points[first]).Dot(aside) {
			first = i
		}
	}
	return Guide{Guide: render.Guide{Points: slices.Concat(points[first:], points[:first]), Role: role, Closed: true},
		dials: []dial{{number, func(place r2.Point) float64 { return render.GapAt(box, place) }, 1, least}}}
}

func (d *drawing) gapRing(round *landmark, text string) Guide {
	ring := d.ring(round, render.Wanted, distance, notNegative)
	ring.Text = fmt.Sprintf(text, d.m.Distance)
	return ring
}

func (d *drawing) orbit() []Guide {
	if d.m.Flying {
		d.height = max(0, d.body.Box.Centre.Z+d.m.Up)
	}
	ring := d.gapRing(d.body, "%v m")
	ring.Arrows = d.m.Verb != runtime.Circle
	if d.m.Verb == runtime.CircleClockwise {
		slices.Reverse(ring.Points)
	}
	return append([]Guide{ring}, d.heightArrow(ring, "higher", "lower")...)
}

// heightArrow stands on a flyer's ring or slot. It comes from the height of the body, and juts out so that it can be held at no height.
func (d *drawing) heightArrow(on Guide, above, below string) []Guide {
	if !d.m.Flying {
		return nil
	}
	side, juts := above, max(1, d.me.Box.Half.Norm(), d.m.Distance/5)
	if d.m.Up < 0 {
		side, juts = below, -juts
	}
	foot, tip := on.Points[0], on.Points[0]
	foot.Z, tip.Z = d.body.Box.Centre.Z, max(0, d.height+juts)
	return []Guide{{Guide: render.Guide{Points: []r3.Vector{foot, tip}, Arrows: true, Text: fmt.Sprintf("%v m %s", math.Abs(d.m.Up), side)},
		dials: []dial{{func(m *combs.Movement) *float64 { return &m.Up }, r2.Point{Y: 1}.Dot, 1, anySign}}, upright: true}}
}

func (d *drawing) wanderArea() []Guide {
	area := d.gapRing(&landmark{d.body.Pose, true}, "within %v m")
	area.Filled = true
	if d.goal == nil {
		return []Guide{area}
	}
	return []Guide{area, d.line(render.Tie, d.me.at(), flat(*d.goal))}
}

// slot is the agent's outline at the place that it wants. A flyer's drawing moves to the height of that.
func (d *drawing) slot() (slot Guide, at r2.Point) {
	box := d.me.Box
	box.Centre = box.Centre.Add(d.steer(d.m).Place)
	if d.m.Flying {
		d.height = max(0, box.Centre.Z)
	}
	margin := max(0.3, 0.4*min(box.Half.X, box.Half.Y)) // so that it shows round an agent that is in it
	points := render.Ring(&box, margin, d.height)
	box.Half = box.Half.Add(r3.Vector{X: margin, Y: margin})
	return Guide{Guide: render.Guide{Points: points, Closed: true, Filled: true}, solid: &box}, flat(box.Centre)
}

func (d *drawing) placeBeside() []Guide {
	slot, at := d.slot()
	forward := d.body.Box.Forward
	slot.dials = []dial{{func(m *combs.Movement) *float64 { return &m.Ahead }, forward.Dot, 1, anySign},
		{func(m *combs.Movement) *float64 { return &m.Left }, forward.Ortho().Dot, 1, anySign}}
	slot.Text = d.m.PlaceWords()
	guides := []Guide{d.line(render.Tie, d.body.at(), d.body.at().Add(forward.Mul(d.m.Ahead)), at), slot}
	for _, arrow := range d.heightArrow(slot, "above", "below") {
		arrow.Quiet = true // the slot's words have the height
		guides = append(guides, arrow)
	}
	return guides
}

func (d *drawing) placeInLine() []Guide {
	slot, at := d.slot()
	if d.m.Verb == runtime.StayHalfway {
		slot.Text = "halfway"
	} else {
		slot.Text = fmt.Sprintf("%v m", d.m.Distance)
		slot.dials = []dial{{distance, at.Sub(d.body.at()).Normalize().Dot, 1, notNegative}}
	}
	return []Guide{d.line(render.Tie, at, d.body.at(), d.other.at()), slot}
}

// gapBehind has a bar at the gap that it keeps from a body that stands, and another at the gap for that body's present speed.
func (d *drawing) gapBehind() []Guide {
	way := d.me.at().Sub(d.body.at()).Normalize()
	start, across := d.body.at().Add(way.Mul(d.body.edge(way))), way.Ortho().Mul(1+d.me.edge(way.Ortho()))
	bar := func(gap float64, text string, number func(*combs.Movement) *float64, scale float64) Guide {
		middle := start.Add(way.Mul(gap))
		g := d.line(render.Wanted, middle.Add(across), middle.Sub(across))
		g.Text, g.dials = text, []dial{{number, way.Dot, scale, notNegative}}
		return g
	}
	recedes := max(0, -flat(d.body.Velocity).Dot(way))
	gap := d.m.Distance + d.m.Headway*recedes
	guides := []Guide{d.line(render.Tie, start, start.Add(way.Mul(gap))), bar(d.m.Distance, fmt.Sprintf("%v m", d.m.Distance), distance, 1)}
	if recedes > slowest {
		guides = append(guides, bar(gap, fmt.Sprintf("+ %v s", d.m.Headway), func(m *combs.Movement) *float64 { return &m.Headway }, recedes))
	}
	return guides
}

// levelLine is the one on which the agent moves, with the place on it that is level with the body.
func (d *drawing) levelLine() []Guide {
	slot, at := d.slot()
	way, reach := d.me.Box.Forward, 6*max(d.me.Box.Half.X, d.me.Box.Half.Y, 0.5)
	switch d.m.Verb {
	case runtime.LevelSideways:
		way = way.Ortho()
	case runtime.LevelAlong:
		way = d.other.Box.Forward
		if d.other.Box.Half.Y > d.other.Box.Half.X {
			way = way.Ortho()
		}
	}
	off := at.Sub(d.me.at()).Dot(way)
	track := d.line(render.Wanted, d.me.at().Add(way.Mul(min(0, off)-reach)), d.me.at().Add(way.Mul(max(0, off)+reach)))
	aimed := d.body.at().Add(flat(d.body.Velocity).Mul(d.m.Lead))
	if drifts := flat(d.body.Velocity).Dot(way); math.Abs(drifts) > slowest {
		lead := func(m *combs.Movement) *float64 { return &m.Lead }
		slot.dials = []dial{{lead, way.Mul(drifts).Normalize().Dot, math.Abs(drifts), notNegative}}
	}
	slot.Text, slot.Quiet = fmt.Sprintf("%v s ahead", d.m.Lead), d.m.Lead == 0
	return []Guide{track, d.line(render.Tie, d.body.at(), aimed, at), slot}
}

func (d *drawing) berths() (guides []Guide) {
	for i, obstacle := range d.obstacles {
		ring := d.ring(obstacle, render.Berth, func(m *combs.Movement) *float64 { return &m.Berth }, aboveZero)
		ring.Text, ring.Quiet = fmt.Sprintf("avoid within %v m", d.m.Berth), i > 0
		guides = append(guides, ring)
	}
	return guides
}

// arrow is as long as a second's way. It stands for the movement's speed only while the agent wants all of that.
func (d *drawing) arrow() []Guide {
	velocity, way := d.velocity, flat(d.velocity).Normalize()
	if velocity.Norm() < slowest {
		return nil
	}
	g := Guide{Guide: render.Guide{Role: render.Velocity, Arrows: true, Text: fmt.Sprintf("%.1f m/s", velocity.Norm())}}
	if top := d.Movement.Speed; math.Abs(velocity.Norm()-top) < 1e-6*top && flat(velocity).Norm() > top/2 {
		g.dials = []dial{{func(m *combs.Movement) *float64 { return &m.Speed }, way.Dot, flat(velocity).Norm() / top, aboveZero}}
		velocity, g.Text = velocity.Mul(d.m.Speed/top), fmt.Sprintf("%v m/s", d.m.Speed)
	}
	start := d.line(render.Velocity, d.me.at().Add(way.Mul(d.me.edge(way)))).Points[0]
	g.Points = []r3.Vector{start, start.Add(velocity)}
	return []Guide{g}
}
