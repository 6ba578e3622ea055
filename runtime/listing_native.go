package runtime

// Go's own worlds follow their bodies themselves, with a [Trail] for each, and step agents on several goroutines.

import (
	"strings"
	"sync"
)

// BeginPosed starts a frame whose bodies are listed by AddPosed. End it with Complete.
func (s *Scene) BeginPosed(microseconds float64) { s.beginAt(microseconds) }

// AddPosed lists a body that a trail has followed. It keeps the pose's waypoints, and does not copy them.
// States and actions are joined by "+". It returns nil for an id that has been listed.
func (s *Scene) AddPosed(id, kind string, pose *Pose, states, actions string) *Body {
	body := s.enlist(id, kind)
	if body != nil {
		body.pose, body.headed, body.eventCount = *pose, true, 0
		body.states.split(states)
		body.doings.split(actions)
	}
	return body
}

func (w *words) split(joined string) {
	w.empty()
	for joined != "" {
		var first string
		first, joined, _ = strings.Cut(joined, "+")
		w.add(first)
	}
}

// SetHeading tells a posed body's heading, for the minds that remember it.
func (b *Body) SetHeading(degrees float64, known bool) { b.heading, b.headed = degrees, known }

// SetVariables replaces all that the body has.
func (b *Body) SetVariables(variables map[string]Value) {
	b.variables.count = 0
	if len(variables) > 0 { // even a loop over none takes time
		for name, held := range variables {
			b.variables.add(name).put(held.Word, held.Number)
		}
	}
}

// Listed finds a body of this frame.
func (s *Scene) Listed(id string) *Body { return s.cast.byID[id] }

// Complete ends the listing of a frame. Several goroutines may then call StepShared and AnyNear.
func (s *Scene) Complete() { s.complete() }

var evaluators = sync.Pool{New: func() any { return new(evaluator) }}

// StepShared is Step for a complete scene, in which other goroutines may be stepping other agents.
func (a *Agent) StepShared(scene *Scene) bool {
	e := evaluators.Get().(*evaluator)
	defer evaluators.Put(e)
	return a.step(scene, e)
}

// AnyNear reports whether a test holds for some body. It may pass over those that are beyond a distance from a place.
func (s *Scene) AnyNear(place Point, distance float64, test func(id string, box *Box) bool) bool {
	e := evaluators.Get().(*evaluator)
	defer evaluators.Put(e)
	e.sought = search{low: place, high: place, distance: distance}
	for _, body := range s.cast.everyone.find(&e.sought, &e.nearby).bodies {
		if test(body.id, &body.pose.Box) {
			return true
		}
	}
	return false
}

// Watch brings what the agent's terms remember up to a complete scene, and does nothing else.
func (a *Agent) Watch(scene *Scene) {
	e := evaluators.Get().(*evaluator)
	defer evaluators.Put(e)
	if a.program.Problem == "" {
		e.enter(a, scene)
		e.look(a.self(scene))
		a.memory.update(e)
	}
}

// Holds decides a term for the agent, in the scene of its last step.
func (a *Agent) Holds(scene *Scene, term int) bool { return a.Subjects(scene, term, nil) }

// Subjects is Holds, and gives each the id of every body that satisfies the term.
func (a *Agent) Subjects(scene *Scene, term int, each func(id string)) bool {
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

// Watches reports whether a body lies within a range and a field of vision, whatever stands in between.
func Watches(me, body *Pose, metres, degrees float64) bool {
	var s senses
	s.see(metres, degrees)
	return s.watches(me, body, new(calipers))
}

// Seed gives a whole number of any size as a double that starts the same random stream.
func Seed(seed int64) float64 { return float64(seed % modulus) }
