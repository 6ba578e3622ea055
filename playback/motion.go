package playback

// A motion is a wanted velocity and facing, from a movement of a comb or from the designer. The body applies it in four stages:
// it finds a way round walls (wayfinding.go), it gives way to others (give_way.go), it speeds up and turns as its legs or its wheels
// allow (here, and wheels.go), and its step is cut to the room that there is (throng.go).
// All four read the others as they were before the step, so the order of the cast does not matter.

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

// creeping is the speed in m/s below which a body does not turn to the way that it goes.
const creeping = 0.1

// A manoeuvre is how an actor that a motion moves is getting on among walls and others.
type manoeuvre struct {
	struck   *actor     // the wall that has stopped it hard in this step
	thwarted bool       // the designer has steered it squarely into scenery in this step
	heldUp   bool       // it made way for others in the last step
	pressing r3.Vector  // its velocity in the last step, had nobody been in the way
	surveyed r3.Vector  // where it was a step ago
	backing  scene.Time // for which it has yet to reverse from a wall
}

// motion is nil if the body is moved only by its actions.
func (a *actor) motion() *condnet.Motion {
	if a.isManual() && !a.defeated {
		return a.controls.steering
	}
	return a.decision().Motion
}

func verbOf(m *condnet.Motion) string {
	if m.Movement == nil {
		return ""
	}
	return m.Movement.Verb
}

// mobilise is for an actor that motions may move. Unless it keeps to a road, it must then mind the others.
func (w *World) mobilise(a *actor, minds bool) {
	a.mobile = true
	if minds {
		w.navigated, w.performer.throng.needed = true, true
		w.performer.entangle(a)
	}
}

// prepareMovements is for an actor that has been given a behaviour or an order.
func (w *World) prepareMovements(a *actor, net *condnet.Net) {
	program := net.Program()
	for i := range program.Steps {
		for _, movement := range program.Steps[i].Moves {
			w.mobilise(a, !a.keepsToRoad() || movement.Law.Verb == runtime.GoTo)
		}
	}
}

// yields reports whether an action gives way to the motion. One that latches is only what a body does when nothing else moves it.
func (a *actor) yields(action *Action, act *condnet.Act) bool {
	if !action.Latch || action.Effect.Verb.Info().Class != Moves {
		return false
	}
	m := a.motion()
	return m != nil && (a.isManual() || act.Tooth == m.Tooth)
}

// proceed takes the step that the actor's actions and its motion add up to.
func (p *performer) proceed(a *actor, wanted intent) {
	a.turnToStrike(&wanted)
	m := a.motion()
	switch {
	case a.retraces():
		p.retrace(a, wanted.heading)
	case m == nil && a.free && !wanted.led && wanted.speed == 0 && !a.kind.Wheeled:
		p.stride(a, &condnet.Motion{}, wanted) // it comes to rest along the way that it was going
		a.free = a.speed != 0
	case m == nil || wanted.led:
		p.move(a, wanted)
	case a.keepsToRoad():
		// The slower wins, so that neither a tooth that slows for a junction nor one that follows can override the other's braking.
		if pace := p.paceOnRoad(a, m); !wanted.paced || math.Abs(pace) < math.Abs(wanted.speed) {
			wanted.speed = pace
		}
		p.move(a, wanted)
	case a.kind.Wheeled:
		p.roll(a, m, wanted)
	default:
		p.stride(a, m, wanted)
	}
}

// velocityFor lets an action that reaches a speed set the motion's, as a sprint does.
func (a *actor) velocityFor(m *condnet.Motion, wanted *intent) r3.Vector {
	switch velocity := a.inPlane(m.Velocity); {
	case !wanted.paced:
		return velocity
	case wanted.speed > 0 && velocity != r3.Vector{}:
		return withLength(velocity, wanted.speed)
	}
	return scaled(a.ahead(), wanted.speed)
}

// plan returns the velocity along the way round walls, and that which also makes way for others.
func (p *performer) plan(a *actor, m *condnet.Motion, wanted *intent) (way, velocity r3.Vector) {
	way = a.velocityFor(m, wanted)
	way.Z += wanted.climb
	speed := max(way.Norm(), math.Abs(a.speed))
	p.throng.lookAround(a, exact.Mul(speed, 2*anticipation)+a.stoppingDistance(), way.Z != 0 || a.velocity().Z != 0)
	p.throng.noteAwaited(a, m)
	a.course.strayed, a.manoeuvre.heldUp = true, false
	a.showRoute(a.isManual() || verbOf(m) == runtime.FollowRoute)
	if a.isManual() {
		return way, p.throng.slideRound(a, way)
	}
	if to := p.goalOf(a, m); way == (r3.Vector{}) {
		velocity = way
	} else if to == nil {
		way, velocity = p.throng.skirt(a, way), p.throng.skirt(a, p.throng.giveWay(a, way, nil))
	} else {
		way = p.findWay(a, way, to)
		velocity = p.throng.giveWay(a, p.stopShort(a, m, way, to), to)
	}
	a.manoeuvre.pressing = way
	if !a.kind.Wheeled && m.Movement != nil && m.Movement.Verb != runtime.GoTo {
		velocity = p.throng.stepAside(a, velocity)
	}
	return way, velocity
}

// stride moves a body on foot, which goes any way at once.
func (p *performer) stride(a *actor, m *condnet.Motion, wanted intent) {
	turned := a.body.Heading
	a.body.Heading = wanted.heading
	way, velocity := p.plan(a, m, &wanted)
	if !wanted.steered {
		turned += towards(0, wrapped(facingFor(m, way, turned)-turned), perTick(a.kind.TurnRate))
	}
	// It wants only what a wall leaves, or it would brake as it slides along that.
	if free, fits := p.throng.fit(a, perStep(velocity), a.body.Heading); fits {
		a.manoeuvre.thwarted = a.isManual() && 2*flat(free).Norm() < flat(perStep(velocity)).Norm() && p.throng.touchesScenery()
		velocity = perSecond(free)
	}
	step := perStep(a.accelerated(velocity))
	step.Z = max(step.Z, a.lowest()-a.body.Position.Z)
	a.setVelocity(perSecond(p.throng.squeeze(a, step, wrapped(turned))))
}

// facingFor has a body that goes round a wall face the way that it takes, unless it is to face something.
func facingFor(m *condnet.Motion, way r3.Vector, heading float64) float64 {
	switch {
	case m.Faces && (m.Movement == nil || m.Movement.Faces.IsSet()):
		return m.Facing
	case verbOf(m) == runtime.LevelSideways || flat(way).Norm() < creeping:
		return heading
	}
	return bearing(way, heading)
}

// showRoute lets a movement read the waypoints. Only a body that may be following them passes them.
func (a *actor) showRoute(follows bool) {
	a.body.Path = nil
	if !a.course.exists() {
		return
	}
	if follows {
		const soon = 0.3 // seconds: before the movement makes for the next waypoint
		a.course.locate(a.body.Position, max(exact.Mul(a.pursuit(), 0.5), exact.Mul(math.Abs(a.speed), soon)))
	}
	a.body.Path = a.course.path
}
