package stage

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
	"understudy/internal/project/explain"
	"understudy/playback/chronicle"
	"understudy/scene"
)

// mostKnown is how many bodies a Mind tells of.
const mostKnown = 16

// mindLog is what a run keeps of its agents' minds. In a project with none it keeps nothing.
type mindLog struct {
	minds  bool
	voices chronicle.Voices

	// These are the watched agent's.
	watched   string
	perceived []scene.Frame         // of late, about ten a second
	sensed    map[string]scene.Time // when each body that it knows of last was

	groups map[membership]bool

	workLogs
}

// ownView is nil unless the watched agent has a mind.
func (r *Run) ownView() *scene.View {
	if automaton, _ := r.Behaviour(r.Agent); r.minds && automaton != nil && automaton.View() != r.View() {
		return automaton.View()
	}
	return nil
}

// noteMinds is for every step, as an event lasts for one.
func (r *Run) noteMinds() {
	r.noteChronicle()
	if !r.minds {
		return
	}
	r.voices.Note(r.Frame())
	if r.watched != r.Agent {
		r.watched, r.perceived, r.sensed = r.Agent, nil, map[string]scene.Time{}
	}
	own := r.ownView()
	if own == nil {
		return
	}
	eventful := false
	maps.DeleteFunc(r.sensed, func(id string, _ scene.Time) bool { return own.Body(id) == nil })
	for _, body := range own.OfKind("") {
		r.sensed[body.ID], eventful = own.Time, eventful || len(body.Events) > 0
	}
	if last := len(r.perceived) - 1; last >= 0 &&
		(own.Time == r.perceived[last].Time || !eventful && own.Time-r.perceived[last].Time < FramePeriod) {
		return
	}
	frame := scene.Frame{Time: own.Time, Vars: maps.Clone(own.Vars), Bodies: make([]scene.Body, len(own.Bodies))}
	for i := range own.Bodies {
		body := *own.Bodies[i].Body
		body.Vars, body.Events, body.Path = maps.Clone(body.Vars), slices.Clone(body.Events), slices.Clone(body.Path)
		frame.Bodies[i] = body
	}
	r.perceived = append(r.perceived, frame)
	for own.Time-r.perceived[0].Time > remembered {
		r.perceived = r.perceived[1:]
	}
}

// Perceived is Played as the watched agent knew it. If that has a mind, it is the last 30 s.
func (in *Inspector) Perceived() *scene.Take {
	if r := in.stage.run; r.ownView() != nil && r.watched == r.Agent {
		return &scene.Take{Frames: r.perceived}
	}
	return in.Played()
}

// showMinds comes after the picture's causes.
func (in *Inspector) showMinds(picture *render.Snapshot) {
	r, comb := in.stage.run, in.stage.Comb()
	if !r.minds {
		return
	} else if comb != nil {
		explain.Mind(in.stage.hooks.Project(), picture, comb.Senses, r.ownView())
	}
	me := r.Frame().Body(r.Agent)
	for i := 0; i < len(picture.Bodies) && r.Activity != Ready; i++ {
		if body := &picture.Bodies[i]; !r.crowded() || me != nil && body.Position.Distance(me.Position) < nearby {
			explain.Work(in.stage.hooks.Project(), picture, body, r.Decision(body.ID), &r.voices)
		}
	}
}

// Own is the scene as the agent knows it.
func (m Moment) Own() *scene.View {
	if m.Automaton == nil {
		return m.View
	}
	return cmp.Or(m.Automaton.View(), m.View)
}

// Unsensed tells why the agent does not sense a body, in words that follow "it is". They are empty if it does.
func (m Moment) Unsensed(id string) string {
	known, me, body := m.Own().Body(id), m.View.Body(m.Agent), m.View.Body(id)
	if known != nil && !known.Remembered() || me == nil || m.Comb == nil {
		return ""
	}
	switch senses := m.Comb.Senses; {
	case body == nil:
		return "no longer in the scene"
	case senses.Sight == 0:
		return "neither heard nor felt"
	case senses.Watches(me, body):
		return "hidden behind something"
	case scene.Senses{Sight: senses.Sight}.Watches(me, body):
		return "out of the field of vision"
	}
	return "too far to be seen"
}

