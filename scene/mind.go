package scene

import (
	"encoding/json"
	"maps"
	"slices"

	"understudy/runtime"
)

// A Belief is a variable that an agent keeps in mind for each body, itself included. It takes the newest value
// that the agent has seen in the body's variable of that name, heard in its event of that name, or concluded.
type Belief struct {
	Name     string
	Start    Value // that it has until then, and again when it has faded
	HasStart bool
	Fades    Time // so long after it was last given a value; 0 for never
}

// AddMind gives a program senses and beliefs. It comes after all other thresholds.
func AddMind(p *runtime.Program, s Senses, beliefs []Belief) {
	const allRound = 360
	if s.Limited() {
		if s.Field == 0 {
			s.Field = allRound
		}
		p.Senses = len(p.Thresholds)
		p.Thresholds = append(p.Thresholds,
			runtime.Threshold{Name: "sight", Value: s.Sight, Unit: "m"},
			runtime.Threshold{Name: "field", Value: s.Field, Unit: "degrees"},
			runtime.Threshold{Name: "hearing", Value: s.Hearing, Unit: "m"},
			runtime.Threshold{Name: "touch", Value: s.Touch, Unit: "m"},
			runtime.Threshold{Name: "memory", Value: s.Memory.Seconds(), Unit: "s"})
	}
	for _, b := range beliefs {
		row := runtime.Belief{Name: b.Name, Fades: float64(b.Fades)}
		if b.HasStart {
			row.Start = runtime.Reference{From: runtime.FromLiteral, Text: b.Start.Word, Number: b.Start.Number}
		}
		p.Beliefs, p.Saving.Variables = append(p.Beliefs, row), append(p.Saving.Variables, b.Name)
	}
}

// A KnownView shows what an agent with a mind knows: the bodies that it senses or remembers, with its beliefs among their variables.
type KnownView struct {
	view   View
	bodies []Body
	cast   [][2]string // the id and the kind of each
}

// Of makes the view, which is valid until the next call. The world is the view in which the agent took its last step.
func (k *KnownView) Of(agent *runtime.Agent, world *View) *View {
	count, recast := 0, false
	for known := range agent.Inspect().Known() {
		if count == len(k.bodies) {
			k.bodies, k.cast = append(k.bodies, Body{Vars: map[string]Value{}}), append(k.cast, [2]string{})
			k.view.Bodies = append(k.view.Bodies[:count], Seen{})
		}
		body := &k.bodies[count]
		body.resemble(known, world)
		recast = recast || k.cast[count] != [2]string{body.ID, body.Kind}
		k.cast[count] = [2]string{body.ID, body.Kind}
		k.view.Bodies[:count+1][count].Pose = *known.Pose()
		count++
	}
	recast = recast || count != len(k.view.Bodies)
	k.view.Time, k.view.Vars, k.view.Bodies = world.Time, world.Vars, k.view.Bodies[:count]
	for i := range k.view.Bodies {
		k.view.Bodies[i].Body, k.view.Bodies[i].Waypoints = &k.bodies[i], k.bodies[i].Path
	}
	k.view.renew(recast)
	return &k.view
}

func (b *Body) resemble(known runtime.Known, world *View) {
	vars, events := b.Vars, b.Events[:0]
	id, kind := known.Identity()
	if source := world.Body(id); source != nil && known.Sensed() {
		*b = *source.Body
		for _, event := range source.Events {
			if known.Hears(event.Name, event.To) {
				events = append(events, event)
			}
		}
	} else {
		box := &known.Pose().Box
		heading, headed := known.Heading()
		*b = Body{ID: id, Kind: kind, Position: box.Centre, Heading: heading, NoHeading: !headed, Size: box.Half.Mul(2), State: known.States()}
	}
	clear(vars)
	known.FillVariables(vars)
	b.Vars, b.Events = vars, events
}

// A Mind senses, remembers and believes as an agent does that has no teeth.
type Mind struct {
	id      string
	program *runtime.Program
	agent   *runtime.Agent
	known   KnownView
}

// NewMind starts with nothing known, for the body with the given id. It needs limited senses, or some beliefs.
func NewMind(agent string, senses Senses, beliefs []Belief) *Mind {
	p := runtime.NewEmptyProgram()
	AddMind(p, senses, beliefs)
	p.AddShapes(nil, nil)
	p.Prepare()
	return &Mind{id: agent, program: p, agent: runtime.NewAgent(p, agent, 0)}
}

// Perceive takes in the next view of the world, and returns the agent's own, which is valid until the next call.
// That is empty while the agent is not in the world.
func (m *Mind) Perceive(view *View) *View {
	m.agent.StepShared(view.Scene()) // with no teeth, only a time that goes back can fail it
	return m.known.Of(m.agent, view)
}

// Recast reports whether a body has come to be known, gone out of sight or been forgotten since it was last asked.
func (m *Mind) Recast() bool { return m.agent.Inspect().TakeNews() }

// UnmarshalJSON restores a mind that release 0.1 saved by itself. On an error nothing changes.
func (m *Mind) UnmarshalJSON(data []byte) error {
	var saved runtime.MindV1
	if _, err := StateVersion(data, 1); err != nil {
		return err
	}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	restored := runtime.NewAgent(m.program, m.id, 0)
	if err := saved.Restore(restored); err != nil {
		return err
	}
	m.agent = restored
	return nil
}

// Sensed returns the take as one of its bodies perceived it.
func (t *Take) Sensed(agent string, senses Senses, beliefs []Belief) *Take {
	if !senses.Limited() && len(beliefs) == 0 {
		return t
	}
	var observer Observer
	mind, own := NewMind(agent, senses, beliefs), &Take{Name: t.Name, Notes: t.Notes, Frames: make([]Frame, len(t.Frames))}
	for i := range t.Frames {
		own.Frames[i] = mind.Perceive(observer.Observe(&t.Frames[i])).Frame()
	}
	return own
}

// Frame copies what the next view would overwrite.
func (v *View) Frame() Frame {
	frame := Frame{Time: v.Time, Vars: v.Vars, Bodies: make([]Body, len(v.Bodies))}
	for i := range v.Bodies {
		body := *v.Bodies[i].Body
		body.Vars, body.Events = maps.Clone(body.Vars), slices.Clone(body.Events)
		frame.Bodies[i] = body
	}
	return frame
}
