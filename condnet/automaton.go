package condnet

import (
	"fmt"
	"strings"

	"understudy/scene"
	"understudy/scene/exact"
	"understudy/xstl"
)

// An Automaton runs a net for one agent. It can be saved and restored as JSON.
type Automaton struct {
	net   *Net
	agent string
	state state

	me       *scene.Seen
	changed  bool // an input has, since the net last settled
	subjects []*scene.Seen
	acts     []Act
}

// state is all that an automaton carries from one tick to the next.
type state struct {
	Started bool
	Now     scene.Time
	Marking marking
	Cursors []cursor     // by mode
	Timers  []scene.Time // when each was started
	Targets []string     // by focus
	Random  exact.Random
	Monitor *xstl.Monitor
}

// NewAutomaton starts the net for the body with the given id. The seed and the id fix its random choices.
func (n *Net) NewAutomaton(agent string, seed int64) *Automaton {
	a := &Automaton{net: n, agent: agent, changed: true, state: state{
		Marking: make(marking, (len(n.structure.Conditions)+wordBits-1)/wordBits),
		Cursors: make([]cursor, len(n.modes)),
		Timers:  make([]scene.Time, len(n.timers)),
		Targets: make([]string, len(n.focuses)),
		Random:  exact.NewRandom(seed, agent),
		Monitor: n.stimuli.NewMonitor(agent),
	}}
	for c, info := range n.structure.Conditions {
		a.state.Marking.put(Condition(c), info.Marked)
	}
	return a
}

// Step is one tick: perception sets the inputs, the net fires until it settles, and each active mode acts.
// An agent that is not in the view does nothing.
func (a *Automaton) Step(view *scene.View) (Decision, error) {
	if a.state.Started && view.Time < a.state.Now {
		return Decision{}, fmt.Errorf("time went back from %v s to %v s", a.state.Now, view.Time)
	}
	a.passTime(view.Time)
	a.state.Monitor.Update(view)
	if a.me = view.Body(a.agent); a.me == nil {
		return Decision{}, nil
	}
	a.perceive()
	if a.changed {
		if err := a.settle(); err != nil {
			return Decision{}, err
		}
	}
	return a.act(), nil
}

// Marked reports whether a condition is true.
func (a *Automaton) Marked(c Condition) bool { return a.state.Marking.has(c) }

// passTime moves the modes on before the net fires, so that one which
// has finished hands its channel over within the same tick.
func (a *Automaton) passTime(now scene.Time) {
	s := &a.state
	for i := range s.Cursors {
		if c := &s.Cursors[i]; c.Active {
			c.advance(&a.net.modes[i].routine, now-s.Now, &s.Random)
		}
	}
	s.Now, s.Started = now, true
}

func (a *Automaton) input(c Condition, value bool) {
	a.changed = a.state.Marking.put(c, value) || a.changed
}

func (a *Automaton) perceive() {
	s := &a.state
	for _, sense := range a.net.senses {
		holds := s.Monitor.Holds(sense.stimulus)
		a.input(sense.present, holds)
		a.input(sense.absent, !holds)
	}
	for i := range a.net.focuses {
		a.attend(&a.net.focuses[i], &s.Targets[i])
	}
	for i, t := range a.net.timers {
		a.input(t.elapsed, s.Now-s.Timers[i] >= t.duration)
	}
	for i := range a.net.modes {
		a.input(a.net.modes[i].finished, s.Cursors[i].isFinished())
	}
}

// settle gives each event its turn, round after round, until none is firable. So none is starved.
func (a *Automaton) settle() error {
	const watchedRounds = 8
	rounds := 2*len(a.net.events) + watchedRounds
	var restless []string
	for round := range rounds {
		fired := false
		for i := range a.net.events {
			if e := &a.net.events[i]; a.state.Marking.hasAll(e.needs) {
				a.fire(e)
				if fired = true; round >= rounds-watchedRounds {
					restless = appendOnce(restless, fmt.Sprintf("%q", a.net.structure.Events[i].Name))
				}
			}
		}
		if !fired {
			a.changed = false
			return nil
		}
	}
	return fmt.Errorf("at %v s the net of %q never settles: the events %s go on firing", a.state.Now, a.agent, strings.Join(restless, ", "))
}

func (a *Automaton) fire(e *event) {
	s := &a.state
	s.Marking.fire(e)
	for _, effect := range e.effects {
		switch i := effect.index; effect.kind {
		case startTimer:
			s.Timers[i] = s.Now
			s.Marking.put(a.net.timers[i].elapsed, false)
		case restartMode:
			s.Cursors[i] = cursor{}
			s.Marking.put(a.net.modes[i].finished, false)
		case bindSubject:
			a.subjects, _ = s.Monitor.Subjects(a.net.focuses[i].when.stimulus, a.subjects[:0])
			s.Targets[i] = a.nearest(a.subjects)
		}
	}
}

func (a *Automaton) act() Decision {
	s := &a.state
	a.acts = a.acts[:0]
	for i := range a.net.modes {
		mode, c := &a.net.modes[i], &s.Cursors[i]
		if c.Active = s.Marking.hasAll(mode.conditions); !c.Active {
			c.Begun = c.Begun && mode.resumes
			continue
		}
		if !c.Begun {
			c.Begun, c.Elapsed = true, 0
			c.moveTo(&mode.routine, mode.routine.first, &s.Random)
		}
		if c.At == finished {
			continue
		}
		for _, action := range mode.routine.steps[c.At].actions {
			act := Act{Action: action, Tooth: mode.tooth}
			if mode.focus != none {
				act.Target = s.Targets[mode.focus]
			}
			a.acts = append(a.acts, act)
		}
	}
	return Decision{Acts: a.acts}
}
