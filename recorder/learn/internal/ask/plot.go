package ask

import (
	"maps"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A plot is how one scene is put together from the strands of a tape.
type plot struct {
	tape
	before, after int    // samples around the key moment
	agent, world  part   // both go by the scene's own clock
	others        []part // one for each kind that is there
}

// A part is what a scene shows of one subject.
type part struct {
	measure.Subject
	clock   clock // of its motion, and of all that has no strand
	placing placing
	strands []strand
}

// A facet is what a strand carries.
type facet uint8

const (
	ofState facet = iota
	ofPhase
	ofVariable
	ofEvent
)

// A strand is one facet of a subject, which may go by a clock of its own, on any tape.
type strand struct {
	facet   facet
	name    string // of the variable or the event
	clock   clock
	further int // each body takes it from the one that is so many further among its kind
}

// performed returns the scene.
func (p *plot) performed(notes map[string]string) measure.Performance {
	take := &scene.Take{Notes: notes}
	count := 1 // of the bodies in the last frame
	for n := -p.before; n <= p.after; n++ {
		since := float64(n) / measure.SamplesPerSecond
		frame := scene.Frame{Time: scene.Time(n+p.before) * measure.SamplePeriod, Vars: p.worldAt(since)}
		frame.Bodies = p.appendBodies(make([]scene.Body, 0, count), &p.agent, since)
		for i := range p.others {
			frame.Bodies = p.appendBodies(frame.Bodies, &p.others[i], since)
		}
		take.Frames = append(take.Frames, frame)
		count = len(frame.Bodies)
	}
	return measure.Performance{Take: take, Perceived: take, Trainee: p.Trainee}
}

func (p *plot) worldAt(since float64) map[string]scene.Value {
	vars := p.Frames[p.world.clock.cursor(since).frame].Vars
	for _, s := range p.world.strands {
		vars = borrowing(vars, s.clock.Frames[s.clock.cursor(since).frame].Vars, s.name)
	}
	return vars
}

func (p *plot) appendBodies(bodies []scene.Body, own *part, since float64) []scene.Body {
	at := own.clock.cursor(since)
	for i := range p.Frames[at.frame].Bodies {
		source := &p.Frames[at.frame].Bodies[i]
		if isAgent := source.ID == p.Trainee; isAgent != (own.Owner == fragment.Self) || !isAgent && source.Kind != own.Kind {
			continue
		}
		body := at.body(source)
		own.placing.move(&body)
		for _, s := range own.strands {
			s.weave(&body, own.Owner == fragment.Self, since)
		}
		bodies = append(bodies, body)
	}
	return bodies
}

// weave gives a body the strand's facet as it is so long after the key moment.
func (s strand) weave(b *scene.Body, isAgent bool, since float64) {
	at := s.clock.cursor(since)
	source := at.counterpart(b, isAgent, s.further)
	switch s.facet {
	case ofState:
		b.State = source.State
	case ofPhase:
		b.Phase = at.ToldPhaseAt(at.frame)
	case ofVariable:
		b.Vars = borrowing(b.Vars, source.Vars, s.name)
	case ofEvent:
		b.Events = append(b.Events, at.emitted(source.ID, s.name)...)
	}
}

// borrowing returns some variables with one of them as it is among others.
func borrowing(vars, others map[string]scene.Value, name string) map[string]scene.Value {
	own, has := vars[name]
	if value, found := others[name]; has && found && value != own {
		vars = maps.Clone(vars)
		vars[name] = value
	}
	return vars
}
