package learn_test

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A movingCourse is a course whose trainee is steered, and has keys only for deeds.
type movingCourse struct {
	name, kind string
	scale      float64 // the size of a body, in metres
	pace       float64 // the trainee's top speed
	buttons    []key
	stage      func(a *arena) (rules func())
	script     func(a *arena, t *teacher) intent
	reference  string // a comb that does what the script does
}

// live is the part of the course that needs no steering.
func (c *movingCourse) live() *liveCourse {
	return &liveCourse{name: c.name, kind: c.kind, scale: c.scale, keys: c.buttons, stage: c.stage}
}

const (
	runUp   = 0.3  // seconds in which the trainee gets to its top speed
	turning = 540  // degrees a second
	glance  = 0.15 // seconds over which a teacher sees a change of velocity
)

// A pitch is an arena in which the trainee has momentum.
type pitch struct {
	*arena
	pace     float64
	velocity r3.Vector
}

func (c *movingCourse) pitch(number uint64) *pitch {
	live := c.live()
	return &pitch{arena: newArena(live, live.seeded(number)), pace: c.pace}
}

// next moves the trainee and the others, and returns the frame.
func (p *pitch) next() scene.Frame {
	actors, before := slices.Clone(p.actors), make([]r3.Vector, len(p.actors))
	for i, b := range actors {
		before[i] = b.Position
	}
	p.me.travel(p.velocity)
	frame := p.advance()
	for i, b := range actors {
		if frame.Time > 0 {
			b.seems = b.seems.Add(b.Position.Sub(before[i]).Sub(b.seems.Mul(step.Seconds())).Mul(1 / glance))
		}
	}
	return frame
}

// steer brings the trainee's velocity nearer to a wanted one, and turns it to face a way, unless that is zero.
func (p *pitch) steer(wanted, facing r3.Vector) {
	p.velocity = p.velocity.Add(atMost(atMost(wanted, 1.3*p.pace).Sub(p.velocity), p.pace/runUp*step.Seconds()))
	p.me.turnTo(facing, turning)
}

// fromFrame expresses a vector of the frames in the arena's axes.
func (p *pitch) fromFrame(v r3.Vector) r3.Vector { return swung(v, -p.turn*180/math.Pi) }

func atMost(v r3.Vector, length float64) r3.Vector { return v.Normalize().Mul(min(length, v.Norm())) }

func flat(v r3.Vector) r3.Vector { return r3.Vector{X: v.X, Y: v.Y} }

// swung turns a vector anticlockwise.
func swung(v r3.Vector, degrees float64) r3.Vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return r3.Vector{X: v.X*cos - v.Y*sin, Y: v.X*sin + v.Y*cos, Z: v.Z}
}

func bearing(v r3.Vector) float64 { return math.Atan2(v.Y, v.X) * 180 / math.Pi }

func (b *actor) forward() r3.Vector { return swung(r3.Vector{X: 1}, b.Heading) }

func (b *actor) turnTo(way r3.Vector, degreesASecond float64) {
	if most := degreesASecond * step.Seconds(); flat(way).Norm() > 0 {
		b.Heading += max(-most, min(most, math.Remainder(bearing(way)-b.Heading, 360)))
	}
}

// march is walk for a body that looks where it goes.
func (b *actor) march(to r3.Vector, speed float64) bool {
	b.turnTo(to.Sub(b.Position), turning)
	return b.walk(to, speed)
}

func (b *actor) sized(length, width, height float64) *actor {
	b.Size = r3.Vector{X: length, Y: width, Z: height}
	return b
}

func (a *arena) drop(b *actor) {
	a.actors = slices.DeleteFunc(a.actors, func(other *actor) bool { return other == b })
}

// rambles has a body go from place to place about the origin, in curves, and rest at each. Some states may stop it too.
func (a *arena) rambles(b *actor, radius float64, pace, rest span, stoppedBy ...string) {
	goal, wanted, speed, resting := a.around(0.7*radius, radius), a.within(pace), 0.0, 0.0
	b.Heading = bearing(goal.Sub(b.Position))
	a.rules = append(a.rules, func() {
		if goal.Distance(b.Position) < radius/3 {
			goal = swung(goal, a.draw(100, 260)).Normalize().Mul(a.draw(0.7*radius, radius))
			wanted, resting = a.within(pace), a.within(rest)
		}
		resting -= step.Seconds()
		if resting > 0 || slices.Contains(stoppedBy, b.State) {
			speed = max(0, speed-2*pace[1]*step.Seconds())
		} else {
			speed = min(wanted, speed+pace[1]*step.Seconds())
		}
		b.turnTo(goal.Sub(b.Position), 240*speed/radius)
		b.travel(b.forward().Mul(speed))
	})
}

// prowler adds a body that rests far off, comes for the trainee, keeps at it for a while once it is within reach, and withdraws.
func (a *arena) prowler(kind string, speed, reach float64, far, rest, stay span) *actor {
	b := a.add(kind, a.around(far[0], far[1]))
	lair, coming, reached := b.Position, false, false
	comes, leaves := a.every(rest[0], rest[1]), a.every(stay[0], stay[1])
	a.rules = append(a.rules, func() {
		if !coming {
			coming = b.march(lair, speed) && comes()
			return
		}
		if b.gap > 1.5*a.course.scale {
			b.march(flat(a.me.Position), speed)
		}
		reached = reached || b.gap <= reach
		if reached && leaves() {
			coming, reached = false, false
			lair = swung(flat(b.Position.Sub(a.me.Position)), a.draw(-40, 40)).Normalize().Mul(a.within(far))
		}
	})
	return b
}
