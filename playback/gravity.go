package playback

// In a side-on scene bodies keep to the plane of X and Z, and agents fall. Actions, patterns, orders and movements take their step
// as on open ground. The level then settles each body: it keeps the part of that step which lies in the plane, adds the fall or the
// jump, and cuts both short at the ground. Agents pass through each other, as one plane leaves no way round.

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

// Fell is the event of a body that has fallen out of a side-on level, and is back where it began.
const Fell = "fell"

const (
	gravity     = 30 // m/s²; jumps under the Earth's feel as if they floated
	fastestFall = 25 // m/s
	abyss       = 8  // metres below the lowest ground at which a body has fallen out

	// A jump may come so long before a landing, or after a ledge, as nobody can time a key to one step.
	jumpGrace = 100 * scene.Millisecond
)

// A footing is how a body stands or falls in a side-on scene.
type footing struct {
	from  r3.Vector // where the step began
	right bool      // it faces +X
	on    *actor    // the ground that it stands on, or nil
	rise  float64   // m/s
	loose bool      // it has been carried, and so falls though it is no agent

	firm   scene.Time // for which it can still jump
	asked  scene.Time // for which it still wants to
	height float64    // of that jump
	goal   *r3.Vector // that its pattern or order makes for in this step
}

// A level is the physics of a side-on scene.
type level struct {
	ground []*actor
	marks  []mark
	bottom float64 // a body below this has fallen out
}

// Upright gives the place that a side-on scene means by a point. It has no depth, so Y counts as more height.
func Upright(point r3.Vector) r3.Vector { return r3.Vector{X: point.X, Z: point.Z + point.Y} }

// IsGround reports whether, in a side-on scene, others stand on the kind's bodies and are stopped by them.
func (k *Kind) IsGround() bool { return k.Solid && !k.IsAgent() }

// jumpHeight is that of the kind's highest jump, or 0.
func (k *Kind) jumpHeight() (height float64) {
	for i := range k.Actions {
		if effect := &k.Actions[i].Effect; effect.Verb == Jump {
			height = max(height, effect.Amount)
		}
	}
	return height
}

// enterLevel puts a new actor in the plane. With two ways to face, it turns at once.
func (a *actor) enterLevel() {
	kind := *a.kind
	kind.TurnRate, kind.Wheeled = 0, false
	a.kind, a.solitary, a.footing = &kind, false, &footing{right: true}
	a.body.Position = Upright(a.body.Position)
	a.faceAlong()
}

// faceAlong turns it left or right, whichever is nearer. Facing into the picture, it stays as it was.
func (a *actor) faceAlong() {
	if ahead := a.forward().X; math.Abs(ahead) > scene.Touch {
		a.footing.right = ahead > 0
	}
	a.body.Heading = 180
	if a.footing.right {
		a.body.Heading = 0
	}
}

func (a *actor) falls() bool {
	return a.footing != nil && (a.kind.IsAgent() && !a.kind.Flies || a.footing.loose)
}

// lowest is the height to which its centre can sink by itself. A side-on level has no ground but its bodies.
func (a *actor) lowest() float64 {
	if a.footing != nil {
		return math.Inf(-1)
	}
	return min(a.body.Position.Z, exact.Mul(a.body.Size.Z, 0.5))
}

// inPlane drops the part of a wanted velocity that a side-on scene has no room for.
func (a *actor) inPlane(velocity r3.Vector) r3.Vector {
	if a.footing != nil {
		velocity.Y = 0
	}
	if a.falls() {
		velocity.Z = 0
	}
	return velocity
}

// onItsLevel is the place that it makes for, to get to a point. One that falls cannot choose its height.
func (a *actor) onItsLevel(point r3.Vector) r3.Vector {
	if a.footing == nil {
		return point
	}
	point = Upright(point)
	if a.falls() {
		a.footing.goal = new(point)
		point.Z = a.body.Position.Z
	}
	return point
}

// jump has it leave the ground now, or as soon as it lands within the grace.
func (a *actor) jump(height float64) {
	if a.footing != nil {
		a.footing.asked, a.footing.height = jumpGrace, height
	}
}

// begin comes before anyone takes a step.
func (l *level) begin(actors []*actor) {
	l.ground = l.ground[:0]
	for _, a := range actors {
		a.footing.from, a.footing.goal = a.body.Position, nil
		if a.kind.IsGround() && a.solid() {
			l.ground = append(l.ground, a)
		}
	}
}

