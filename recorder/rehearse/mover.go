package rehearse

import (
	"cmp"
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/scene"
)

// A mover moves the agent's body by the gaits of a take.
type mover struct {
	*motion
	speed     float64
	direction r3.Vector
	track     int  // the frame of the designer's track that it is going to
	tracking  bool // it has not left the track since that was found
}

func newMover(m *motion, frame int) *mover {
	velocity := m.velocityAt(frame)
	return &mover{motion: m, speed: velocity.Norm(), direction: velocity.Normalize()}
}

func (m *mover) move(me *scene.Body, decision condnet.Decision, frame *scene.Frame, cue int, seconds float64) {
	if m.momentum != nil {
		velocity := m.momentum.after(m.direction.Mul(m.speed), me.Action, cue, seconds)
		m.speed, m.direction = velocity.Norm(), velocity.Normalize()
		me.Position = me.Position.Add(velocity.Mul(seconds))
		return
	}
	g := m.gaitOf(me.Action)
	wanted := g.velocity
	switch g.way {
	case inOwnAxes:
		me.Heading += g.turn * seconds
		wanted = turned(wanted, me.Heading)
	case onTrack:
		wanted = m.followTrack(me, cue, seconds).Mul(wanted.X)
	case aimed:
		wanted = r3.Vector{}
		if target := targetOf(g, me, decision.Acts, frame); target != nil {
			wanted = g.approach(me, target, seconds)
			if way := towards(me, target.Position); g.facing != 0 && way.Norm() > 0 {
				me.Heading = headingOf(way.Mul(g.facing))
			}
		}
	}
	if pace, known := m.pace(g, me.Action, cue); known {
		m.speed, wanted = pace, wanted.Normalize().Mul(pace)
	}
	if wanted.Norm() > 0 {
		m.direction = wanted.Normalize()
		m.tracking = g.way == onTrack
	}
	if g.way == aimed && g.velocity.X > 0 { // an approach brakes in time
		m.speed = min(m.speed, wanted.Norm())
	}
	m.speed = max(m.speed-m.braking*seconds, min(m.speed+m.acceleration*seconds, wanted.Norm()))
	me.Position = me.Position.Add(m.direction.Mul(m.speed * seconds))
	if g.way != onTrack && wanted.Norm() > 0 {
		me.Path = nil
	}
}

// pace gives a gait that goes ahead the designer's own speed, which no fit can better: that of the nearest frame about the cue
// with the same actions. Failing that it is the speed at the cue, if something other than the actions sets both.
func (m *mover) pace(g *gait, actions string, cue int) (speed float64, known bool) {
	if g.way == aimed || g.way == inWorldAxes && !g.uneven || g.velocity.X <= 0.9*g.velocity.Norm() {
		return 0, false
	}
	speedAt := func(frame int) float64 { return m.velocity(m.trainee, frame, m.after(frame, strideLength)).Norm() }
	for apart := range m.after(cue, heldLength) - cue {
		for _, frame := range []int{cue + apart, max(0, cue-apart)} {
			if m.me[frame].Action == actions {
				return speedAt(frame), true
			}
		}
	}
	return speedAt(cue), cue < m.last() && g.uneven && m.gaitOf(m.me[cue].Action).uneven
}

// targetOf returns the body that an aimed gait goes by, or nil.
func targetOf(g *gait, me *scene.Body, acts []condnet.Act, frame *scene.Frame) *scene.Body {
	for _, act := range acts {
		if body := frame.Body(cmp.Or(act.Target, act.Unseen)); g.aim != atNearest && body != nil && body.Kind == g.kind {
			return body
		}
	}
	return nearest(frame, me, g.kind)
}

// followTrack returns the direction of the designer's track, from where the agent is. Past its end that is straight on.
func (m *mover) followTrack(me *scene.Body, cue int, seconds float64) r3.Vector {
	if !m.tracking {
		m.track = m.nearestFrame(me, cue, func(frame int) bool { return m.gaitOf(m.me[frame].Action).way == onTrack })
		m.tracking = true
	}
	ahead := max(m.size/2, 2*m.speed*seconds)
	for m.track <= m.last() && m.me[m.track].Position.Distance(me.Position) < ahead {
		m.track++
	}
	if m.track > m.last() || m.gaitOf(m.me[max(0, m.track-1)].Action).way == aimed { // the designer left it there
		if m.direction.Norm() == 0 {
			return turned(r3.Vector{X: 1}, me.Heading)
		}
		return m.direction
	}
	shown := m.me[m.track]
	me.Heading, me.Path = shown.Heading, shown.Path
	return shown.Position.Sub(me.Position).Normalize()
}

// nearestFrame is that in which the designer was nearest to where the agent is, or one past the last if none counts.
// It looks in the frames about the cue, as a track may cross itself.
func (f *footage) nearestFrame(me *scene.Body, cue int, counts func(frame int) bool) int {
	const about = 5 * scene.Second
	best, least := f.last()+1, math.Inf(1)
	for i, end := f.at(f.time(cue)-about), f.at(f.time(cue)+about); i <= end; i++ {
		if distance := f.me[i].Position.Distance(me.Position); distance <= least && counts(i) {
			best, least = i, distance
		}
	}
	return best
}
