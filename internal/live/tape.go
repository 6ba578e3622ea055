package live

import (
	"maps"
	"slices"
	"strconv"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/takefile"
)

// These keep a recording that is left running from filling the memory.
const (
	LongestTake = 10 * 60 * scene.Second
	mostRows    = 1_000_000 // bodies, in all its frames
	pathKept    = 60        // metres of each body's path ahead, as in the recorder's takes
)

// A Tape records a take of the shared world, from a client's copy.
type Tape struct {
	take  scene.Take
	began scene.Time
	epoch string
	meter takefile.Meter

	attended bool // a person may have driven some of it
	foreign  bool // some of it was not driven from this client's controls
}

// NewTape starts a take about one agent.
func (c *Client) NewTape(trainee string) *Tape {
	t := &Tape{began: c.time, epoch: c.epoch, take: scene.Take{Name: c.Scene.Name,
		Notes: map[string]string{"trainee": trainee, "scene": c.Scene.Name, "lesson": c.Scene.Name, "seed": strconv.FormatInt(c.Seed, 10)}}}
	if c.agent != nil && c.agent.ID == trainee && c.agent.automaton != nil {
		t.take.Notes["seed"] = strconv.FormatInt(c.agent.automaton.Seed(), 10)
	}
	if me := c.frame.Body(trainee); me != nil && c.Project.Combs[me.Kind] != nil && c.Project.Combs[me.Kind].Senses.Limited() {
		t.take.Notes[recorder.SensesNote] = combs.FormatSenses(c.Project.Combs[me.Kind].Senses)
	}
	return t
}

// Capture adds the copy's present frame. It reports false once the take can have no more:
// it is full, its agent has gone, or the world has begun again.
func (t *Tape) Capture(c *Client) bool {
	now, trainee := c.time-t.began, t.take.Notes["trainee"]
	me := c.view.Body(trainee)
	if c.epoch != t.epoch && c.epoch != "" || now > LongestTake || t.meter.Size().Rows > mostRows || me == nil {
		return false
	} else if last := len(t.take.Frames) - 1; last >= 0 && t.take.Frames[last].Time >= now {
		return true
	}
	frame := scene.Frame{Time: now, Vars: c.frame.Vars, Bodies: slices.Clone(c.perceived.Bodies)}
	for i := range frame.Bodies {
		b := &frame.Bodies[i]
		b.Path = nearPath(b)
		if b.ID == trainee {
			b.Unattended, b.Outcomes = c.combDrives(trainee), slices.Clone(b.Outcomes)
			for j := range b.Outcomes {
				b.Outcomes[j].Run = 0
			}
			if c.movesFreely(b) {
				t.take.Notes[scene.MovedNote] = scene.MovedFreely
			}
			t.attended, t.foreign = t.attended || !b.Unattended, t.foreign || b.Unattended || c.agent == nil || c.agent.ID != trainee
			continue
		}
		b.Action, b.Target, b.Outcomes = "", "", nil
		if t.take.Notes[recorder.SensesNote] != "" && c.view.Blocked(me, c.view.Body(b.ID)) {
			b.HiddenFrom = trainee
		}
	}
	if t.meter.Add(frame) != nil && len(t.take.Frames) > 0 {
		return false
	}
	t.take.Frames = append(t.take.Frames, frame)
	return true
}

// combDrives is false for another client's agent, as a person may have its controls there.
func (c *Client) combDrives(id string) bool {
	if c.agent != nil && c.agent.ID == id {
		return !c.agent.Controlled()
	}
	return !slices.Contains(c.Taken(), id)
}

// movesFreely goes by the served comb for an agent that is run elsewhere.
func (c *Client) movesFreely(b *scene.Body) bool {
	if c.agent != nil && c.agent.ID == b.ID {
		return c.agent.sent.Motion != nil
	}
	comb := c.Project.Combs[b.Kind]
	return comb != nil && len(comb.Movements()) > 0
}

func nearPath(b *scene.Body) []r3.Vector {
	length, from := 0.0, b.Position
	for i, point := range b.Path {
		length, from = length+from.Distance(point), point
		if length >= pathKept {
			return slices.Clone(b.Path[:i+1])
		}
	}
	return b.Path
}

// Take returns what has been captured. Its time begins at 0. One that no person can have driven is noted as the behaviour's.
func (t *Tape) Take() *scene.Take {
	take := &scene.Take{Name: t.take.Name, Notes: maps.Clone(t.take.Notes), Frames: slices.Clone(t.take.Frames)}
	if !t.attended {
		take.Notes["driver"] = "behaviour"
	}
	if t.foreign { // it must not set aside the scripted takes of the scene's own lesson
		take.Notes["lesson"] += " live"
	}
	return take
}

// Duration is that of the take so far.
func (t *Tape) Duration() scene.Time { return t.take.Duration() }
