package playback

import (
	"fmt"
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/internal/base/diag"
	"understudy/internal/base/exact"
	"understudy/scene"
)

// MostSpeed is the fastest, in m/s, that a body can be asked to move.
const MostSpeed = 1000

// Steer takes a body from its behaviour or pattern, and has it want a velocity from now on, until it is released.
// With no facing it faces the way that it goes. It needs no actions, and [World.Control] gives it any that it has.
// It speeds up, brakes and turns as its kind does, and walls stop it.
func (w *World) Steer(id string, velocity r3.Vector, facing *float64) error {
	motion := condnet.Motion{Velocity: velocity, Faces: facing != nil}
	if motion.Faces {
		motion.Facing = *facing
	}
	a, err := w.actor(id)
	if err == nil {
		err = CheckMotion(&motion)
	}
	if err == nil && !w.Controlled(id) {
		err = w.Control(id, "")
	}
	if err != nil {
		return err
	}
	a.controls.steering, a.controls.retraced = &motion, nil
	w.mobilise(a, !a.keepsToRoad())
	return nil
}

// CheckMotion refuses numbers that no body can move by.
func CheckMotion(m *condnet.Motion) error {
	const farthest = 1e9 // metres, or degrees
	switch {
	case !(m.Velocity.Norm() <= MostSpeed):
		return &diag.Error{Cause: fmt.Sprintf("a body cannot move at %g m/s", m.Velocity.Norm()),
			Remedy: fmt.Sprintf("Give a velocity of at most %d m/s.", MostSpeed)}
	case !(math.Abs(m.Facing) <= farthest):
		return &diag.Error{Cause: fmt.Sprintf("a body cannot face %g degrees", m.Facing), Remedy: "Give an angle from -180 to 180."}
	case !(m.Place.Norm() <= farthest):
		return &diag.Error{Cause: fmt.Sprintf("a body cannot make for the place %v", m.Place), Remedy: "Give one in the scene, in metres."}
	}
	return nil
}

// MovesFreely reports whether a body is steered, or moved by a movement of its behaviour or of an order.
func (w *World) MovesFreely(id string) bool {
	a := w.byID[id]
	return a != nil && a.movesFreely()
}

// Thwarted reports whether the designer has just steered a body into scenery, so that how it moved is not what they meant.
func (w *World) Thwarted(id string) bool {
	a := w.byID[id]
	return a != nil && a.isManual() && a.controls.steering != nil && a.manoeuvre.thwarted && w.scene.SideOn == nil
}

func (a *actor) movesFreely() bool { return a.motion() != nil || a.retraces() }

func (a *actor) retraces() bool { return a.isManual() && a.controls.retraced != nil && !a.defeated }

// A pose is where a body stands, and how it is turned.
type pose struct {
	position   r3.Vector
	heading    float64
	teleported bool // it has not travelled there
}

// Reenact gives a body the controls that it has in a take at the world's present time. Call it before each Step.
// Those are its actions and their target. If the take was moved freely, the body also goes just where it went,
// unless a wall is now in the way.
//
// To put a comb in the place of a take's trainee, start the take's scene with that comb and the take's seed, reenact up to the moment
// of the handover, and call [World.Release]. The comb has watched all along, and takes the body over at the speed that it has.
func (w *World) Reenact(take *scene.Take, id string) error {
	var shown *scene.Body
	if len(take.Frames) > 0 {
		shown = take.Frames[take.FrameAt(w.frame.Time)].Body(id)
	}
	if shown == nil {
		return &diag.Error{File: take.Name, Cause: fmt.Sprintf("the take has no body %q at %v s", id, w.frame.Time),
			Remedy: "Name its trainee."}
	}
	if err := w.Control(id, shown.Action); err != nil {
		return err
	}
	_ = w.Aim(id, shown.Target) // that body may have left the scene
	if a := w.byID[id]; take.IsMovedFreely() {
		a.controls.steering, a.controls.retraced = nil, poseAt(take, id, w.frame.Time+Tick)
		w.mobilise(a, true)
	}
	return nil
}

// poseAt lies between those of two frames. It is nil if the body is not in the take then.
func poseAt(take *scene.Take, id string, now scene.Time) *pose {
	i := take.FrameAt(now)
	this, next := &take.Frames[i], &take.Frames[min(i+1, len(take.Frames)-1)]
	from, to := this.Body(id), next.Body(id)
	if from == nil {
		return nil
	}
	teleported := from.Arrival == scene.Teleported && this.Time == now
	if to == nil || to.Arrival != "" || next.Time <= this.Time || now < this.Time {
		return &pose{from.Position, from.Heading, teleported}
	}
	share := float64(now-this.Time) / float64(next.Time-this.Time)
	return &pose{advanced(from.Position, to.Position.Sub(from.Position), share),
		wrapped(from.Heading + exact.Mul(wrapped(to.Heading-from.Heading), share)), teleported}
}

func (p *performer) retrace(a *actor, from float64) {
	step := a.controls.retraced.position.Sub(a.body.Position)
	a.body.Heading = from
	p.throng.lookAround(a, step.Norm(), step.Z != 0)
	p.throng.keepWalls()
	a.setVelocity(perSecond(p.throng.squeeze(a, step, a.controls.retraced.heading)))
	a.showRoute(true)
}
