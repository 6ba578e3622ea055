package playback

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/scene"
)

const (
	arrivalGap   = 0.3  // metres from a solid target at which a body comes to rest
	arrivalSlack = 0.02 // metres within which it has arrived
	replanAfter  = 0.5  // metres that a goal may move before the way to it is sought again
	retryAfter   = 500 * scene.Millisecond
)

// A detour is a body's way among obstacles.
type detour struct {
	points []r3.Vector // still to pass; none if there is no way
	goal   r3.Vector   // when it was planned
	retry  scene.Time  // when a search that failed is worth making again
}

// survey notes the obstacles: solid bodies at rest, but for agents, which may move off at any moment.
func (p *performer) survey(actors []*actor) {
	p.terrain.obstacles = p.terrain.obstacles[:0]
	p.throng.clear()
	for _, a := range actors {
		if !a.solid() {
			continue
		}
		obstacle := a.speed == 0 && !a.travels() && !a.movesFreely() &&
			(!a.kind.IsAgent() && !a.mobile || len(a.role.Pattern) > 0)
		if obstacle {
			p.terrain.obstacles = append(p.terrain.obstacles, a.box())
		}
		if p.throng.needed {
			p.throng.add(a, obstacle)
			a.manoeuvre.surveyed = a.body.Position
		}
	}
	p.throng.sort()
}

// lead brings the detour up to date for the walker that has entered the terrain, and reports whether there is a way.
func (d *detour) lead(t *terrain, goal r3.Vector, now scene.Time) bool {
	here := t.walker.Centre
	goal.Z = here.Z
	sameGoal := goal.Distance(d.goal) <= replanAfter
	switch {
	case t.open(here, goal, true):
		d.points = append(d.points[:0], goal)
	case sameGoal && len(d.points) == 0 && now < d.retry:
	case !sameGoal || len(d.points) < 2 || !t.open(here, d.points[0], false):
		d.points, d.goal, d.retry = t.search(d.points[:0], goal), goal, now+retryAfter
	}
	return len(d.points) > 0
}

// goTo heads for a place, or for the side of a solid body.
func (p *performer) goTo(a *actor, goal scene.Box, solid bool, speed float64, wanted *intent) ending {
	t := &p.terrain
	t.enter(a.box())
	wanted.steered = true
	goal.Centre.Z = a.body.Position.Z
	if !solid {
		if holder := t.around(goal.Centre, 0); holder != nil {
			goal, solid = *holder, true
		}
	}
	if !a.detour.lead(t, goal.Centre, p.before.Time) {
		return failed
	}
	distance := a.body.Position.Distance(goal.Centre)
	if solid {
		distance = t.walker.Gap(&goal) - arrivalGap
	}
	if len(a.detour.points) == 1 && distance <= arrivalSlack || solid && distance <= -arrivalSlack {
		return done
	}
	wanted.speed, wanted.detour = speed, true
	if len(a.detour.points) == 1 {
		wanted.speed = min(speed, a.stoppable(distance))
	}
	return goesOn
}

// escape takes the open direction that leads most directly away. A cornered body stays where it is.
func (p *performer) escape(a *actor, away, speed float64, wanted *intent) {
	const room = 1.5 // metres
	p.terrain.enter(a.box())
	for _, aside := range [...]float64{0, 15, -15, 30, -30, 45, -45, 60, -60, 75, -75, 90, -90} {
		sin, cos := exact.SinCos(away + aside)
		if to := advanced(a.body.Position, r3.Vector{X: cos, Y: sin}, room); p.terrain.open(a.body.Position, to, false) {
			a.detour.points, wanted.speed, wanted.detour = append(a.detour.points[:0], to), speed, true
			return
		}
	}
}

// regainRoute makes a detour if an obstacle stands between the actor and its route, or on the route.
func (p *performer) regainRoute(a *actor, wanted *intent) {
	t := &p.terrain
	t.enter(a.box())
	distance := a.pursuit()
	for distance < foresight && t.around(a.course.point(distance), t.radius) != nil {
		distance += replanAfter
	}
	if !a.detour.lead(t, a.course.point(distance), p.before.Time) {
		wanted.speed = 0
	}
	wanted.detour = len(a.detour.points) > 1
}

// walk takes one step along the detour. It keeps to the line, as there is no room to round a corner.
func (a *actor) walk() {
	d := &a.detour
	way, step := d.points[0].Sub(a.body.Position), perTick(a.speed)
	a.turnTo(bearing(way, a.body.Heading))
	if distance := way.Norm(); distance > max(0, step) {
		a.body.Position = advanced(a.body.Position, way, step/distance)
	} else if a.body.Position = d.points[0]; len(d.points) > 1 {
		d.points = slices.Delete(d.points, 0, 1)
	}
}
