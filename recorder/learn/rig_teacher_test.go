package learn_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"

	"understudy/scene"
)

const takeLength = 80 * scene.Second

// A teacher follows a live course's script. Scripts keep all that they remember here, so that the judge can copy them.
type teacher struct {
	eagerness float64 // above 1 every limit is met sooner, and below 1 later
	leg       int
	waited    scene.Time // in a timed leg
	count     int
	switched  bool
	served    uint64 // a bit for each body's number
}

func (t *teacher) below(value, limit float64) bool { return value <= limit*t.eagerness }

func (t *teacher) above(value, limit float64) bool { return value >= limit/t.eagerness }

// spent is for what is left before a gauge is full or empty. No teacher waits for more than that.
func (t *teacher) spent(left float64) bool { return left <= max(0, 40*(t.eagerness-1)) }

// at reports arrival, at a gap of about half a body, and between a quarter and a whole for the judge.
func (t *teacher) at(a *arena, kind string) bool {
	return a.gap(kind) <= a.course.scale/2*t.eagerness*t.eagerness*t.eagerness
}

// A leg is one step of a routine. It ends when it is done, or else after its seconds if it has any.
type leg struct {
	action  string
	done    bool
	seconds float64
}

func until(action string, done bool) leg { return leg{action: action, done: done} }

func lasting(action string, seconds float64) leg { return leg{action: action, seconds: seconds} }

func tap(action string) leg { return lasting(action, 0.2) }

// follow goes round a routine, and returns the present action.
func (t *teacher) follow(legs ...leg) string {
	const roughness = 0.6 // seconds for each unit of eagerness, as short times are judged no finer than long ones
	present := legs[t.leg]
	if present.seconds > 0 {
		t.waited += step
		present.done = t.above(t.waited.Seconds()+roughness*(t.eagerness-1), present.seconds)
	}
	if present.done {
		t.leg = (t.leg + 1) % len(legs)
		t.waited = 0
	}
	return legs[t.leg].action
}

// hands turn what a teacher means into keys: 0.15 to 0.45 s late, and with a stray key about every 40 s.
type hands struct {
	random       *rand.Rand
	keys         []key
	meant, held  string
	coming       []keystroke
	stray        string
	strayingEnds scene.Time
}

type keystroke struct {
	action string
	due    scene.Time
}

func (h *hands) press(now scene.Time, meant string) string {
	if meant != h.meant {
		due := now + scene.Seconds(between(h.random, 0.15, 0.45))
		if len(h.coming) > 0 {
			due = max(due, h.coming[len(h.coming)-1].due+2*step)
		}
		h.coming = append(h.coming, keystroke{meant, due})
		h.meant = meant
	}
	if len(h.coming) > 0 && h.coming[0].due <= now {
		h.held = h.coming[0].action
		h.coming = h.coming[1:]
	}
	if len(h.coming) == 0 && h.random.Float64() < step.Seconds()/40 {
		h.stray = pick(h.random, h.keys...).action
		h.strayingEnds = now + scene.Seconds(between(h.random, 0.05, 0.2))
	}
	if now < h.strayingEnds {
		return h.stray
	}
	return h.held
}

// seeded gives each course scenes and faults of its own.
func (c *liveCourse) seeded(number uint64) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, c.name, " ", number)
	return hash.Sum64()
}

// take is the scripted teacher's, whose limits wander by 6%. Half of the takes begin idle, and half end so.
func (c *liveCourse) take(number uint64) *scene.Take {
	a, r := newArena(c, c.seeded(number)), rand.New(rand.NewPCG(c.seeded(number), 2))
	first := scene.Seconds(pick(r, 0, between(r, 1, 3)))
	last := takeLength - scene.Seconds(pick(r, 0, between(r, 1, 4)))
	mood := between(r, 0, 2*math.Pi)
	t, h := &teacher{}, &hands{random: r, keys: c.keys}
	take := &scene.Take{Name: fmt.Sprint("take ", number), Notes: map[string]string{"trainee": "me", "driver": "scripted"}}
	for a.now < takeLength {
		frame, action := a.advance(), ""
		if frame.Time >= first && frame.Time < last {
			t.eagerness = 1 + 0.06*math.Sin(mood+frame.Time.Seconds()/3)
			action = h.press(frame.Time, c.script(a, t))
		}
		frame.Bodies[0].Action = action
		frame.Bodies[0].Target = a.press(action)
		take.Frames = append(take.Frames, frame)
	}
	return take
}
