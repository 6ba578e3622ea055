package live

import (
	"fmt"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// A Copy is a client's own of the world.
type Copy struct {
	Project *project.Project
	Scene   *project.Scene

	state
	edition  string
	events   []event
	arrivals []arrival
	hearsay  []string // the bodies whose state in the frame only a peer has told

	frame, perceived scene.Frame
	spare            []scene.Body // of the frame before
	observer         scene.Observer
	view             *scene.View
	screens          scene.Screens
}

// Frame returns every body, scenery too. It is valid until the next update, though its variables and paths never change.
func (c *Copy) Frame() *scene.Frame { return &c.frame }

// View returns what an agent with no limits would perceive, and what blocks whose sight.
func (c *Copy) View() *scene.View { return c.view }

// Hash is the same for copies of the same moment, and for the server.
func (c *Copy) Hash() string { return c.hash() }

// Taken lists the agents that clients have.
func (c *Copy) Taken() []string { return c.header.Taken }

// Awaited lists those that must join before time begins.
func (c *Copy) Awaited() []string { return c.header.Awaited }

// Over reports whether the world has ended.
func (c *Copy) Over() bool { return c.header.Over }

// notice takes in word of a change that no update has brought yet. The next replaces it, so no comb acts on a false one.
func (c *Copy) notice(from string, n *notice) {
	if n.Epoch != c.epoch || n.Seq <= c.seq {
		return
	}
	for id, state := range n.States {
		if body := c.frame.Body(id); body != nil && len(state) <= longestWord {
			if from != TheServer && body.State != state && !slices.Contains(c.hearsay, id) {
				c.hearsay = append(c.hearsay, id)
			}
			body.State = state
		}
	}
}

// show makes the frame and the view anew. It tells of each body that has come, gone or changed its state.
func (c *Copy) show(tell func(words string)) {
	before := c.frame.Bodies
	c.frame = scene.Frame{Time: c.time, Vars: varsOf(c.Vars), Bodies: slices.Grow(c.spare[:0], len(c.bodies))[:len(c.bodies)]}
	c.spare = before
	for i, b := range c.bodies {
		if b.vars == nil {
			b.vars = varsOf(b.Vars)
		}
		if b.path == nil {
			b.path = pathIn(b)
		}
		c.frame.Bodies[i] = scene.Body{ID: b.ID, Kind: b.Kind, Position: metres([3]int64(b.Pose[:3])),
			Heading: float64(b.Pose[3]) / 100, Size: metres(b.Size),
			State: b.State, Action: b.Action, Target: b.Target, Vars: b.vars, Path: b.path}
	}
	for _, e := range c.events {
		if at, found := c.index(e.Number); found {
			heard := scene.Event{Name: e.Name, To: e.To, HasValue: e.Value != nil}
			if e.Value != nil {
				heard.Value = scene.Value(*e.Value)
			}
			c.frame.Bodies[at].Events = append(c.frame.Bodies[at].Events, heard)
		}
	}
	for _, a := range c.arrivals {
		at, found := c.index(a.Number)
		if found && c.frame.Bodies[at].Arrival != scene.Spawned && (a.As == scene.Spawned || a.As == scene.Teleported) {
			c.frame.Bodies[at].Arrival = a.As
		}
	}
	c.events, c.arrivals = c.events[:0], c.arrivals[:0]
	if before != nil {
		compare(before, c.frame.Bodies, c.hearsay, tell)
	}
	c.hearsay = c.hearsay[:0]
}

func pathIn(b *body) (path []r3.Vector) {
	path = slices.Grow(path, len(b.Path))
	for _, point := range b.Path {
		path = append(path, metres(point))
	}
	return path
}

// compare relies on new bodies coming last. A peer's word can outrun the update, which is news all the same.
func compare(before, now []scene.Body, hearsay []string, tell func(string)) {
	for i := range before {
		if len(now) == 0 || now[0].ID != before[i].ID {
			tell(before[i].ID + " is removed")
			continue
		}
		if now[0].State != before[i].State || slices.Contains(hearsay, now[0].ID) {
			tell(stateWords(&now[0]))
		}
		now = now[1:]
	}
	for i := range now {
		tell(fmt.Sprintf("%s is created at %.1f, %.1f", now[i].ID, now[i].Position.X, now[i].Position.Y))
	}
}

func stateWords(b *scene.Body) string {
	if b.State == "" {
		return b.ID + " is in no state"
	}
	return b.ID + " is " + b.State
}

// observe gives one body the outcomes of its actions.
func (c *Copy) observe(agent string, outcomes []scene.Outcome) {
	if c.time < c.perceived.Time {
		c.observer, c.screens = scene.Observer{}, scene.Screens{}
	}
	kindOf := func(i int) *playback.Kind {
		if kind := c.Project.Kind(c.frame.Bodies[i].Kind); kind != nil {
			return &kind.Kind
		}
		return new(playback.Kind)
	}
	c.perceived = scene.Frame{Time: c.time, Vars: c.frame.Vars, Bodies: c.perceived.Bodies[:0]}
	for i := range c.frame.Bodies {
		if b := &c.frame.Bodies[i]; b.ID == agent {
			b.Outcomes = slices.Clone(outcomes)
		}
		if !kindOf(i).Scenery {
			c.perceived.Bodies = append(c.perceived.Bodies, c.frame.Bodies[i])
		}
	}
	c.view = c.observer.Observe(&c.perceived)
	raised := false
	c.view.Blocked = func(agent, body *scene.Seen) bool { // most combs never ask
		if !raised {
			c.screens.Raise(&c.frame, func(i int) bool { return kindOf(i).Solid && !scene.Has(c.frame.Bodies[i].State, playback.Carried) })
			raised = true
		}
		return c.screens.Blocked(agent, body)
	}
}
