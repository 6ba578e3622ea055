package rehearse

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/scene"
)

// steering is the dynamics of a trainee that is moved freely. A designer seldom asks for all that a body can do, so each limit
// is somewhat more than the take shows.
type steering struct {
	*track
	fastest, acceleration float64
	turning               float64   // degrees a second
	rail                  r3.Vector // the one line on which it moves; zero if there is none
	flies                 bool
}

func fitSteering(t *track) *steering {
	const (
		reserve      = 1.5
		longestRunUp = 4.0 // seconds, for a take that shows no start
	)
	s := &steering{track: t, rail: t.rail()}
	for i := 1; i < len(t.points); i++ {
		before, p := t.point(i-1), t.point(i)
		seconds := (t.when(i) - t.when(i-1)).Seconds()
		if seconds == 0 || p.jumped || t.point(i+1).jumped {
			continue
		}
		coming, going := t.velocity(t.trainee, before.frame, p.frame), t.velocity(t.trainee, p.frame, t.point(i+1).frame)
		s.fastest = max(s.fastest, reserve*coming.Norm())
		s.turning = max(s.turning, reserve*math.Abs(math.Remainder(p.me.Heading-before.me.Heading, 360))/seconds)
		s.flies = s.flies || math.Abs(p.me.Position.Z-t.place(0).Z) > t.leeway/4
		if i+1 < len(t.points) {
			s.acceleration = max(s.acceleration, reserve*going.Distance(coming)/seconds)
		}
	}
	s.acceleration = max(s.acceleration, t.topSpeed/longestRunUp)
	return s
}

// rail is the direction of the line on which the trainee went to and fro, as a bat does. It is zero if it left that line.
func (t *track) rail() r3.Vector {
	farthest := slices.MaxFunc(t.points, func(a, b point) int {
		return cmp.Compare(a.me.Position.Distance(t.place(0)), b.me.Position.Distance(t.place(0)))
	})
	line := farthest.me.Position.Sub(t.place(0))
	aside := line.Norm()/100 + 2*t.jitter*heldLength.Seconds()
	if t.walked() < 4*line.Norm() || slices.ContainsFunc(t.points, func(p point) bool {
		return p.me.Position.Sub(t.place(0)).Cross(line.Normalize()).Norm() > aside
	}) {
		return r3.Vector{}
	}
	return line.Normalize()
}

// walked is the length of the track.
func (t *track) walked() (metres float64) {
	for i := range t.points {
		if t.movesAt(i) {
			metres += t.point(i).velocity.Norm() * (t.when(i) - t.when(i-1)).Seconds()
		}
	}
	return metres
}

// A steerer moves the agent's body as its comb wants to.
type steerer struct {
	*steering
	velocity r3.Vector
}

func (s *steering) steererFrom(frame int) *steerer {
	return &steerer{s, s.allowed(s.velocityAt(frame))}
}

func (s *steering) allowed(velocity r3.Vector) r3.Vector {
	if s.rail.Norm() > 0 {
		velocity = s.rail.Mul(velocity.Dot(s.rail))
	}
	if !s.flies {
		velocity.Z = 0
	}
	return atMost(velocity, s.fastest)
}

func (s *steerer) move(me *scene.Body, decision condnet.Decision, _ *scene.Frame, cue int, seconds float64) {
	var wanted condnet.Motion
	if decision.Motion != nil {
		wanted = *decision.Motion
	}
	s.velocity = s.velocity.Add(atMost(s.allowed(wanted.Velocity).Sub(s.velocity), s.acceleration*seconds))
	me.Position = me.Position.Add(s.velocity.Mul(seconds))
	if wanted.Faces {
		me.Heading += max(-s.turning*seconds, min(s.turning*seconds, math.Remainder(wanted.Facing-me.Heading, 360)))
	}
	if len(me.Path) > 0 || len(s.me[cue].Path) > 0 {
		me.Path = s.me[min(s.last(), s.nearestFrame(me, cue, func(int) bool { return true }))].Path
	}
}

func atMost(v r3.Vector, length float64) r3.Vector { return v.Normalize().Mul(min(length, v.Norm())) }
