package playback

// Bodies make way by reciprocal velocity obstacles. An agent that would soon meet another, seen as a disc, tries some other directions.
// Each costs as much as it differs from the one wanted, and more the sooner it leads to a meeting. If both make way, each does half.

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

const (
	anticipation = 1.0 // seconds before a meeting at which a body makes way
	imminent     = 0.1 // seconds within which one meeting is as bad as another
	courtesy     = 1.0 // metres within which an agent steps aside for one that it holds up
)

// asides are the turns that it tries, in degrees to either side.
var asides = [...]float64{5, 10, 20, 30, 45, 60, 75, 90, 110}

// giveWay turns a velocity aside from the bodies that it would meet. Bodies that meet head-on keep to the right.
func (t *throng) giveWay(a *actor, velocity r3.Vector, to *goal) r3.Vector {
	const waiting, keepingLeft = 1.8, 0.15 // what these cost; a right angle costs 1.4
	wanted, toGo := flat(velocity), t.distanceTo(a, to)
	t.inWay = t.inWay[:0]
	for i := range t.near {
		other := &t.near[i]
		goesFirst := other.heldUp && a.body.ID < other.actor.body.ID // or a ring of them would wait for ever
		if !other.obstacle && !goesFirst && other.normal.Z == 0 && max(other.gap, arrivalGap) < toGo && !other.holds(a, to) {
			t.inWay = append(t.inWay, other)
		}
	}
	best, least := wanted, t.danger(a, wanted)
	try := func(candidate r3.Vector, cost float64) {
		if cost >= least {
			return
		}
		if cost += t.danger(a, candidate) + t.dangerOfWalls(candidate, wanted); cost < least {
			best, least = candidate, cost
		}
	}
	for i := 0; least > 0 && i < len(asides); i++ {
		sin, cos := exact.SinCos(asides[i])
		onward, change := scaled(wanted, cos), r3.Vector{X: 1 - cos, Y: sin}.Norm()
		try(advanced(onward, leftOf(wanted), -sin), change)
		try(advanced(onward, leftOf(wanted), sin), change+keepingLeft)
	}
	try(r3.Vector{}, waiting)
	a.manoeuvre.heldUp, best.Z = best != wanted, velocity.Z
	return best
}

// stepAside has an agent that is about where it wants to be let another by, which it holds up: as in a doorway.
func (t *throng) stepAside(a *actor, velocity r3.Vector) r3.Vector {
	const pace = 2 // m/s
	for i := range t.near {
		other := &t.near[i]
		onward := withLength(flat(other.pressing), 1)
		if !other.heldUp || other.gap > courtesy || other.normal.Dot(onward) > -0.5 || velocity.Norm() > pace {
			continue
		}
		side := math.Copysign(1, a.body.Position.Sub(other.box.Centre).Dot(leftOf(onward)))
		return withLength(advanced(onward, leftOf(onward), side), pace)
	}
	return velocity
}

// slideRound takes a steered body on foot round a character that it walks into. Their flat sides would stop it dead.
// It stays against one that it has come to act on, or a take of a chase would end in circles.
func (t *throng) slideRound(a *actor, velocity r3.Vector) r3.Vector {
	const brushing, share = 0.1, 0.7 // metres, and of the speed that the other stops
	if a.kind.Wheeled || a.footing != nil {
		return velocity
	}
	for i := range t.near {
		other := &t.near[i]
		isCharacter := other.actor.kind.IsAgent() || !other.obstacle
		if !isCharacter || other.gap > brushing || other.normal.Z != 0 || a.actsOn(other.actor) {
			continue
		}
		left := leftOf(other.normal)
		leaning, sliding := velocity.Dot(left), exact.Mul(velocity.Dot(other.normal), share)
		if sliding <= math.Abs(leaning) {
			continue
		}
		// It keeps to the side that it leans to or is on, and else to the right.
		if 2*leaning/sliding+a.body.Position.Sub(other.box.Centre).Dot(left)/other.berth(a) <= scene.Touch {
			sliding = -sliding
		}
		return advanced(velocity, left, sliding-leaning)
	}
	return velocity
}

// actsOn reports whether the designer aims at another, or some action is for its kind.
func (a *actor) actsOn(other *actor) bool {
	return other.body.ID == a.pointedAt ||
		slices.ContainsFunc(a.kind.Actions, func(action Action) bool { return action.Target == other.kind.Name })
}

// urgency is 0 for a meeting that is too far off to matter.
func urgency(seconds float64) float64 { return max(0, anticipation/max(imminent, seconds)-1) }

// danger is the urgency of the first meeting that a velocity leads to.
func (t *throng) danger(a *actor, velocity r3.Vector) (worst float64) {
	for _, other := range t.inWay {
		relative := velocity.Sub(flat(other.velocity))
		if other.givesWay {
			relative = relative.Add(velocity.Sub(flat(a.velocity())))
		}
		between, way := flat(other.box.Centre.Sub(a.body.Position)), withLength(relative, 1)
		along, miss, berth := between.Dot(way), math.Abs(between.Dot(leftOf(way))), other.berth(a)
		if along > touchingGap && miss < berth {
			worst = max(worst, urgency((along-otherLeg(berth, miss))/relative.Norm()))
		}
	}
	return worst
}

// dangerOfWalls counts only those that it would not have made for anyway.
func (t *throng) dangerOfWalls(velocity, wanted r3.Vector) (worst float64) {
	for i := range t.near {
		if other := &t.near[i]; other.obstacle {
			if into := velocity.Dot(other.normal) - max(0, wanted.Dot(other.normal)); into > 0 {
				worst = max(worst, urgency(2*other.gap/into))
			}
		}
	}
	return worst
}

// berth is the distance between their centres at which an actor passes it.
func (n *neighbour) berth(a *actor) float64 { return a.radius() + n.radius + touchingGap }

// distanceTo is endless with no goal.
func (t *throng) distanceTo(a *actor, to *goal) float64 {
	if to == nil {
		return math.Inf(1)
	}
	if other := t.neighbour(to.body); other != nil {
		return other.gap
	}
	return flat(to.place.Sub(a.body.Position)).Norm()
}

// holds reports whether it is the goal, or stands on that, so that going round it would lead nowhere.
func (n *neighbour) holds(a *actor, to *goal) bool {
	if to == nil {
		return false
	}
	if to.body != "" {
		return n.actor.body.ID == to.body
	}
	return flat(to.place.Sub(n.box.Centre)).Norm() < n.berth(a)
}
