package learn_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A liveCourse is a course whose world answers to the trainee's keys. With no key down, the trainee has no action.
type liveCourse struct {
	name, kind string
	scale      float64 // the size of a body, in metres
	keys       []key
	stage      func(a *arena) (rules func()) // draws a scene, and returns what happens in each step of it
	script     func(a *arena, t *teacher) (action string)
	reference  string // a comb that does what the script does
}

// A key is an action, and how it moves the trainee.
type key struct {
	action   string
	towards  string  // a kind: the game aims the action at the nearest such body, whatever a comb aims it at
	speed    float64 // towards that body, or else forward
	sideways float64 // to the left
	tap      bool    // each press counts, however short
}

// An arena is one scene of a live course, in axes in which the trainee starts at the origin and faces +X.
type arena struct {
	course  *liveCourse
	random  *rand.Rand
	now     scene.Time
	me      *actor
	actors  []*actor // the trainee first
	added   map[string]int
	world   map[string]scene.Value
	rules   []func()
	earlier string  // the trainee's action before its present one, for one step
	speed   float64 // the trainee's, where the rules give it momentum
	turn    float64
	shift   r3.Vector
}

// An actor is a body with what scripts need to know of it.
type actor struct {
	scene.Body
	number  int     // among those of its kind, from 1
	gap     float64 // from the trainee
	inbound bool    // it roams, and is on its way in
	trips   int     // that it has begun inwards

	seems r3.Vector // its velocity as a teacher sees it, in a moving course
}

// A span is the range from which a number is drawn.
type span [2]float64

func newArena(c *liveCourse, seed uint64) *arena {
	a := &arena{course: c, random: rand.New(rand.NewPCG(seed, 1)), added: map[string]int{}, world: map[string]scene.Value{}}
	a.turn = a.draw(0, 2*math.Pi)
	a.shift = a.around(0, 50*c.scale)
	a.me = a.add("robot", r3.Vector{})
	a.me.ID = "me"
	a.distract()
	rules := c.stage(a)
	a.rules = append(a.rules, rules)
	return a
}

// distract adds bodies, events and variables that no script heeds.
func (a *arena) distract() {
	scale := a.course.scale
	for range 3 {
		a.add("marker", a.around(4*scale, 25*scale))
	}
	stranger := a.roamer("stranger", span{2 * scale, 8 * scale}, span{12 * scale, 25 * scale}, span{1, 6})
	signals := a.every(4, 14)
	wind := a.swing(span{0, 40}, span{50, 100}, span{2, 9}, span{0, 3})
	warmth := a.swing(span{0, 40}, span{50, 100}, span{5, 15}, span{0, 3})
	a.rules = append(a.rules, func() {
		a.world["wind"] = scene.Value{Number: wind()}
		a.me.set("warmth", warmth())
		stranger.emitIf(signals(), "signal")
	})
}

// advance carries out the trainee's action and the rules, and returns the next frame, turned and shifted.
func (a *arena) advance() scene.Frame {
	for _, b := range a.actors {
		b.Events = nil
	}
	for _, k := range a.course.keys {
		if a.doing(k.action) {
			a.move(k)
		}
	}
	for _, rule := range a.rules {
		rule()
	}
	frame := scene.Frame{Time: a.now, Vars: maps.Clone(a.world), Bodies: make([]scene.Body, len(a.actors))}
	mine := a.me.Box()
	sin, cos := math.Sincos(a.turn)
	for i, b := range a.actors {
		box := b.Box()
		b.gap = mine.Gap(&box)
		shown, p := &frame.Bodies[i], b.Position
		*shown = b.Body
		shown.Vars = maps.Clone(b.Vars)
		shown.Position = a.shift.Add(r3.Vector{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos, Z: p.Z})
		shown.Heading = math.Mod(b.Heading+a.turn*180/math.Pi+360, 360)
	}
	a.now += step
	return frame
}

func (a *arena) move(k key) {
	if k.towards == "" {
		a.me.travel(r3.Vector{X: k.speed, Y: k.sideways})
		return
	}
	if target := a.nearest(k.towards); target != nil {
		way := target.Position.Sub(a.me.Position)
		a.me.Heading = math.Atan2(way.Y, way.X) * 180 / math.Pi
		a.me.travel(way.Normalize().Mul(min(k.speed, target.gap/step.Seconds())))
	}
}

// press gives the trainee its action, and returns the id of the body that the game aims it at.
func (a *arena) press(action string) (target string) {
	a.earlier = a.me.Action
	a.me.Action = action
	for _, k := range a.course.keys {
		if b := a.nearest(k.towards); b != nil && a.doing(k.action) {
			return b.ID
		}
	}
	return ""
}

func (a *arena) doing(action string) bool { return scene.Has(a.me.Action, action) }

func (a *arena) tapped(action string) bool { return a.doing(action) && !scene.Has(a.earlier, action) }

// reaches reports whether the trainee is close enough to work on a body of a kind.
func (a *arena) reaches(kind string) bool { return a.gap(kind) <= 1.5*a.course.scale }

