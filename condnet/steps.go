package condnet

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
	"understudy/scene"
)

// A routine is a mode flattened into steps, so that an agent's place in it is one number.
type routine struct {
	steps []step
	first int
}

// finished is the place after a routine's last step.
const finished = -1

type step struct {
	fork      bool       // takes no time, and only picks a way
	single    combs.Mode // its time, target and values
	actions   []string   // none for a halt
	channels  []string   // by action
	waits     uint32     // a bit for each action that is external
	ways      []way      // none if the step lasts for ever
	next      int        // what follows it, or would if it ever ended
	composite int        // the activity that it performs, or none; it then waits as for one external action
	failure   int        // where it goes on if an external action fails
}

type way = plan.Way

func compileMode(c *combs.Comb, m combs.Mode) routine {
	var r routine
	r.first = r.add(c, m, finished, finished)
	return r
}

// add appends the steps of m, and returns the first. Next follows it, and failure follows a failure in it.
func (r *routine) add(c *combs.Comb, m combs.Mode, next, failure int) int {
	switch m.Form {
	case combs.Sequence:
		for _, part := range slices.Backward(m.Parts) {
			next = r.add(c, part, next, failure)
		}
		return next
	case combs.Loop:
		again := r.append(step{fork: true, composite: none})
		first := r.add(c, m.Parts[0], again, failure)
		r.steps[again].ways, r.steps[again].next = []way{{To: first}}, next
		return first
	case combs.Choice:
		fork, sum := step{fork: true, composite: none}, 0.0
		for i, percent := range m.Shares() {
			sum += percent
			fork.ways = append(fork.ways, way{To: r.add(c, m.Parts[i], next, failure), Below: sum / 100})
		}
		return r.append(fork)
	case combs.Attempt:
		return r.add(c, m.Parts[0], next, r.add(c, m.Parts[1], next, failure))
	}
	s := step{single: m, actions: scene.Split(m.Action), failure: failure, composite: none, next: next}
	if m.Activity != "" {
		s.composite, s.waits = slices.Index(c.Activities(), m.Activity), 1
	}
	for i, action := range s.actions {
		if s.channels = append(s.channels, c.ChannelOf(action)); slices.Contains(c.External, action) {
			s.waits |= 1 << i
		}
	}
	if c.Ends(m, next != finished) {
		s.ways = []way{{To: next}}
	}
	return r.append(s)
}

// conclusionsFrom lists the steps that conclude, from one on to the end or to a random choice. It leaves a loop at the end of its round.
func (r *routine) conclusionsFrom(at int) (steps []int) {
	for at != finished && len(r.steps[at].ways) < 2 {
		s := &r.steps[at]
		if s.single.Concludes != nil {
			steps = append(steps, at)
		}
		at = s.next
	}
	return steps
}

func (r *routine) append(s step) int {
	r.steps = append(r.steps, s)
	return len(r.steps) - 1
}
