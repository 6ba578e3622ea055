package playback

// Two boxes that are apart have a plane between them, across their shortest separation. A step that takes neither over that plane
// cannot make them touch, however long it is. So each solid body nearby limits a step along one normal, and what is left slides.

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

// skin is the gap in metres that a step leaves.
const skin = 0.01

// A throng is the solid bodies as they were before a step.
type throng struct {
	needed  bool         // a motion may move some body among them
	walls   []neighbour  // the terrain's obstacles
	passers []neighbour  // the rest, from left to right
	widest  float64      // of their radii
	near    []neighbour  // to the actor that last looked around
	inWay   []*neighbour // scratch
}

type neighbour struct {
	actor    *actor
	box      scene.Box
	radius   float64
	velocity r3.Vector
	pressing r3.Vector // the velocity that it wants, if it is held up
	obstacle bool
	givesWay bool
	heldUp   bool // it wants to move, and hardly does

	gap    float64   // from the actor that looked around
	normal r3.Vector // of the plane between the two, pointing away from that actor

	awaited bool    // that actor goes to it, and must come nearer than usual
	toGo    float64 // by so many metres more
}

func (t *throng) clear() { t.walls, t.passers, t.widest = t.walls[:0], t.passers[:0], 0 }

func (t *throng) add(a *actor, obstacle bool) {
	n := neighbour{actor: a, box: a.box(), radius: a.radius(), velocity: a.velocity(), obstacle: obstacle}
	if obstacle {
		t.walls = append(t.walls, n)
		return
	}
	if a.followsPattern() && a.speed != 0 { // it may still be turning to the way that it goes
		n.velocity = withLength(a.body.Position.Sub(a.manoeuvre.surveyed), math.Abs(a.speed))
	}
	if m := a.motion(); m != nil && !a.isManual() && !a.keepsToRoad() {
		n.givesWay, n.heldUp = a.speed != 0, a.manoeuvre.heldUp && math.Abs(a.speed) < exact.Mul(m.Velocity.Norm(), 0.5)
		n.pressing = a.manoeuvre.pressing
	}
	t.passers, t.widest = append(t.passers, n), max(t.widest, n.radius)
}

func (t *throng) sort() {
	slices.SortStableFunc(t.passers, func(a, b neighbour) int { return cmp.Compare(a.box.Centre.X, b.box.Centre.X) })
}

// lookAround lists the bodies within some metres of an actor. Unless it rises or sinks, those above and below do not count.
// One that is not solid minds only walls.
func (t *throng) lookAround(a *actor, metres float64, inHeight bool) {
	t.near = t.near[:0]
	own, reach := a.box(), metres+a.radius()+courtesy
	consider := func(other *neighbour) {
		if other.actor == a || flat(other.box.Centre.Sub(own.Centre)).Norm() > reach+other.radius {
			return
		}
		if gap, normal := clearance(&own, &other.box); gap <= reach && (inHeight || normal.Z == 0) {
			t.near = append(t.near, *other)
			t.near[len(t.near)-1].gap, t.near[len(t.near)-1].normal = max(0, gap-other.turningRoom(normal)), normal
		}
	}
	for i := range t.walls {
		consider(&t.walls[i])
	}
	if !a.solid() {
		return
	}
	left, right := own.Centre.X-reach-t.widest, own.Centre.X+reach+t.widest
	i, _ := slices.BinarySearchFunc(t.passers, left, func(n neighbour, x float64) int { return cmp.Compare(n.box.Centre.X, x) })
	for ; i < len(t.passers) && t.passers[i].box.Centre.X <= right; i++ {
		consider(&t.passers[i])
	}
}

// turningRoom is what to leave a body that turns on the spot without looking, as the supporting cast does.
func (n *neighbour) turningRoom(normal r3.Vector) float64 {
	const most = 0.2 // metres
	if a := n.actor; a.fixed() || a.mobile || a.kind.Wheeled || normal.Z != 0 {
		return 0
	}
	return min(most, n.radius-extentAlong(&n.box, normal))
}

// keepWalls forgets the near bodies that can move.
func (t *throng) keepWalls() {
	t.near = slices.DeleteFunc(t.near, func(n neighbour) bool { return !n.actor.fixed() })
}

// neighbour returns the near body with an id, or nil.
func (t *throng) neighbour(id string) *neighbour {
	for i := range t.near {
		if t.near[i].actor.body.ID == id {
			return &t.near[i]
		}
	}
	return nil
}

// clearance gives the gap and the normal. For boxes that overlap, that is across the side of the other by which they part soonest.
func clearance(own, other *scene.Box) (float64, r3.Vector) {
	if apart := own.Separation(other); apart.Norm() > scene.Touch {
		return apart.Norm(), withLength(apart, 1)
	}
	within := other.Relative(own)
	depth, from := other.Half.Add(within.Extent()).Sub(within.Centre.Abs()), within.Centre
	forward := r3.Vector{X: other.Forward.X, Y: other.Forward.Y}
	if from.Z == 0 { // as in a flat game, where nothing has a height
		depth.Z = math.Inf(1)
	}
	switch min(depth.X, depth.Y, depth.Z) {
	case depth.Z:
		return 0, r3.Vector{Z: math.Copysign(1, -from.Z)}
	case depth.X:
		return 0, scaled(forward, math.Copysign(1, -from.X))
	}
	return 0, scaled(leftOf(forward), math.Copysign(1, -from.Y))
}

// room is how far the actor may come along the normal. It leaves the other its share.
func (n *neighbour) room() float64 {
	if n.awaited {
		return n.roomToMeet()
	}
	room := n.gap - skin
	if n.actor.mobile {
		return max(0, exact.Mul(room, 0.5))
	}
	return max(0, room+perTick(min(0, n.velocity.Dot(n.normal))))
}

// fit cuts a step to the room that there is, for an actor that also turns to a heading. It is false if none is left.
func (t *throng) fit(a *actor, step r3.Vector, heading float64) (r3.Vector, bool) {
	const passes = 6
	before := a.box()
	after := before
	runtime.Turn(&after.Forward, heading)
	for range passes {
		fits := true
		for i := range t.near {
			other := &t.near[i]
			swing := extentAlong(&after, other.normal) - extentAlong(&before, other.normal)
			if over := step.Dot(other.normal) + swing - other.room(); over > scene.Touch {
				step, fits = advanced(step, other.normal, -over), false
			}
		}
		if fits {
			return step, true
		}
	}
	return r3.Vector{}, false
}

// touchesScenery reports whether the actor that looked around stands against a wall that no agent perceives.
func (t *throng) touchesScenery() bool {
	return slices.ContainsFunc(t.near, func(n neighbour) bool { return n.actor.kind.Scenery && n.gap < touchingGap && n.normal.Z == 0 })
}

// extentAlong is how far a box reaches from its centre in a direction, seen from above.
func extentAlong(box *scene.Box, direction r3.Vector) float64 {
	local := box.Along(direction)
	return exact.Mul(box.Half.X, math.Abs(local.X)) + exact.Mul(box.Half.Y, math.Abs(local.Y))
}

// squeeze takes as much of a step and a turn as there is room for. It returns the step, without what the turn has pushed it aside.
func (t *throng) squeeze(a *actor, step r3.Vector, heading float64) r3.Vector {
	straight, _ := t.fit(a, step, a.body.Heading)
	taken := straight
	if heading != a.body.Heading {
		if turning, fits := t.fit(a, step, heading); fits {
			taken, a.body.Heading = turning, heading
		}
	}
	a.body.Position = a.body.Position.Add(taken)
	return straight
}
