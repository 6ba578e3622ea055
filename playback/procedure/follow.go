package procedure

import (
	"cmp"
	"slices"

	"understudy/scene"
	"understudy/xstl"
)

const (
	// patience is how long steps that may be left out are waited for, and how long agents leave a step to a person.
	patience = 5 * scene.Second
	// A deed waits so long for its turn, while other steps fire.
	longestWait = scene.Second
)

// A follower senses a performance, live or recorded, and fires the steps that it shows.
type follower struct {
	*state
	witness *witness
	sensors []sensor // by event
	pending []deed
	meant   []int // by actor: the event that it set out to take, or nobody

	now, lastActive scene.Time
	times           []int // by event: how often it has fired
	entries         []Entry

	// A forgiving follower goes on from a step that was taken amiss, and owes the steps that it passed over.
	forgiving bool
	owed      []move
}

// A sensor is a step's condition with its hysteresis: it comes on when the formula holds, and goes off beyond the margin.
type sensor struct {
	monitor *xstl.Monitor
	on      bool
}

func (g *Program) follow(w *witness) *follower {
	f := &follower{state: g.start(), witness: w, sensors: make([]sensor, len(g.events)), times: make([]int, len(g.events)),
		meant: slices.Repeat([]int{nobody}, len(g.starting))}
	for i, e := range g.events {
		f.sensors[i].on = e.stimuli == nil
		if e.stimuli != nil {
			f.sensors[i].monitor = e.stimuli.NewMonitor(e.As)
		}
	}
	return f
}

func (f *follower) perceive(view *scene.View) {
	f.now = view.Time
	for i := range f.sensors {
		if s, e := &f.sensors[i], &f.events[i]; s.monitor != nil {
			s.monitor.Update(view)
			s.on = s.monitor.Holds(e.begins) || s.on && s.monitor.Holds(e.lingers)
		}
	}
	for _, actor := range f.source.Actors {
		if body := view.Body(actor.ID); body != nil {
			f.pending = f.witness.watch(view, body, f.pending)
		}
	}
	// An action that no step has, such as walking, is no concern of the procedure.
	f.pending = slices.DeleteFunc(f.pending, func(d deed) bool {
		return !slices.ContainsFunc(f.events, func(e event) bool { return e.Action == d.action })
	})
}

// turn checks the sensors in the paper's round-robin order, and fires one step at most.
func (f *follower) turn() (m move, fired bool) {
	finished := f.marking.Finished()
	cause := nobody
	m.event, fired = f.marking.Turn(func(i int) bool {
		switch e := &f.events[i]; {
		case finished:
			return false
		case e.Action != "":
			cause = slices.IndexFunc(f.pending, func(d deed) bool { return f.fits(i, &d) && f.allows(move{i, f.actor(d.actor)}) })
			return cause >= 0
		case e.Skip:
			return f.now-f.lastActive >= patience || f.leadsOn(i)
		}
		return f.sensors[i].on
	})
	m.actor = nobody
	if fired {
		if f.events[m.event].Action != "" {
			m.actor = f.actor(f.pending[cause].actor)
			f.pending = slices.Delete(f.pending, cause, cause+1)
		}
		f.fired(m)
		f.noteStep(m)
	}
	for len(f.pending) > 0 && (!fired || f.now-f.pending[0].time > longestWait) {
		f.noteMistake(&f.pending[0])
		f.pending = f.pending[1:]
	}
	return m, fired
}

// fits reports whether a deed is for a step. Of several that it could be for, it is for the one that the actor set out to take, or else the
// first.
func (f *follower) fits(event int, d *deed) bool {
	actor := f.actor(d.actor)
	senses := func(i int) bool { return f.events[i].means(d) && f.sensors[i].on && f.near(i, d) }
	if meant := f.meant[actor]; !senses(event) || meant != nobody && f.events[meant].means(d) {
		return senses(event) && meant == event
	}
	for earlier := range event {
		if senses(earlier) && f.reaches(move{earlier, actor}) {
			return false
		}
	}
	return true
}

func (f *follower) near(event int, d *deed) bool {
	return f.events[event].Target == "" || d.gap <= cmp.Or(f.source.Reach, UsualReach)
}

// leadsOn reports whether a skip is the first on the shortest way to a step that an actor has just performed.
func (f *follower) leadsOn(skip int) bool {
	return slices.ContainsFunc(f.pending, func(d deed) bool {
		way, _ := f.way(skips, func(at *state) bool {
			for i := range f.events {
				if f.fits(i, &d) && at.allows(move{i, f.actor(d.actor)}) {
					return true
				}
			}
			return false
		})
		return len(way) > 0 && way[0].event == skip
	})
}

// busy reports whether an actor is in the middle of an action that some step has.
func (f *follower) busy() bool {
	for _, doing := range f.witness.before {
		if slices.ContainsFunc(f.events, func(e event) bool { return e.Action != "" && scene.Has(doing.action, e.Action) }) {
			return true
		}
	}
	return false
}
