package playback

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

// A Collision is the moment when two solid bodies come into contact, unless that is harmless.
type Collision struct {
	Time scene.Time
	A, B string // their ids, in alphabetical order
}

// contacts finds collisions. It lists the pairs of bodies that are near each other by sweeping along X, and compares only those
// until some body has gone far enough to have met another.
type contacts struct {
	solids           []solid // in the order of the cast
	swept            []solid // from left to right
	pairs            [][2]solid
	touching, before map[[2]string]bool
	collisions       []Collision
}

// leeway is how many metres a body may go before the pairs are listed again.
const leeway = 2.5

type solid struct {
	actor  *actor
	body   *scene.Body
	x, y   float64 // when the pairs were listed
	radius float64 // at least as far as any corner, seen from above
}

func newContacts() contacts {
	return contacts{touching: map[[2]string]bool{}, before: map[[2]string]bool{}}
}

func (c *contacts) list(actors []*actor) {
	c.solids = c.solids[:0]
	for _, a := range actors {
		if a.kind.Solid && (a.footing == nil || !a.kind.IsGround()) { // standing is no collision
			radius := (r3.Vector{X: a.body.Size.X, Y: a.body.Size.Y}.Norm() + scene.Touch) / 2
			c.solids = append(c.solids, solid{actor: a, body: a.body, radius: radius})
		}
	}
	c.listPairs()
}

func (c *contacts) listPairs() {
	for i := range c.solids {
		s := &c.solids[i]
		s.x, s.y = s.body.Position.X, s.body.Position.Y
	}
	c.swept, c.pairs = append(c.swept[:0], c.solids...), c.pairs[:0]
	slices.SortFunc(c.swept, func(a, b solid) int { return cmp.Compare(a.x-a.radius, b.x-b.radius) })
	for i, one := range c.swept {
		reach := one.radius + 2*leeway
		for j := i + 1; j < len(c.swept) && c.swept[j].x-c.swept[j].radius <= one.x+reach; j++ {
			if other := &c.swept[j]; math.Abs(other.y-one.y) <= reach+other.radius {
				c.pairs = append(c.pairs, [2]solid{one, *other})
			}
		}
	}
}

func (s solid) hasStrayed() bool {
	return !(math.Abs(s.body.Position.X-s.x) <= leeway && math.Abs(s.body.Position.Y-s.y) <= leeway)
}

func (c *contacts) detect(now scene.Time) {
	if slices.ContainsFunc(c.solids, solid.hasStrayed) {
		c.listPairs()
	}
	c.touching, c.before = c.before, c.touching
	clear(c.touching)
	known := len(c.collisions)
	for i := range c.pairs {
		one, other := &c.pairs[i][0], &c.pairs[i][1]
		between, reach := one.body.Position.Sub(other.body.Position), one.radius+other.radius
		if exact.Mul(between.X, between.X)+exact.Mul(between.Y, between.Y) <= reach*reach {
			c.compare(one.actor, other.actor, now)
		}
	}
	slices.SortFunc(c.collisions[known:], func(a, b Collision) int {
		return cmp.Or(cmp.Compare(a.A, b.A), cmp.Compare(a.B, b.B))
	})
}

func (c *contacts) compare(a, b *actor, now scene.Time) {
	if a.fixed() && b.fixed() || !a.solid() || !b.solid() || !a.kind.CollidesWith(b.kind) { // a tree may lean on a house
		return
	}
	if a.body.ID > b.body.ID {
		a, b = b, a
	}
	if one, other := a.body.Box(), b.body.Box(); !one.Touches(&other) && a.manoeuvre.struck != b && b.manoeuvre.struck != a {
		return
	}
	pair := [2]string{a.body.ID, b.body.ID}
	c.touching[pair] = true
	if !c.before[pair] {
		c.collisions = append(c.collisions, Collision{Time: now, A: pair[0], B: pair[1]})
	}
}

// fixed reports whether the body can never move.
func (a *actor) fixed() bool {
	return !a.kind.IsAgent() && !a.mobile && len(a.role.Pattern) == 0 && a.role.Speed == 0 && a.errand == nil
}
