package playback

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
)

// A body keeps to its route by pure pursuit: it steers along the arc that leads to a point
// one body length further on. So it rounds corners, never turns on the spot, and finds its
// way back after an action has taken it off the route.
//
// It chooses its branches well ahead, so that others can see where it will go. That work
// is done only when it enters a leg, and a step within a leg costs the same on any graph.

const (
	foresight = 75 // metres that are decided beyond the present leg
	mostAhead = 96 // legs, however short they are
)

// A course is the way that one body has chosen, and how far along it the body has come.
type course struct {
	ahead  []choice    // from the present leg on
	path   []r3.Vector // the ends of those legs
	relaid bool        // that has changed since it was last shown
	turn   string      // at the first junction among them
	toEnd  float64     // from the end of the present leg to a dead end; otherwise endless
	within float64     // metres along the present leg; negative just before it

	lift      float64  // of its centre above the legs
	strayed   bool     // an action has taken it off since it joined
	ledAway   bool     // it found a way elsewhere and has only braked since, so it stops there and does not swing back
	joined    string   // the route that it was last put on
	itinerary []string // the branches that it has yet to take
	random    exact.Random
}

// A choice is a leg, and the way on from it. That is nil at a dead end.
type choice struct {
	*leg
	exit *exit
}

func (c *course) exists() bool { return len(c.ahead) > 0 }

// isStill reports whether a path, which is not empty, is the course's own as that was last shown.
func (c *course) isStill(path []r3.Vector) bool {
	return !c.relaid && len(c.path) > 0 && &path[0] == &c.path[0]
}

// join puts the body on the nearest leg of a named route.
func (c *course) join(n *network, name string, position r3.Vector, height float64) error {
	legs, err := n.route(name)
	if err != nil {
		return err
	}
	c.joined, c.strayed, c.lift = name, false, exact.Mul(height, 0.5)
	position.Z -= c.lift
	nearest, least := legs[0], math.Inf(1)
	for _, l := range legs {
		along := max(0, min(l.length, position.Sub(l.from).Dot(l.direction)))
		if distance := advanced(l.from, l.direction, along).Distance(position); distance < least {
			nearest, least = l, distance
		}
	}
	c.begin(nearest)
	return nil
}

func (c *course) begin(first *leg) {
	c.ahead = append(c.ahead[:0], c.choose(first))
	c.lookAhead()
}

func (c *course) choose(l *leg) choice {
	if len(l.exits) == 0 {
		return choice{leg: l}
	}
	total := 0.0
	for i := range l.exits {
		if len(c.itinerary) > 0 && l.exits[i].route == c.itinerary[0] {
			c.itinerary = c.itinerary[1:]
			return choice{l, &l.exits[i]}
		}
		total += l.exits[i].weight
	}
	i := 0
	if len(l.exits) > 1 {
		for drawn := exact.Mul(c.random.Draw(), total); i < len(l.exits)-1 && drawn >= l.exits[i].weight; i++ {
			drawn -= l.exits[i].weight
		}
	}
	return choice{l, &l.exits[i]}
}

// lookAhead decides the way as far as foresight reaches, and sums it up.
func (c *course) lookAhead() {
	c.path, c.turn, c.toEnd, c.relaid = c.path[:0], "", -c.ahead[0].length, true
	for i := 0; i < len(c.ahead); i++ {
		next := c.ahead[i]
		c.path, c.toEnd = append(c.path, next.to.Add(r3.Vector{Z: c.lift})), c.toEnd+next.length
		if next.exit == nil {
			break
		}
		if c.turn == "" {
			c.turn = next.exit.turn
		}
		if i == len(c.ahead)-1 && c.toEnd < foresight && len(c.ahead) < mostAhead {
			c.ahead = append(c.ahead, c.choose(next.exit.leg))
		}
	}
	c.toEnd += c.ahead[len(c.ahead)-1].after
}

// locate notes how far a body has come. It never goes back to an earlier leg. Within reach
// of a corner it is on the next leg already, which lets it take a hairpin.
func (c *course) locate(position r3.Vector, reach float64) (remaining float64) {
	position.Z -= c.lift
	along := position.Sub(c.ahead[0].from).Dot(c.ahead[0].direction)
	if len(c.ahead) > 1 && c.ahead[0].length-along < reach {
		c.ahead = slices.Delete(c.ahead, 0, 1)
		c.lookAhead()
		along = position.Sub(c.ahead[0].from).Dot(c.ahead[0].direction)
	}
	c.within = max(-reach, min(c.ahead[0].length, along))
	return c.ahead[0].length - along + c.toEnd
}

// point lies a distance further on.
func (c *course) point(distance float64) r3.Vector {
	i, along := 0, c.within+distance
	for ; i < len(c.ahead)-1 && along > c.ahead[i].length; i++ {
		along -= c.ahead[i].length
	}
	return advanced(c.ahead[i].from, c.ahead[i].direction, along).Add(r3.Vector{Z: c.lift})
}

func (c *chassis) pursuit() float64 { return max(1, c.body.Size.X) }

// remaining is the distance to the dead end of the actor's course. It may be endless.
func (a *actor) remaining() float64 {
	return a.course.locate(a.body.Position, exact.Mul(a.pursuit(), 0.5))
}

// keepToRoute steers for the step that the actor is about to take.
func (a *actor) keepToRoute(inHeightToo bool) {
	way := a.course.point(a.pursuit()).Sub(a.body.Position)
	share := min(1, perTick(a.speed)/a.pursuit())
	a.turnBy(exact.Mul(wrapped(bearing(way, a.body.Heading)-a.body.Heading), min(1, 2*share)))
	if inHeightToo {
		a.body.Position.Z += exact.Mul(way.Z, share)
	}
}
