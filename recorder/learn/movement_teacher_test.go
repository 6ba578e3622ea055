package learn_test

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A device is what a teacher steers with.
type device int

const (
	stick        device = iota
	eightKeys           // each at the top speed, with two more for up and down
	trackedStick        // the take is what a noisy tracker saw
)

// A thumb turns what a teacher means into steering: about 0.2 s late, a little off in direction and speed, and letting go now and then.
type thumb struct {
	*pitch
	faults       *rand.Rand
	coming       []intent
	askew, hasty float64 // slow noises, with a deviation of 1
	resumes      scene.Time

	goal    r3.Vector // of a stroll
	lingers scene.Time

	keys, owed r3.Vector // the velocity that the keys give, and the way that they have fallen short by
	rekeys     scene.Time
}

func newThumb(p *pitch, faults *rand.Rand) *thumb {
	return &thumb{pitch: p, faults: faults, coming: make([]intent, 3+faults.IntN(3))}
}

func (h *thumb) after(shortest, longest float64) scene.Time {
	return h.now + scene.Seconds(between(h.faults, shortest, longest))
}

func (h *thumb) drive(meant intent, with device) {
	const memory = 0.95 // so an error lasts about a second
	h.coming = append(h.coming, meant)
	meant, h.coming = h.coming[0], h.coming[1:]
	if meant.stroll.speed > 0 {
		meant.velocity = h.amble(meant.stroll)
	}
	h.askew = memory*h.askew + math.Sqrt(1-memory*memory)*h.faults.NormFloat64()
	h.hasty = memory*h.hasty + math.Sqrt(1-memory*memory)*h.faults.NormFloat64()
	wanted := atMost(swung(meant.velocity, 6*h.askew).Mul(1+0.08*h.hasty), h.pace)
	if with == eightKeys {
		wanted = h.key(wanted)
	}
	if h.faults.Float64() < step.Seconds()/15 {
		h.resumes = h.after(0.2, 0.6)
	}
	if h.now < h.resumes {
		wanted = r3.Vector{}
	}
	var facing r3.Vector
	if meant.faces != nil {
		facing = swung(h.wayTo(meant.faces), -4*h.hasty)
	} else if wanted.Norm() > h.pace/20 {
		facing = wanted
	}
	h.steer(wanted, facing)
}

// amble walks to one place of the area after another, and lingers at some.
func (h *thumb) amble(s stroll) r3.Vector {
	for h.goal.Distance(h.me.Position) < s.radius/5 || h.goal.Distance(s.centre) > s.radius {
		h.goal = s.centre.Add(swung(r3.Vector{X: s.radius * math.Sqrt(h.faults.Float64())}, between(h.faults, 0, 360)))
		h.lingers = h.after(-1, 1.2)
	}
	if h.now < h.lingers {
		return r3.Vector{}
	}
	return h.goal.Sub(h.me.Position).Normalize().Mul(s.speed)
}

// key changes keys a few times a second, and makes up for where they have taken it. So it zigzags, and goes slowly by tapping.
func (h *thumb) key(wanted r3.Vector) r3.Vector {
	h.owed = atMost(h.owed.Mul(0.97).Add(wanted.Sub(h.velocity).Mul(step.Seconds())), wanted.Norm()/3+h.pace/20)
	if h.now < h.rekeys {
		return h.keys
	}
	h.rekeys, h.keys = h.after(0.1, 0.3), r3.Vector{}
	aim := wanted.Add(h.owed.Mul(2.5))
	for i := range 27 {
		keys := h.fromFrame(r3.Vector{X: float64(i%3 - 1), Y: float64(i/3%3 - 1), Z: float64(i/9 - 1)}).Normalize().Mul(h.pace)
		if keys.Distance(aim) < h.keys.Distance(aim) {
			h.keys = keys
		}
	}
	return h.keys
}

// take is the scripted teacher's, and lasts 45 to 60 s.
func (c *movingCourse) take(number uint64, with device) *scene.Take {
	return c.takeOf(between(rand.New(rand.NewPCG(c.live().seeded(number), 3)), 45, 60), number, with)
}

// takeOf has limits that wander by 6%. Half of the takes begin idle, and half end so.
func (c *movingCourse) takeOf(seconds float64, number uint64, with device) *scene.Take {
	p, r := c.pitch(number), rand.New(rand.NewPCG(c.live().seeded(number), 2))
	first, last := pick(r, 0, between(r, 0.5, 2)), seconds-pick(r, 0, between(r, 0.5, 2))
	mood := between(r, 0, 2*math.Pi)
	t, steering, fingers := &teacher{}, newThumb(p, r), &hands{random: r, keys: c.buttons}
	take := &scene.Take{Name: fmt.Sprint("take ", number),
		Notes: map[string]string{"trainee": "me", "driver": "scripted", scene.MovedNote: scene.MovedFreely}}
	for p.now.Seconds() < seconds {
		frame, meant := p.next(), intent{}
		if now := frame.Time.Seconds(); now >= first && now < last {
			t.eagerness = 1 + 0.06*math.Sin(mood+now/3)
			meant = c.script(p.arena, t)
		}
		steering.drive(meant, with)
		if len(c.buttons) > 0 {
			p.press(fingers.press(frame.Time, meant.buttons))
		}
		frame.Bodies[0].Action = p.me.Action
		take.Frames = append(take.Frames, frame)
	}
	if with == trackedStick {
		track(take, 0.04*c.scale, r)
	}
	return take
}

// track adds a tracker's noise to every body: so many metres in its place, and 3 degrees in its heading.
func track(take *scene.Take, metres float64, r *rand.Rand) {
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			b := &frame.Bodies[i]
			b.Position = b.Position.Add(r3.Vector{X: r.NormFloat64(), Y: r.NormFloat64()}.Mul(metres))
			b.Heading += 3 * r.NormFloat64()
		}
	}
}
