package chronicle

import (
	"cmp"
	"slices"

	"understudy/condnet"
	"understudy/playback"
	"understudy/runtime"
	"understudy/scene"
)

// A Sort is what a span is of.
type Sort string

// The sorts of spans.
const (
	Presence     Sort = "presence" // of any body that is not scenery
	Location     Sort = "location" // the innermost area
	Workframe    Sort = "workframe"
	Composite    Sort = "composite"
	Activity     Sort = "activity"
	Interruption Sort = "interruption" // of the workframe with the same label
	Impasse      Sort = "impasse"
)

// A Span is a stretch of one agent's time.
type Span struct {
	Agent  string
	Sort   Sort
	Label  string
	Target string // the body that it is for
	Tooth  string // the id of the one that it is part of, if any
	Depth  int    // 0 for an outermost workframe, 1 for what that performs, 2 for the workframes within that, and so on

	From, To scene.Time // To is the present while it is open
	Open     bool
	Ending   string // of a workframe: finish, release, abort, complete or leave

	Origin, Arrival string // of an activity: the agent's locations as it began, and last
	Moves           bool   // the activity is a movement, and no action
}

// A Message is an event that an agent has emitted.
type Message struct {
	Time    scene.Time
	From    string
	HeardBy []string // among the agents
	scene.Event
}

// Words is what a balloon says of the message.
func (m Message) Words() string {
	if m.HasValue {
		return m.Name + " " + m.Value.String()
	}
	return m.Name
}

// A Thought is a belief that an agent has changed by a conclusion.
type Thought struct {
	Time  scene.Time
	Agent string
	runtime.Thought
}

// A Chronicle lists each in the order in which they began. The zero value is ready to use.
type Chronicle struct {
	Spans    []*Span
	Messages []Message
	Thoughts []Thought

	// Only, if not nil, keeps it to some agents.
	Only func(id string) bool

	open  map[key]*Span
	now   scene.Time
	begun bool
	work  []condnet.Work
}

type key struct {
	agent       string
	sort        Sort
	name, about string
}

// Note takes in the world's present step. Call it once for each, from time 0.
func (c *Chronicle) Note(world *playback.World) {
	frame := world.Frame()
	if c.begun && frame.Time == c.now {
		return
	} else if !c.begun {
		c.open = map[key]*Span{}
	}
	c.now, c.begun = frame.Time, true
	var agents []*scene.Body
	for i := range frame.Bodies {
		if body, kind := &frame.Bodies[i], world.Scene().Cast[i].Kind; !kind.Scenery && (c.Only == nil || c.Only(body.ID)) {
			c.extend(key{body.ID, Presence, "", ""}, Span{Label: body.Kind})
			if kind.IsAgent() {
				agents = append(agents, body)
				c.noteAgent(world, body, kind)
			}
		}
	}
	for _, body := range agents {
		c.noteMessages(world, body, agents)
	}
	for k, span := range c.open {
		if span.To != c.now {
			c.close(k)
		}
	}
}

// Now is the time of the last step that was noted.
func (c *Chronicle) Now() scene.Time { return c.now }

// extend keeps a span open, and opens it if need be.
func (c *Chronicle) extend(k key, fresh Span) *Span {
	span := c.open[k]
	if span == nil {
		span = new(fresh)
		span.Agent, span.Sort, span.From, span.Open = k.agent, k.sort, c.now, true
		c.open[k], c.Spans = span, append(c.Spans, span)
	}
	span.To = c.now
	return span
}

func (c *Chronicle) close(k key) {
	if span := c.open[k]; span != nil {
		span.To, span.Open = c.now, false
		delete(c.open, k)
	}
}

func (c *Chronicle) noteMessages(world *playback.World, body *scene.Body, agents []*scene.Body) {
	for _, event := range body.Events {
		m := Message{Time: c.now, From: body.ID, Event: event}
		for _, other := range agents {
			view := world.View()
			if automaton, _ := world.Behaviour(other.ID); automaton != nil {
				view = cmp.Or(automaton.View(), view)
			}
			if seen := view.Body(body.ID); other != body && seen != nil && slices.Contains(seen.Events, event) && event.Reaches(body.ID, other.ID) {
				m.HeardBy = append(m.HeardBy, other.ID)
			}
		}
		c.Messages = append(c.Messages, m)
	}
}

// Forget drops what had ended before a moment, so that a chronicle can run for ever.
func (c *Chronicle) Forget(before scene.Time) {
	c.Spans = slices.DeleteFunc(c.Spans, func(s *Span) bool { return s.To < before })
	c.Messages = slices.DeleteFunc(c.Messages, func(m Message) bool { return m.Time < before })
	c.Thoughts = slices.DeleteFunc(c.Thoughts, func(t Thought) bool { return t.Time < before })
}
