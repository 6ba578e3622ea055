package playback

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// The shortest way among boxes bends only at their corners. So each obstacle is grown by the
// walker's radius, and A* runs over the grown corners, with an edge wherever one can see another.
// Edges are tested only when they would shorten a way, so nothing is built beforehand,
// and obstacles may come and go.

const cornerRoom = 0.05 // metres, so that a way along a side does not graze it

// A terrain is the obstacles as one walker meets them, seen from above.
type terrain struct {
	obstacles []scene.Box
	walker    scene.Box
	radius    float64
	nodes     []waypoint // scratch
}

type waypoint struct {
	at       r3.Vector
	cost     float64
	previous int
	settled  bool
}

func (t *terrain) enter(walker scene.Box) {
	const elbowRoom = 0.1
	t.walker = walker
	t.radius = r3.Vector{X: t.walker.Half.X, Y: t.walker.Half.Y}.Norm() + elbowRoom
}

// level reports whether the walker can pass neither over an obstacle nor under it.
func (t *terrain) level(box *scene.Box) bool {
	return math.Abs(box.Centre.Z-t.walker.Centre.Z) <= box.Half.Z+t.walker.Half.Z
}

// outside is how far a box must grow to reach a point in its axes. It is negative within the box.
func outside(box *scene.Box, local r3.Vector) float64 {
	return max(math.Abs(local.X)-box.Half.X, math.Abs(local.Y)-box.Half.Y)
}

// isAbout is a quick test that is false only if a box is further from a point than a distance, along X or along Y.
func isAbout(box *scene.Box, point r3.Vector, distance float64) bool {
	reach := box.Half.X + box.Half.Y + distance
	x, y := box.Centre.X-float64(point.X), box.Centre.Y-float64(point.Y) // a midpoint's product must not fuse with these
	return x <= reach && x >= -reach && y <= reach && y >= -reach
}

// around returns an obstacle that is within a margin of a point, or nil.
func (t *terrain) around(point r3.Vector, margin float64) *scene.Box {
	for i := range t.obstacles {
		if box := &t.obstacles[i]; isAbout(box, point, 2*margin) && t.level(box) && outside(box, box.Local(point)) < margin {
			return box
		}
	}
	return nil
}

// open reports whether the walker can go straight. It may stay as near to an obstacle as it starts,
// and come as near as its goal lies. An obstacle that holds either does not count.
func (t *terrain) open(from, to r3.Vector, toGoal bool) bool {
	middle, reach := from.Add(to).Mul(0.5), max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))+2*t.radius
	for i := range t.obstacles {
		box := &t.obstacles[i]
		if !isAbout(box, middle, reach) || !t.level(box) {
			continue
		}
		a, b := box.Local(from), box.Local(to)
		margin := min(t.radius, outside(box, a))
		if toGoal {
			margin = min(margin, outside(box, b))
		}
		if margin >= 0 && cuts(a, b, box.Half.X+margin-scene.Touch, box.Half.Y+margin-scene.Touch) {
			return false
		}
	}
	return true
}

// cuts reports whether a segment enters the rectangle that reaches x and y from the origin.
func cuts(a, b r3.Vector, x, y float64) bool {
	if min(a.X, b.X) >= x || max(a.X, b.X) <= -x || min(a.Y, b.Y) >= y || max(a.Y, b.Y) <= -y {
		return false
	}
	enter, leave := 0.0, 1.0
	for _, axis := range [2][3]float64{{a.X, b.X - a.X, x}, {a.Y, b.Y - a.Y, y}} {
		if from, run, half := axis[0], axis[1], axis[2]; run != 0 {
			one, other := (-half-from)/run, (half-from)/run
			enter, leave = max(enter, min(one, other)), min(leave, max(one, other))
		}
	}
	return enter <= leave
}

// search appends the shortest way to a goal, without its start. It appends nothing if there is none.
func (t *terrain) search(way []r3.Vector, goal r3.Vector) []r3.Vector {
	const start, end = 0, 1
	t.nodes = append(t.nodes[:0], waypoint{at: t.walker.Centre}, waypoint{at: goal, cost: math.Inf(1)})
	t.addCorners()
	for best := start; best != end; {
		here := &t.nodes[best]
		here.settled = true
		from, least := best, math.Inf(1)
		for i := range t.nodes {
			next := &t.nodes[i]
			if next.settled {
				continue
			}
			if cost := here.cost + here.at.Distance(next.at); cost < next.cost && t.open(here.at, next.at, i == end) {
				next.cost, next.previous = cost, from
			}
			if estimate := next.cost + next.at.Distance(goal); estimate < least {
				best, least = i, estimate
			}
		}
		if best == from {
			return way
		}
	}
	for i := end; i != start; i = t.nodes[i].previous {
		way = append(way, t.nodes[i].at)
	}
	slices.Reverse(way)
	return way
}

func (t *terrain) addCorners() {
	for i := range t.obstacles {
		box := &t.obstacles[i]
		x, y := box.Half.X+t.radius+cornerRoom, box.Half.Y+t.radius+cornerRoom
		for _, local := range [4]r3.Vector{{X: x, Y: y}, {X: -x, Y: y}, {X: -x, Y: -y}, {X: x, Y: -y}} {
			corner := box.World(local)
			corner.Z = t.walker.Centre.Z
			if t.level(box) && t.around(corner, t.radius) == nil {
				t.nodes = append(t.nodes, waypoint{at: corner, cost: math.Inf(1)})
			}
		}
	}
}
