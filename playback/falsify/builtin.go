package falsify

import (
	"fmt"
	"math"
	"slices"

	"understudy/condnet"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
)

const (
	stuckFor    = 8 * scene.Second
	stuckWithin = 0.2 // metres

	flickerChanges = 6
	flickerWithin  = 1500 * scene.Millisecond
)

// collisions finds the agent's first collision. A world reports its own, and of a recording only the frames can tell.
func (r *run) collisions(a *agent) Finding {
	nearest := math.Inf(1)
	for i := range r.take.Frames {
		frame := &r.take.Frames[i]
		me := frame.Body(a.id)
		if me == nil || r.kinds[me.Kind] == nil || !r.kinds[me.Kind].Solid {
			continue
		}
		own := me.Box()
		for j := range frame.Bodies {
			body := &frame.Bodies[j]
			if body == me || clearance(me, body) > nearest || !r.collide(i, me, body) {
				continue
			}
			if gap := own.Gap(new(body.Box())); gap > 0 {
				nearest = min(nearest, gap)
			} else if !r.simulated {
				return Broken(*a.collided(frame.Time, body.ID))
			}
		}
	}
	if a.collision != nil {
		return Broken(*a.collision)
	}
	return held(nearest)
}

// collide reports whether it is a collision if two bodies of a frame touch. It is false if the kind of either is unknown.
func (r *run) collide(frame int, a, b *scene.Body) bool {
	one, other := r.kinds[a.Kind], r.kinds[b.Kind]
	return one != nil && other != nil && one.CollidesWith(other) && !r.isPassable(frame, a) && !r.isPassable(frame, b)
}

// clearance is at most the gap between two bodies, and is quicker to find.
func clearance(a, b *scene.Body) float64 {
	return a.Position.Distance(b.Position) - (a.Size.Norm()+b.Size.Norm())/2
}

func (a *agent) collided(at scene.Time, other string) *Breach {
	return &Breach{Agent: a.id, Time: at, Body: other, Words: fmt.Sprintf("At %s, “%s” collides with “%s”.", Seconds(at), a.id, other)}
}

// Seconds tells a time as reports do.
func Seconds(t scene.Time) string { return fmt.Sprintf("%g s", math.Round(100*t.Seconds())/100) }

// stuck finds an agent that moved earlier, and to the end stands still for a body that does not move or change either.
func (r *run) stuck(a *agent) Finding {
	last := &r.take.Frames[len(r.take.Frames)-1]
	me := last.Body(a.id)
	if me != nil && a.strives {
		return r.blocked(a, me)
	}
	if me == nil || me.Target == "" {
		return held(stuckFor.Seconds())
	}
	stood := r.standstill(a, me.Target)
	if stood < stuckFor {
		return held((stuckFor - stood).Seconds())
	}
	since := last.Time - stood
	words := fmt.Sprintf("From %s to the end, “%s” stands still for “%s”, which does not move or change either.",
		Seconds(since), a.id, me.Target)
	return Broken(Breach{Agent: a.id, Time: since + stuckFor, Words: words, Body: me.Target})
}

// noteMotion does not count an agent as striving once it is at the body that it goes to.
func (a *agent) noteMotion(world *playback.World, m *condnet.Motion) {
	const brisk, arrived = 0.5, 0.5 // m/s, metres
	a.strives = m != nil && m.Velocity.Norm() >= brisk
	if a.strives {
		a.goal = m.Body
		me, goal := world.View().Body(a.id), world.View().Body(m.Body)
		a.strives = me == nil || goal == nil || m.Movement.Verb != runtime.GoTo || me.Box.Gap(&goal.Box) > arrived
	}
	if !a.strives {
		a.striving = world.Frame().Time
	}
}

// blocked finds an agent whose movement wants it to go somewhere, and that to the end gets nowhere.
func (r *run) blocked(a *agent, me *scene.Body) Finding {
	frames := r.take.Frames
	end := frames[len(frames)-1].Time
	since := end
	for _, frame := range slices.Backward(frames) {
		if then := frame.Body(a.id); frame.Time < a.striving || then == nil || then.Position.Distance(me.Position) > stuckWithin {
			break
		}
		since = frame.Time
	}
	if end-since < stuckFor {
		return held((stuckFor - end + since).Seconds())
	}
	words := fmt.Sprintf("From %s to the end, “%s” wants to move and gets nowhere.", Seconds(since), a.id)
	return Broken(Breach{Agent: a.id, Time: since + stuckFor, Words: words, Body: a.goal})
}

// standstill is how long an agent and another body have been as they are at the end. It is zero if the agent never got away.
func (r *run) standstill(a *agent, other string) scene.Time {
	frames := r.take.Frames
	last := &frames[len(frames)-1]
	asAtTheEnd := func(frame *scene.Frame, id string) bool {
		then, now := frame.Body(id), last.Body(id)
		return then != nil && now != nil && then.Position.Distance(now.Position) <= stuckWithin &&
			then.State == now.State && then.Action == now.Action
	}
	start, end := frames[0].Body(a.id), last.Body(a.id)
	if end == nil || start != nil && start.Position.Distance(end.Position) <= stuckWithin {
		return 0
	}
	since := len(frames) - 1
	for since > 0 && asAtTheEnd(&frames[since-1], a.id) && asAtTheEnd(&frames[since-1], other) {
		since--
	}
	return last.Time - frames[since].Time
}

// flicker finds an agent that keeps changing its mind on one channel. In a run only a change of tooth counts, so a quick loop may be meant.
func (a *agent) flicker() Finding {
	shortest := scene.Time(math.MaxInt64)
	for _, l := range a.lanes {
		for i := flickerChanges; i <= len(l.changes); i++ {
			now := l.changes[i-1]
			shortest = min(shortest, now-l.changes[i-flickerChanges])
			if shortest <= flickerWithin {
				words := fmt.Sprintf("At %s, “%s” has changed what it does %d times in %s.",
					Seconds(now), a.id, flickerChanges, Seconds(shortest))
				return Broken(Breach{Agent: a.id, Time: now, Words: words})
			}
		}
	}
	return held((shortest - flickerWithin).Seconds())
}

func (r *run) misdirection() Finding { return Misdirection(r.fault, r.trainee) }

// Misdirection is the finding of AsDirected, given the first fault that a script or a procedure reported, or nil.
func Misdirection(fault *playback.Remark, trainee string) Finding {
	if fault == nil {
		return held(math.Inf(1))
	}
	words := fmt.Sprintf("At %s, the scene does not go as directed.\n%s", Seconds(fault.Time), fault.Words)
	finding := Broken(Breach{Agent: trainee, Time: fault.Time, Words: words})
	finding.fault = fault.Words
	return finding
}
