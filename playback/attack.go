package playback

// A swing belongs to the body and not to the action that began it, so the briefest tap makes a whole one. It winds up, strikes once,
// and recovers. Each stage is a state, which others perceive and a take keeps. A strike finds its victims as they were before the step,
// so two who strike together both hit.

import (
	"fmt"
	"math"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A Blow is the shape, the timing and the harm of an attack.
type Blow struct {
	Reach    float64    // the widest gap, in metres, across which it hits
	Arc      float64    // degrees, half on each side of the heading
	WindUp   scene.Time // until it strikes
	Recovery scene.Time // from then until the next may begin
	Damage   float64
}

// UsualBlow has the values that a project may leave out.
var UsualBlow = Blow{Reach: 1.2, Arc: 120, WindUp: 300 * scene.Millisecond, Recovery: 500 * scene.Millisecond, Damage: 10}

const (
	strikeLasts = 160 * scene.Millisecond // at most
	lunge       = 2                       // metres beyond its reach, within which a body turns to its target as it winds up
)

// A swing is one attack under way. The zero value is none.
type swing struct {
	action  *Action
	elapsed scene.Time
	struck  bool
	blind   bool   // it knew of no target as it began
	shown   string // the state of its stage
	aimed   bool
	heading float64 // at which it is aimed. That is fixed as it begins, so that a step aside can dodge it
	next    *task   // a tap that came while it recovered
}

// Attacks lists the kind's actions that attack.
func (k *Kind) Attacks() (attacks []*Action) {
	for i := range k.Actions {
		if k.Actions[i].Effect.Verb == Attack {
			attacks = append(attacks, &k.Actions[i])
		}
	}
	return attacks
}

// attack begins a swing whenever none is under way. An external attack is one swing, and is done when that is over.
func (p *performer) attack(a *actor, t *task) ending {
	switch s := &a.swing; {
	case t.action.External && t.swung:
		if s.action == nil {
			return done
		}
	case s.action == nil:
		p.beginSwing(a, t)
	case t.elapsed == 0 && s.struck && !t.action.External:
		s.next = new(*t)
	}
	return goesOn
}

func (p *performer) beginSwing(a *actor, t *task) {
	a.swing, t.swung = swing{action: t.action, blind: t.target == ""}, true
	own := a.box()
	if box, _ := a.brain.whereIs(p.before.View, t.target); box != nil && own.Gap(box) <= t.action.Effect.Blow.Reach+lunge {
		a.swing.aimed, a.swing.heading = true, bearing(box.Centre.Sub(own.Centre), a.body.Heading)
	}
}

// turnToStrike leaves the heading to whatever else needs it: wheels, an action that moves the body, or the designer's own facing.
func (a *actor) turnToStrike(wanted *intent) {
	s := &a.swing
	if !s.aimed || s.struck && s.shown != scene.Striking || a.kind.Wheeled || wanted.steered || wanted.led || wanted.speed != 0 {
		return
	}
	if m := a.motion(); a.isManual() && m != nil && m.Faces {
		return
	}
	wanted.steered = true
	a.turnTo(s.heading)
}

// swingOn takes a swing one step further, after the body has moved.
func (p *performer) swingOn(a *actor) {
	s := &a.swing
	blow, stage := &s.action.Effect.Blow, ""
	switch {
	case s.elapsed < blow.WindUp:
		stage = scene.WindingUp
	case !s.struck:
		s.struck, stage = true, scene.Striking
		p.strike(a, s.action)
	case s.elapsed < blow.WindUp+min(strikeLasts, blow.Recovery/2):
		stage = scene.Striking
	}
	changed := stage != s.shown
	s.shown, s.elapsed = stage, s.elapsed+Tick
	if stage == "" && s.elapsed >= blow.WindUp+blow.Recovery {
		next := s.next
		*s = swing{}
		if next != nil {
			p.beginSwing(a, next)
		}
	}
	if changed {
		a.showStates()
	}
}

// swingStates tell one attack from another by its name, if the kind has several.
func (a *actor) swingStates() string {
	if a.swing.shown != "" && len(a.kind.Attacks()) > 1 {
		return scene.Join(a.swing.shown, a.swing.action.Name)
	}
	return a.swing.shown
}

// strike hits every body of the action's target kind that is in its arc. With no such kind, it hits those of other kinds that have health.
func (p *performer) strike(a *actor, action *Action) {
	own, blow := a.box(), &action.Effect.Blow
	if me := p.before.Body(a.body.ID); me != nil {
		own.Centre = me.Box.Centre
	}
	hit, missed, nearest, why := false, false, math.Inf(1), p.whyNoTarget(a, action)
	for _, seen := range p.before.OfKind(action.Target) {
		victim := p.byID[seen.ID]
		if victim == nil || victim == a {
			continue
		}
		_, mortal := victim.body.Health()
		if action.Target == "" && (!mortal || victim.kind.Name == a.kind.Name) {
			continue
		}
		gap := own.Gap(&seen.Box)
		miss := p.whyMissed(blow, &own, a.body.Heading, victim, &seen.Box)
		wide := miss != ""
		if !wide {
			p.wound(a, victim, blow.Damage)
			hit = hit || mortal
			miss = fmt.Sprintf("%s has no variable “%s” to lower", seen.ID, scene.Health)
		}
		if gap < nearest && (!wide || !a.swing.blind) {
			nearest, why, missed = gap, miss, wide
		}
	}
	if !hit {
		p.noteSetback(a, action, why)
		a.setback.Missed = missed
	}
}

// whyMissed is empty if a blow from one box lands on the victim in another.
func (p *performer) whyMissed(blow *Blow, own *scene.Box, heading float64, victim *actor, box *scene.Box) string {
	switch id, gap := victim.body.ID, own.Gap(box); {
	case victim.defeated:
		return id + " is defeated already"
	case gap > blow.Reach:
		return tooFar(id, gap, blow.Reach)
	case !inArc(own.Centre, heading, blow.Arc, box):
		return id + " is outside its arc"
	case p.wallBetween(own.Centre, box.Centre, r3.Vector{}, victim) != nil:
		return id + " is behind a wall"
	}
	return ""
}

// inArc reports whether any part of a box lies in an arc about a heading, seen from above.
func inArc(from r3.Vector, heading, arc float64, box *scene.Box) bool {
	centre := bearing(box.Centre.Sub(from), heading)
	left, right := 0.0, 0.0
	for _, corner := range [...]r3.Vector{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		at := box.World(r3.Vector{X: math.Copysign(box.Half.X, corner.X), Y: math.Copysign(box.Half.Y, corner.Y)})
		aside := wrapped(bearing(at.Sub(from), centre) - centre)
		left, right = max(left, aside), min(right, aside)
	}
	off := wrapped(centre - heading)
	return 2*(off+left) >= -arc && 2*(off+right) <= arc
}

// wallBetween returns the highest solid, fixed body that something of a size would meet between two places, or nil. One is left out.
func (p *performer) wallBetween(from, to, size r3.Vector, but *actor) (wall *actor) {
	way := to.Sub(from)
	swept := scene.Box{Centre: advanced(from, way, 0.5), Half: scaled(size.Add(r3.Vector{X: flat(way).Norm(), Z: math.Abs(way.Z)}), 0.5)}
	swept.Forward.X = 1
	if level := withLength(flat(way), 1); level != (r3.Vector{}) {
		swept.Forward.X, swept.Forward.Y = level.X, level.Y
	}
	for _, other := range *p.cast {
		if other != but && other.solid() && other.fixed() && swept.Touches(new(other.box())) && (wall == nil || other.top() > wall.top()) {
			wall = other
		}
	}
	return wall
}
