package learn_test

// Teachers steer by rules of thumb of their own, and never by the runtime's laws, so that the learner is not handed its own model.

import (
	"math"

	"github.com/golang/geo/r3"
)

// An intent is what a teacher means to do now. The zero value is to stand.
type intent struct {
	velocity r3.Vector
	faces    *actor // nil if it looks where it goes
	buttons  string
	stroll   stroll // in place of a velocity, if it has a speed
}

// A stroll is going about at will in a round area.
type stroll struct {
	centre        r3.Vector
	radius, speed float64
}

func (i intent) facing(b *actor) intent {
	i.faces = b
	return i
}

func (i intent) pressing(button string, down bool) intent {
	if down {
		i.buttons = button
	}
	return i
}

// about is a distance as the teacher judges it.
func (t *teacher) about(metres float64) float64 { return metres * t.eagerness }

// latch is on from one condition until another.
func (t *teacher) latch(begins, ends bool) bool {
	t.switched = begins || t.switched && !ends
	return t.switched
}

// urge is the speed with which a teacher mends an error: in so many seconds while it is small, and never at more than the top speed.
func urge(metres, seconds, top float64) float64 { return top * math.Tanh(metres/seconds/top) }

func (a *arena) wayTo(b *actor) r3.Vector { return flat(b.Position.Sub(a.me.Position)).Normalize() }

// flatGap leads to a body's nearest point, as seen from above.
func (a *arena) flatGap(b *actor) r3.Vector {
	mine, box := a.me.Box(), b.Box()
	return flat(mine.Separation(&box))
}

// seek goes straight for a body, eases off at the end, and stops on touching it.
func (a *arena) seek(b *actor, speed float64) intent {
	if b.gap <= 0 {
		return intent{}
	}
	return intent{velocity: b.Position.Sub(a.me.Position).Normalize().Mul(min(speed, 0.35*speed+b.gap/0.4))}
}

func (a *arena) flee(b *actor, speed float64) intent { return intent{velocity: a.wayTo(b).Mul(-speed)} }

// tail comes up to a body until it is within a gap.
func (a *arena) tail(b *actor, gap, top float64) intent {
	return intent{velocity: a.wayTo(b).Mul(urge(max(0, b.gap-gap), 0.7, top))}
}

// station makes for a place, which drifts at a velocity.
func (a *arena) station(place, drift r3.Vector, top float64) intent {
	off := place.Sub(a.me.Position)
	return intent{velocity: atMost(drift.Add(off.Normalize().Mul(urge(off.Norm(), 0.7, 1.3*top))), top)}
}

// hide puts some cover between the trainee and a threat.
func (a *arena) hide(cover, threat *actor, gap, top float64) intent {
	lee := flat(cover.Position.Sub(threat.Position)).Normalize()
	return a.station(cover.Position.Add(lee.Mul(0.55*cover.Size.X+a.me.Size.X/2+gap)), r3.Vector{}, top)
}

// orbit goes round a body, anticlockwise if the speed is above zero, and leans in or out by how far off it is.
func (a *arena) orbit(b *actor, gap, speed float64) intent {
	off := a.flatGap(b).Norm() - gap
	lean := 90 * off / (math.Abs(off) + 0.8*math.Abs(speed))
	return intent{velocity: swung(a.wayTo(b), -math.Copysign(1, speed)*(90-lean)).Mul(math.Abs(speed))}
}

func strolling(b *actor, radius, speed float64) intent {
	return intent{stroll: stroll{b.Position, radius, speed}}
}
