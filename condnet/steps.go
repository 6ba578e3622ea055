package condnet

import (
	"slices"

	"understudy/scene"
	"understudy/scene/exact"
)

// A routine is a mode flattened into steps, so that an agent's place in it is one number.
type routine struct {
	steps []step
	first int
}

// finished is the place after a routine's last step.
const finished = -1

type step struct {
	fork     bool     // takes no time, and only picks a way
	actions  []string // none for a halt
	duration scene.Time
	ways     []way // none if the step lasts for ever
}

type way struct {
	to    int
	below float64 // taken if the random number is below this and no earlier way was taken
}

func compileMode(m Mode) routine {
	var r routine
	r.first = r.add(m, finished)
	return r
}

// add appends the steps of m, which next follows, and returns the first.
func (r *routine) add(m Mode, next int) int {
	switch m.Form {
	case Sequence:
		for _, part := range slices.Backward(m.Parts) {
			next = r.add(part, next)
		}
		return next
	case Loop:
		again := r.append(step{fork: true})
		first := r.add(Mode{Form: Sequence, Parts: m.Parts}, again)
		r.steps[again].ways = []way{{to: first}}
		return first
	case Choice:
		fork, sum := step{fork: true}, 0.0
		for i, percent := range shares(m.Parts) {
			sum += percent
			fork.ways = append(fork.ways, way{to: r.add(m.Parts[i], next), below: sum / 100})
		}
		return r.append(fork)
	}
	single := step{actions: scene.Split(m.Action), duration: m.For}
	if m.For > 0 || m.Action != "" && next != finished {
		single.ways = []way{{to: next}}
	}
	return r.append(single)
}

func (r *routine) append(s step) int {
	r.steps = append(r.steps, s)
	return len(r.steps) - 1
}

// shares gives each part of a choice its chance in percent.
func shares(parts []Mode) []float64 {
	left, unstated := 100.0, 0.0
	for _, part := range parts {
		if left -= part.Percent; part.Percent == 0 {
			unstated++
		}
	}
	percents := make([]float64, len(parts))
	for i, part := range parts {
		if percents[i] = part.Percent; part.Percent == 0 {
			percents[i] = left / unstated
		}
	}
	return percents
}

// A cursor is one agent's place in a routine.
type cursor struct {
	At      int
	Elapsed scene.Time // within the step
	Begun   bool       // At counts; otherwise the routine starts afresh when it is next active
	Active  bool       // at the end of the last tick
}

func (c *cursor) isFinished() bool { return c.Begun && c.At == finished }

// moveTo goes to a step, and on through any forks.
func (c *cursor) moveTo(r *routine, at int, random *exact.Random) {
	for at != finished && r.steps[at].fork {
		ways := r.steps[at].ways
		if len(ways) > 1 {
			for drawn := random.Float(); len(ways) > 1 && drawn >= ways[0].below; {
				ways = ways[1:]
			}
		}
		at = ways[0].to
	}
	c.At = at
}

// advance lets time pass. What is left over from one step counts toward the next,
// so that a routine keeps the same pace at any frame rate.
func (c *cursor) advance(r *routine, passed scene.Time, random *exact.Random) {
	const mostSteps = 1000 // in one tick; the rest of a very long pause is dropped
	c.Elapsed += passed
	for taken := 0; c.At != finished; taken++ {
		s := &r.steps[c.At]
		if len(s.ways) == 0 || s.duration == 0 && taken > 0 || taken == mostSteps {
			c.Elapsed = 0
			return
		}
		if c.Elapsed < s.duration {
			return
		}
		if c.Elapsed -= s.duration; s.duration == 0 {
			c.Elapsed = 0
		}
		c.moveTo(r, s.ways[0].to, random)
	}
}