// add makes a body. The first of a kind has the kind as its id.
func (a *arena) add(kind string, at r3.Vector) *actor {
	a.added[kind]++
	b := &actor{Body: body(kind, kind, at.X, at.Y), number: a.added[kind], gap: math.Inf(1)}
	if b.number > 1 {
		b.ID = fmt.Sprint(kind, b.number)
	}
	b.Size = b.Size.Mul(a.course.scale)
	a.actors = append(a.actors, b)
	return b
}

// spread adds a body of each kind, in directions well apart from each other.
func (a *arena) spread(distance span, kinds ...string) {
	first := a.draw(0, 2*math.Pi)
	for i, kind := range kinds {
		bearing := first + 2*math.Pi*(float64(i)+a.draw(-0.15, 0.15))/float64(len(kinds))
		a.add(kind, r3.Vector{X: math.Cos(bearing), Y: math.Sin(bearing)}.Mul(a.within(distance)))
	}
}

func (a *arena) remove(kind string) {
	a.actors = slices.DeleteFunc(a.actors, func(b *actor) bool { return b.Kind == kind })
}

// nearest returns nil if there is no body of the kind.
func (a *arena) nearest(kind string) (nearest *actor) {
	for _, b := range a.actors {
		if b.Kind == kind && (nearest == nil || b.gap < nearest.gap) {
			nearest = b
		}
	}
	return nearest
}

func (a *arena) gap(kind string) float64 {
	if b := a.nearest(kind); b != nil {
		return b.gap
	}
	return math.Inf(1)
}

// hears reports whether any body emits an event.
func (a *arena) hears(event string) bool {
	return slices.ContainsFunc(a.actors, func(b *actor) bool { return slices.Contains(b.Events, scene.Event{Name: event}) })
}

func (a *arena) draw(lo, hi float64) float64 { return between(a.random, lo, hi) }

func (a *arena) within(s span) float64 { return a.draw(s[0], s[1]) }

// around draws a point at such a distance from the origin.
func (a *arena) around(nearest, farthest float64) r3.Vector {
	sin, cos := math.Sincos(a.draw(0, 2*math.Pi))
	return r3.Vector{X: cos, Y: sin}.Mul(a.draw(nearest, farthest))
}

// coin comes down once each way in every two tosses, so that a take shows both cases.
func (a *arena) coin() func() bool {
	tosses, heads := 0, false
	return func() bool {
		tosses++
		heads = !heads
		if tosses%2 == 1 {
			heads = a.random.IntN(2) == 0
		}
		return heads
	}
}

// every returns a timer that rings at uneven intervals, in seconds. It runs only in the steps in which it is called.
func (a *arena) every(shortest, longest float64) func() bool {
	left := a.draw(shortest, longest)
	return func() bool {
		left -= step.Seconds()
		if left > 0 {
			return false
		}
		left = a.draw(shortest, longest)
		return true
	}
}

// swing returns a number that goes from high to low and back, with drawn times for each passage and each stay.
func (a *arena) swing(low, high, passage, stay span) func() float64 {
	to := a.within(high)
	from, start, lasts, next := to, 0.0, 1.0, a.draw(3, 5)
	return func() float64 {
		now := a.now.Seconds()
		if now >= next {
			from, to = to, a.within(low)
			low, high = high, low
			start, lasts = now, a.within(passage)
			next = start + lasts + a.within(stay)
		}
		return from + (to-from)*min(1, (now-start)/lasts)
	}
}

// roamer adds a body that comes in towards the origin and goes out again, and stays a while at each end.
func (a *arena) roamer(kind string, near, far, stay span) *actor {
	way := a.around(1, 1)
	distance := a.swing(near, far, span{1.8, 3.5}, stay)
	last := distance()
	b := a.add(kind, way.Mul(last))
	a.rules = append(a.rules, func() {
		now := distance()
		inbound := now < last-scene.Touch
		if inbound && !b.inbound {
			b.trips++
		}
		if now > last {
			way = way.Add(r3.Vector{X: -way.Y, Y: way.X}.Mul(0.3 * step.Seconds())).Normalize()
		}
		b.inbound = inbound
		b.Position = way.Mul(now)
		last = now
	})
	return b
}

func (b *actor) travel(velocity r3.Vector) { b.Position = b.Position.Add(velocity.Mul(step.Seconds())) }

// walk takes one step towards a place, and reports whether the body is there.
func (b *actor) walk(to r3.Vector, speed float64) bool {
	way := to.Sub(b.Position)
	b.travel(way.Normalize().Mul(min(speed, way.Norm()/step.Seconds())))
	return way.Norm() <= speed*step.Seconds()
}

func (b *actor) get(variable string) float64 { return b.Vars[variable].Number }

func (b *actor) set(variable string, number float64) {
	if b.Vars == nil {
		b.Vars = map[string]scene.Value{}
	}
	b.Vars[variable] = scene.Value{Number: number}
}

// change moves a variable at a rate for one step, and keeps it between 0 and 100.
func (b *actor) change(variable string, rate float64) {
	b.set(variable, max(0, min(100, b.get(variable)+rate*step.Seconds())))
}

func (b *actor) emitIf(happens bool, event string) {
	if happens {
		b.Events = append(b.Events, scene.Event{Name: event})
	}
}
