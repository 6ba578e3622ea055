package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A Machine is what a comb remembers: phases, and what leads from each to the next. One with two phases is a latch or a toggle,
// and one that passes through several by the same stimulus is a count. A tooth speaks of a phase as it does of a recorded one.
type Machine struct {
	Turns    []fragment.Clause // by phase: what ends it. The last phase has none if it lasts for good
	Count    int               // of phases
	Counting bool              // each turn is the same, so one that lasts counts as it ends

	Names  []string
	Phases [][measure.Slants]bitset.Bits
	Size   float64
}

// The size of a machine, but for its clauses.
const (
	MachineCost = 2.5
	latchCost   = 3.0 // more if the phase changes only once in the takes, and ever less with more
	turnCost    = 0.7 // for each phase that can end
)

// NewMachine works out the phase at each sample. It returns nil if two turns would undo each other.
func (j *Maker) NewMachine(count int, turns ...fragment.Clause) *Machine {
	m := &Machine{Turns: turns, Count: count, Counting: len(turns) > 1 && turns[0] == turns[1], Size: MachineCost,
		Names: []string{combs.FirstLearnedPhase}, Phases: make([][measure.Slants]bitset.Bits, count)}
	var sizes []clauses.Size
	for i := range turns {
		sizes = append(sizes, j.SizeOf(&turns[i]))
		m.Size += turnCost + sizes[i].Total()
		if i > 0 {
			m.Size -= sizes[i].Saving(&sizes[0])
		}
	}
	for phase := 1; phase < count; phase++ {
		m.Names = append(m.Names, "after "+TopicOfTurn(&turns[0]))
		if count > 2 {
			m.Names[phase] += fmt.Sprint(" ", phase)
		}
	}
	if len(turns) == 2 && !m.Counting && j.Holds(turns[0])[measure.AsIs].Common(j.Holds(turns[1])[measure.AsIs]) > 0 {
		return nil
	}
	for lean := range measure.Slants {
		m.run(j, lean)
	}
	// Any one change of mind fits some latch.
	changes := max(1, m.Phases[1][measure.AsIs].Onsets(j.Valid, j.Blank()).Count())
	m.Size += latchCost / float64(changes*changes)
	return m
}

// TopicOfTurn gives a word or two for what ends a phase.
func TopicOfTurn(c *fragment.Clause) string {
	switch c.Gauge {
	case fragment.ValueBelow:
		return "low " + c.Variable
	case fragment.ValueAbove:
		return "high " + c.Variable
	}
	return cmp.Or(c.Event, TopicOf(&Rule{When: *c}))
}

// WaitsForEnd reports whether a turn comes as its stimulus ends. Otherwise one stimulus would run through all the phases of a count.
func (m *Machine) WaitsForEnd(turn int) bool { return m.Counting && m.Turns[turn].Event == "" }

func (m *Machine) run(j *Maker, lean measure.Slant) {
	for phase := range m.Phases {
		m.Phases[phase][lean] = j.Blank()
	}
	for from, end := range j.Valid.Runs {
		for phase, after := 0, from; from < end; phase = (phase + 1) % m.Count {
			to := end
			if phase < len(m.Turns) {
				holds := j.Holds(m.Turns[phase])[lean]
				to = holds.Next(after, true)
				if m.WaitsForEnd(phase) {
					to = holds.Next(to, false)
				}
			}
			m.Phases[phase][lean].Fill(from, min(to, end))
			from, after = to, to+1
		}
	}
}

// holds gives the samples of the phase that a clause names, or nil if that is not one of its own.
func (m *Machine) holds(c *fragment.Clause) *[measure.Slants]bitset.Bits {
	if m == nil || c.Phase == "" || !slices.Contains(m.Names, c.Phase) {
		return nil
	}
	return &m.Phases[slices.Index(m.Names, c.Phase)]
}

// SpeaksOf reports whether some tooth of a guess is kept to one of its phases.
func (m *Machine) SpeaksOf(g Guess) bool {
	return slices.ContainsFunc(g.Learned(), func(i int) bool {
		return slices.ContainsFunc(g.Teeth[i].Clauses(), func(c *fragment.Clause) bool { return m.holds(c) != nil })
	})
}

// IsLike reports whether two machines change their phases at about the same samples.
func (m *Machine) IsLike(other *Machine) bool {
	own, theirs := m.Phases[0][measure.AsIs], other.Phases[0][measure.AsIs]
	return m.Count == other.Count && own.Count()+theirs.Count()-2*own.Common(theirs) <= measure.OnsetReach
}

// TopicOf gives a word or two for what a tooth is about.
func TopicOf(r *Rule) string {
	c := &r.When
	if r.Joined && ((c.Owner != fragment.Other || c.Absent) && r.Also.Owner == fragment.Other || c.IsPhase()) {
		c = &r.Also
	}
	kind, remembered := strings.CutPrefix(strings.TrimPrefix(c.Kind, scene.Known), scene.LastSeen)
	topic := strings.TrimSpace(c.State + " " + cmp.Or(kind, "body"))
	if strings.Contains(c.State, " ") { // such as "with a ticket"
		topic = cmp.Or(kind, "body") + " " + c.State
	}
	if remembered {
		topic = scene.LastSeen + topic
	}
	switch {
	case c.Owner != fragment.Other:
		return cmp.Or(c.Variable, c.State, c.Event, c.Phase, map[bool]string{true: "round", false: "speed"}[*c == clauses.Always])
	case c.Absent:
		return "no " + topic
	}
	return topic
}