// A Mind is what the watched agent believes now.
type Mind struct {
	Agent, Kind string
	Comb        *combs.Comb // nil if it has no behaviour; do not change it
	Runs        bool        // the agent has senses or beliefs, and is in the scene
	Known       []Known     // itself, and then the nearest bodies
	Others      int         // how many more it knows of
}

// Known is one body, as an agent has it in mind.
type Known struct {
	ID         string
	Remembered bool
	Standing   string // how the agent knows of it, and where it takes it to be
	Beliefs    []Belief
}

// A Belief is the value of one, in words.
type Belief struct {
	Name, Value string
	Fact        string // that of the body's own variable, if it differs
}

// Mind describes the present moment. It leaves out the areas, which every agent knows.
func (in *Inspector) Mind() Mind {
	m, own := in.Moment(), in.stage.run.ownView()
	mind := Mind{Agent: m.Agent, Kind: in.stage.run.Kind.Name, Comb: m.Comb, Runs: m.Comb != nil && own != nil && own.Body(m.Agent) != nil}
	if !mind.Runs {
		return mind
	}
	me := own.Body(m.Agent)
	var bodies []*scene.Seen
	for i := range own.Bodies {
		if body := &own.Bodies[i]; body != me && body.Kind != scene.AreaKind {
			bodies = append(bodies, body)
		}
	}
	slices.SortStableFunc(bodies, func(a, b *scene.Seen) int {
		return cmp.Compare(a.Position.Distance(me.Position), b.Position.Distance(me.Position))
	})
	mind.Others = max(0, len(bodies)-mostKnown)
	bodies = bodies[:len(bodies)-mind.Others]
	slices.SortFunc(bodies, func(a, b *scene.Seen) int { return cmp.Compare(a.ID, b.ID) }) // so that their cards stay in place
	for _, body := range append([]*scene.Seen{me}, bodies...) {
		mind.Known = append(mind.Known, Known{body.ID, body.Remembered(), in.standingOf(m, body), beliefsAbout(m, body)})
	}
	return mind
}

func (in *Inspector) standingOf(m Moment, body *scene.Seen) string {
	text, me := "Sensed now", m.Own().Body(m.Agent)
	if body == me {
		text = "Itself"
	} else if when, Noted := in.stage.run.sensed[body.ID]; body.Remembered() && Noted {
		text = fmt.Sprintf("Last seen %.0f s ago", (m.View.Time - when).Seconds())
	} else if body.Remembered() {
		text = "Last seen"
	}
	if areas := chronicle.Areas(m.Own(), body.Body); areas != nil {
		text += ", in “" + areas[len(areas)-1] + "”"
	} else if body != me {
		text += fmt.Sprintf(", %.0f m away", me.Box.Gap(&body.Box))
	}
	if why := m.Unsensed(body.ID); why != "" {
		text += ". It is " + why
	}
	return text + "."
}

// beliefsAbout leaves out those about another body that are as they started, which would bury the rest.
func beliefsAbout(m Moment, body *scene.Seen) (beliefs []Belief) {
	for _, declared := range m.Comb.Beliefs {
		value, has := body.Vars[declared.Name]
		belief := Belief{Name: declared.Name, Value: value.String()}
		if actual := m.View.Body(body.ID); actual != nil {
			if fact, exists := actual.Vars[declared.Name]; exists && fact != value {
				belief.Fact = fact.String()
			}
		}
		if has && (body.ID == m.Agent || belief.Fact != "" || !declared.HasStart || value != declared.Start) {
			beliefs = append(beliefs, belief)
		}
	}
	return beliefs
}
