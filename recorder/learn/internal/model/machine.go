package model

import (
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
)

// A Machine is what a comb remembers: phases, and the turns that lead from one to another. It begins each take in the first.
// A tooth speaks of one of its phases as it does of a recorded one.
type Machine struct {
	Turns  []Turn
	Names  []string
	Phases [][measure.Slants]bitset.Bits
	Size   float64

	sizes   []clauses.Size // of its clauses
	stimuli []*stimulus    // by phase
}

// A Turn is a change of phase.
type Turn struct {
	From, To int
	When     fragment.Clause
	AtEnd    bool // it comes as its stimulus ends
}

// AnyPhase is where a turn leads from that does not mind.
const AnyPhase = -1

// Ring lists the turns through some phases in order, each by one of the clauses. With a clause for each phase, the last leads back.
// That makes a latch, a toggle or a count.
func Ring(phases int, causes ...fragment.Clause) (turns []Turn) {
	// One stimulus that lasts would run through all the phases of a count, so it counts as it ends.
	atEnd := len(causes) > 1 && causes[0] == causes[1] && causes[0].Event == ""
	for i, c := range causes {
		turns = append(turns, Turn{i, (i + 1) % phases, c, atEnd})
	}
	return turns
}

// LeadsFrom reports whether the turn can come in a phase.
func (t *Turn) LeadsFrom(phase int) bool {
	return t.From == phase || t.From == AnyPhase && t.To != phase
}

// The size of a machine, but for its clauses.
const (
	MachineCost = 2.5
	latchCost   = 2.0 // more if the phase changes only once in the takes, and ever less with more
	turnCost    = 0.7 // for each turn
	countCost   = 0.2 // for one that only counts on
)

// NewMachine works out the phase at each sample. It returns nil if two turns would undo each other at once,
// or would only follow a stimulus as it comes and goes.
func (mk *Maker) NewMachine(turns []Turn) *Machine {
	m := &Machine{Turns: turns, Names: namesOf(turns), Size: MachineCost}
	m.Phases, m.stimuli = make([][measure.Slants]bitset.Bits, len(m.Names)), make([]*stimulus, len(m.Names))
	causes := make([]*stimulus, len(turns))
	for i, t := range turns {
		causes[i] = mk.stimulusOf(&t.When)
		saving := 0.0
		for k, other := range turns[:i] {
			saving = max(saving, causes[i].size.Saving(&causes[k].size))
			atOnce := (other.When != t.When || t.When.Event == "" && !t.AtEnd) &&
				causes[i].holds[measure.AsIs].Common(causes[k].holds[measure.AsIs]) > 0
			mirrored := other.When.Absent != t.When.Absent && other.When.Pattern() == t.When.Pattern()
			if other.LeadsFrom(t.To) && t.LeadsFrom(other.To) && (atOnce || mirrored) {
				return nil
			}
		}
		if i > 0 && t.When == turns[0].When {
			m.Size += countCost
		} else {
			m.Size += turnCost + causes[i].fluke.onset + causes[i].size.Total() - saving
			m.sizes = append(m.sizes, causes[i].size)
		}
	}
	m.run(mk, causes, measure.Tight)
	m.run(mk, causes, measure.Loose)
	// Any one change of mind fits some latch.
	times := m.run(mk, causes, measure.AsIs)
	m.Size += latchCost/float64(max(1, times[0]*times[0])) + clauses.LimitFluke(&turns[0].When, times[0])
	for i := 2; i < len(turns); i++ {
		if turns[i].When != turns[0].When {
			m.Size += flukeCost / float64(max(1, times[i]*times[i]))
		} else {
			m.Size += latchCost / 2 / float64(max(1, times[i]*times[i]))
		}
	}
	m.makeStimuli(mk)
	return m
}

// Replayed returns a machine of other takes as it runs in the maker's own.
func (mk *Maker) Replayed(other *Machine) *Machine {
	m := &Machine{Turns: other.Turns, Names: other.Names, Phases: slices.Clone(other.Phases), stimuli: slices.Clone(other.stimuli)}
	var causes []*stimulus
	for _, t := range m.Turns {
		causes = append(causes, mk.stimulusOf(&t.When))
	}
	for lean := range measure.Slants {
		m.run(mk, causes, lean)
	}
	m.makeStimuli(mk)
	return m
}

func (m *Machine) makeStimuli(j *Maker) {
	for phase, name := range m.Names {
		m.stimuli[phase] = j.newStimulus(&fragment.Clause{Owner: fragment.Self, Phase: name}, m.Phases[phase])
	}
}

// run fills in the phases at one slant, and returns how often each turn came.
func (m *Machine) run(j *Maker, causes []*stimulus, lean measure.Slant) []int {
	times := make([]int, len(m.Turns))
	for phase := range m.Phases {
		m.Phases[phase][lean] = j.Blank()
	}
	for from, end := range j.Valid.Runs {
		for phase, after := 0, from; from < end; after = from + 1 {
			first, to := -1, end
			for i := range m.Turns {
				if !m.Turns[i].LeadsFrom(phase) {
					continue
				}
				at := causes[i].holds[lean].Next(after, true)
				if m.Turns[i].AtEnd {
					at = causes[i].holds[lean].Next(at, false)
				}
				if at < to {
					first, to = i, at
				}
			}
			m.Phases[phase][lean].Fill(from, to)
			from = to
			if first >= 0 {
				phase = m.Turns[first].To
				times[first]++
			}
		}
	}
	return times
}

// stimulusOf gives that of the phase that a clause names, or nil if that is not one of its own.
func (m *Machine) stimulusOf(c *fragment.Clause) *stimulus {
	if m == nil || c.Phase == "" || !slices.Contains(m.Names, c.Phase) {
		return nil
	}
	return m.stimuli[slices.Index(m.Names, c.Phase)]
}

// SpeaksOf reports whether some tooth of a guess is kept to one of its phases.
func (m *Machine) SpeaksOf(g Guess) bool {
	return slices.ContainsFunc(g.Learned(), func(i int) bool {
		return slices.ContainsFunc(g.Teeth[i].Clauses(), func(c *fragment.Clause) bool { return m.stimulusOf(c) != nil })
	})
}

// IsLike reports whether two machines change their phases at about the same samples.
func (m *Machine) IsLike(other *Machine) bool {
	own, theirs := m.Phases[0][measure.AsIs], other.Phases[0][measure.AsIs]
	return len(m.Phases) == len(other.Phases) && own.Count()+theirs.Count()-2*own.Common(theirs) <= measure.OnsetReach
}