// settle comes after all have. It appends those that fell out.
func (l *level) settle(actors, arrivals []*actor) []*actor {
	for _, a := range actors {
		a.body.Position.Y = 0
		a.faceAlong()
		switch f := a.footing; {
		case a.carrier != nil:
			f.loose, f.on, f.rise = true, nil, 0
		case a.retraces():
			if l.retrace(a) {
				arrivals = append(arrivals, a)
			}
		case a.flight != nil || a.kind.IsAgent() || f.loose:
			l.move(a)
			if a.falls() && a.body.Position.Z < l.bottom {
				a.comeBack()
				arrivals = append(arrivals, a)
			}
		}
	}
	for _, m := range l.marks {
		m.actor.body.Position = m.ground.body.Position.Add(m.offset)
	}
	return arrivals
}

// move takes the body from where the step began towards where it has gone, as far as the ground allows.
func (l *level) move(a *actor) {
	f, at := a.footing, &a.body.Position
	step := at.Sub(f.from)
	*at = f.from
	if f.on != nil { // a platform takes its riders along
		ride := f.on.body.Position.Sub(f.on.footing.from)
		step.X, at.Z = step.X+ride.X, at.Z+ride.Z
	}
	l.pushOut(a)
	stopped := l.slide(a, step.X, extentOf(a.body).above(kerb))
	if stopped {
		a.setVelocity(r3.Vector{Z: a.velocity().Z})
	}
	l.pushOut(a)
	switch {
	case a.flight != nil:
		f.loose = true
		if stopped {
			a.flight.X = 0
		}
		if l.lift(a, step.Z) != nil { // it drops from a ceiling
			a.flight, a.thrown = nil, true
			a.showStates()
		}
	case !a.falls():
		l.lift(a, step.Z)
	default:
		if f.goal != nil && l.mustJump(a, perSecond(step).X, stopped) {
			a.jump(a.kind.jumpHeight())
		}
		l.fall(a)
	}
}

// mustJump reports whether a body that makes for a point is at a wall or a gap, or near enough to jump up to it.
func (l *level) mustJump(a *actor, speed float64, stopped bool) bool {
	f, height := a.footing, a.kind.jumpHeight()
	if f.on == nil || height == 0 {
		return false
	}
	way := f.goal.Sub(a.body.Position)
	if way.Z > kerb && way.Z <= height { // it comes down on the point
		airborne := math.Sqrt(2*height/gravity) + math.Sqrt(2*(height-way.Z)/gravity)
		stopped = stopped || math.Abs(way.X) <= exact.Mul(math.Abs(speed), airborne)
	}
	_, below := l.headroom(a, -kerb)
	return stopped || below == nil && way.Z >= -kerb
}

func (l *level) fall(a *actor) {
	f := a.footing
	if f.asked > 0 && f.firm > 0 {
		f.rise, f.asked, f.firm = math.Sqrt(2*gravity*f.height), 0, 0
	}
	before := f.rise
	f.rise = max(-fastestFall, before-perTick(gravity))
	f.asked, f.firm, f.on = max(0, f.asked-Tick), max(0, f.firm-Tick), nil
	way := perTick(exact.Mul(before+f.rise, 0.5))
	if met := l.lift(a, way); met != nil {
		f.rise = 0
		if way < 0 {
			f.on, f.firm = met, jumpGrace
		}
	}
}

// retrace puts a body where a take has it, and reports whether it arrived there from nowhere.
// Only the middle of it is stopped by walls, as a line between two frames cuts corners.
func (l *level) retrace(a *actor) bool {
	f, to := a.footing, a.controls.retraced
	f.on, f.asked, f.firm = nil, 0, 0
	if to.teleported {
		a.body.Position, a.body.Arrival, a.speed, f.rise = to.position, scene.Teleported, 0, 0
		return true
	}
	a.body.Position = r3.Vector{X: f.from.X, Z: to.position.Z}
	waist := extentOf(a.body)
	waist.low, waist.high = to.position.Z, to.position.Z
	l.slide(a, to.position.X-f.from.X, waist)
	velocity := perSecond(a.body.Position.Sub(f.from))
	a.setVelocity(a.inPlane(velocity))
	f.rise = velocity.Z
	return false
}

func (a *actor) comeBack() {
	a.body.Position, a.body.Heading, a.body.Arrival = Upright(a.role.Position), a.role.Heading, scene.Teleported
	a.body.Events = append(slices.Clip(a.body.Events), scene.Event{Name: Fell})
	a.speed, a.flight, a.footing.rise = 0, nil, 0
	a.faceAlong()
}
