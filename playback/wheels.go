package playback

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

const (
	backingSpeed = 2 // m/s, to get clear of a wall
	backingTime  = 1500 * scene.Millisecond
	behind       = 120 // degrees from its heading, beyond which a way lies behind a body
)

// keepsToRoad reports whether a motion gives the actor only its speed.
func (a *actor) keepsToRoad() bool {
	return a.kind.Wheeled && !a.kind.FreeSteering && a.course.exists()
}

// paceOnRoad is the speed along its route that a motion comes to.
func (p *performer) paceOnRoad(a *actor, m *condnet.Motion) float64 {
	speed, along := flat(m.Velocity).Norm(), m.Velocity.Dot(a.ahead())
	switch verbOf(m) {
	case runtime.Follow, runtime.FollowRoute: // the road bends for the leader too
		return speed
	case runtime.GoTo:
		own := a.box()
		if seen, other := p.before.Body(m.Body), p.byID[m.Body]; seen != nil && other != nil && other.solid() {
			gap := own.Gap(&seen.Box)
			toGo, waits := a.awaited(m, other, gap, arrivalGap)
			if !waits {
				toGo = gap - arrivalGap
			}
			along = min(along, max(0, seen.Velocity.Dot(a.ahead()))+a.stoppable(toGo))
		}
		return max(0, along)
	}
	if along < 0 && -along < exact.Mul(speed, 0.5) { // it is wanted aside, more than back
		return 0
	}
	return along
}

// turningRadius is that of its tightest circle.
func (c *chassis) turningRadius() float64 { return max(0.5, c.body.Size.X) }

// roll moves a wheeled body that is off any road. It goes only along its heading, and turns only as it goes.
func (p *performer) roll(a *actor, m *condnet.Motion, wanted intent) {
	a.fallIn()
	turned := wrapped(a.body.Heading - wanted.heading)
	a.body.Heading = wanted.heading
	_, velocity := p.plan(a, m, &wanted)
	speed, turn := p.gear(a, m, flat(velocity))
	if wanted.steered {
		turn = turned
	}
	free := speed
	if !a.isManual() {
		free = p.throng.brakeFor(a, speed, m.Body)
	}
	a.reach(free)
	p.throng.keepWalls() // it may well run into what moves
	if lock := exact.Mul(perTick(math.Abs(a.speed))/a.turningRadius(), 180/math.Pi); lock > 0 {
		turn = towards(0, towards(0, turn, lock), perTick(a.kind.TurnRate))
	} else {
		turn = 0
	}
	ahead, before := a.ahead(), a.speed
	step := perStep(scaled(ahead, a.speed))
	step.Z = max(perTick(velocity.Z), min(0, exact.Mul(a.body.Size.Z, 0.5)-a.body.Position.Z))
	if taken := p.throng.squeeze(a, step, wrapped(a.body.Heading+turn)); taken != step {
		a.speed = perSecond(taken).Dot(ahead)
		a.noteWall(&p.throng, math.Abs(before-a.speed), speed > 0 && math.Abs(wrapped(bearing(velocity, 0)-a.body.Heading)) > 10)
	}
}

// gear gives the speed along its heading and the turn in degrees that bring the actor to a velocity.
func (p *performer) gear(a *actor, m *condnet.Motion, velocity r3.Vector) (speed, turn float64) {
	speed, turn = velocity.Norm(), wrapped(bearing(velocity, a.body.Heading)-a.body.Heading)
	switch {
	case a.manoeuvre.backing > 0:
		a.manoeuvre.backing -= Tick
		return -min(speed, backingSpeed), turn
	case math.Abs(turn) > behind && a.reverses(m):
		return -speed, wrapped(turn + 180)
	}
	if to := p.goalOf(a, m); to != nil && len(a.detour.points) < 2 && a.circlesRound(to.place) {
		turn = 0 // until there is room to turn to it
	}
	const leastShare = 0.3 // of its speed, in the sharpest turn
	_, cos := exact.SinCos(turn)
	return exact.Mul(speed, max(leastShare, cos)), turn
}

// reverses reports whether it backs to a way that lies behind it: to go on facing ahead, or to mend a small error.
func (c *chassis) reverses(m *condnet.Motion) bool {
	if m.Faces && math.Abs(wrapped(m.Facing-c.body.Heading)) < 90 {
		return true
	}
	verb := combs.VerbNamed(verbOf(m))
	return verb != nil && verb.Closes && !circles(verb.Name) && m.Velocity.Norm() < m.Movement.Speed-creeping
}

// circlesRound reports whether a place lies within its tightest circle.
func (c *chassis) circlesRound(place r3.Vector) bool {
	own, radius := c.box(), c.turningRadius()
	local := own.Local(place)
	return r3.Vector{X: local.X, Y: math.Abs(local.Y) - radius}.Norm() < radius-exact.Mul(c.body.Size.Y, 0.5)
}

// brakeFor keeps a speed to that from which the actor can stop behind what is in its lane. It backs from a wall that is not its goal.
func (t *throng) brakeFor(a *actor, speed float64, goal string) float64 {
	own, way, most := a.box(), scaled(a.ahead(), math.Copysign(1, speed)), math.Abs(speed)
	for i := range t.near {
		other := &t.near[i]
		there := own.Relative(&other.box)
		if other.normal.Dot(way) < 0.5 || math.Abs(there.Centre.Y) > own.Half.Y+there.Extent().Y+skin {
			continue
		}
		free := max(0, other.velocity.Dot(way)) + a.stoppable(other.distanceToStop(arrivalGap))
		if free < creeping && speed > creeping && other.obstacle && other.actor.body.ID != goal && len(a.detour.points) != 1 {
			a.manoeuvre.backing = backingTime
		}
		most = min(most, free)
	}
	return math.Copysign(most, speed)
}

// noteWall is for a wheeled body that a wall has slowed. That is a collision if it is a hard knock. If it is stuck, it backs.
func (a *actor) noteWall(t *throng, lost float64, turns bool) {
	const knock = 1 // m/s
	if turns && math.Abs(a.speed) < creeping {
		a.manoeuvre.backing = backingTime
	}
	for i := range t.near {
		if other := &t.near[i]; lost > knock && (a.manoeuvre.struck == nil || other.gap < t.neighbour(a.manoeuvre.struck.body.ID).gap) {
			a.manoeuvre.struck = other.actor
		}
	}
}
