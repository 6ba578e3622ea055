package runtime

// Go's own worlds follow their bodies themselves, with a [Trail] for each, and step agents on several goroutines.

import (
	"strings"
	"sync"
)

// Recast replaces the scene's bodies by those that list adds. Adding gives nil for an id that has been added.
func (s *Scene) Recast(list func(add func(id, kind string) *Body)) {
	s.beginAt(s.now)
	list(func(id, kind string) *Body {
		body := s.enlist(id, kind)
		if body != nil {
			body.SetJoined("", "")
		}
		return body
	})
	s.forgetAbsent()
	s.close()
}

// BeginAgain starts a frame with the same bodies. Once each that has changed has been reposed, several goroutines may call StepShared.
func (s *Scene) BeginAgain(microseconds float64, variables map[string]Value) {
	s.beginAt(microseconds)
	s.open = false
	s.variables.set(variables)
	s.cast.beginFrame()
	s.afarListed.reset()
}

// Repose gives a body the pose that a trail has followed, and ends its events. It keeps the waypoints, and does not copy them.
// Several goroutines may call it at once, each for bodies of its own.
func (s *Scene) Repose(body *Body, pose *Pose, heading float64, headed bool) {
	body.pose, body.heading, body.headed, body.eventCount, body.frame = *pose, heading, headed, 0, s.frame
	body.teleported = false
	s.cast.refile(body)
}

// Post tells agents that are not stepped in this frame of a body's events, and all agents that it has spawned, if it has.
func (s *Scene) Post(body *Body) { s.post.collectFrom(body, s.now) }

// SetJoined replaces the body's states and its actions, several of which are joined by "+".
func (b *Body) SetJoined(states, actions string) {
	b.states.split(states)
	b.doings.split(actions)
}

func (w *words) split(joined string) {
	w.empty()
	for joined != "" {
		var first string
		first, joined, _ = strings.Cut(joined, "+")
		w.add(first)
	}
}

// SetVariables replaces all that a body has.
func (s *Scene) SetVariables(body *Body, variables map[string]Value) {
	body.variables.set(variables)
	body.frame = s.frame
}

func (v *variables) set(from map[string]Value) {
	// The names are mostly those of the last frame, and looking those up is quicker than going through a map.
	same := v.count == len(from)
	for i := 0; same && i < v.count; i++ {
		var held Value
		held, same = from[v.items[i].name]
		v.items[i].held.put(held.Word, held.Number)
	}
	if !same {
		v.count = 0
		for name, held := range from {
			v.add(name).put(held.Word, held.Number)
		}
	}
}

// Complete ends the listing of a frame. Several goroutines may then call StepShared.
func (s *Scene) Complete() { s.complete() }

var evaluators = sync.Pool{New: func() any { return new(evaluator) }}

// StepShared is Step for a complete scene, in which other goroutines may be stepping other agents.
func (a *Agent) StepShared(scene *Scene) bool {
	e := evaluators.Get().(*evaluator)
	defer evaluators.Put(e)
	return a.step(scene, e)
}

// IsSteady reports whether the last step left the agent's acts as they were, but for their places.
func (a *Agent) IsSteady() bool { return a.modes.rested }

// HasShifted reports whether it moved some of those.
func (a *Agent) HasShifted() bool { return a.modes.shifted }

// A Watcher decides the terms of an agent whose program has no net.
type Watcher struct{ Agent *Agent }

// Watch brings what the agent's terms remember up to a complete scene, and does nothing else.
func (w Watcher) Watch(scene *Scene) {
	a := w.Agent
	e := evaluators.Get().(*evaluator)
	defer evaluators.Put(e)
	if a.program.Problem == "" {
		e.enter(a, scene)
		a.inbox.fetch(e, 0)
		e.look(a.self(scene))
		a.memory.update(e)
	}
}

// Holds decides a term for the agent, in the scene of its last step.
func (w Watcher) Holds(scene *Scene, term int) bool { return w.Subjects(scene, term, nil) }

// Subjects is Holds, and gives each the id of every body that satisfies the term.
func (w Watcher) Subjects(scene *Scene, term int, each func(id string)) bool {
	a := w.Agent
	if a.program.Problem != "" {
		return false
	}
	e := evaluators.Get().(*evaluator)
	defer evaluators.Put(e)
	e.enter(a, scene)
	e.look(a.self(scene))
	if each == nil {
		return e.holdsRow(term)
	}
	holds := e.list(term)
	for _, body := range e.subjects.bodies {
		each(body.id)
	}
	return holds
}

var rulers = sync.Pool{New: func() any { return new(ruler) }}

// Measure takes a measure exactly, by its [MeasureNumber].
func Measure(measure int, one, other *Pose) float64 {
	r := rulers.Get().(*ruler)
	defer rulers.Put(r)
	r.forget()
	return r.measure(measure, one, other, notANumber())
}

// OnPath takes the measures aside and along at once.
func OnPath(one, other *Pose) (aside, along float64) {
	r := rulers.Get().(*ruler)
	defer rulers.Put(r)
	r.forget()
	aside = r.aside(one, other, notANumber())
	return aside, r.path.along
}

// IsInLane reports whether a body is one that a movement takes to be ahead of an agent.
func IsInLane(body, me *Pose) bool {
	r := rulers.Get().(*ruler)
	defer rulers.Put(r)
	r.forget()
	return r.isInLane(body, me)
}

// Watches reports whether a body lies within a range and a field of vision, whatever stands in between.
func Watches(me, body *Pose, metres, degrees float64) bool {
	var s senses
	s.see(metres, degrees)
	return s.watches(me, body, new(calipers))
}

// Seed gives a whole number of any size as a double that starts the same random stream.
func Seed(seed int64) float64 { return float64(seed % modulus) }
