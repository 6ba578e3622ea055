package learn

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/xstl"
)

// A machine is what a comb remembers: phases, and what leads from each to the next. One with two phases is a latch or a toggle,
// and one that passes through several by the same stimulus is a count. A tooth speaks of a phase as it does of a recorded one.
type machine struct {
	turns    []fragment.Clause // by phase: what ends it. The last phase has none if it lasts for good
	count    int               // of phases
	counting bool              // each turn is the same, so one that lasts counts as it ends

	names  []string
	phases [][slants]bits
	size   float64
}

const (
	machineCost = 2.5
	latchCost   = 3.0 // more if the phase changes only once in the takes, and ever less with more
	turnCost    = 0.7 // for each phase that can end
)

// newMachine works out the phase at each sample. It returns nil if two turns would undo each other.
func (j *judge) newMachine(count int, turns ...fragment.Clause) *machine {
	m := &machine{turns: turns, count: count, counting: len(turns) > 1 && turns[0] == turns[1], size: machineCost,
		names: []string{combs.FirstLearnedPhase}, phases: make([][slants]bits, count)}
	var sizes []size
	for i := range turns {
		sizes = append(sizes, j.sizeOf(&turns[i]))
		m.size += turnCost + sizes[i].total()
		if i > 0 {
			m.size -= sizes[i].saving(&sizes[0])
		}
	}
	for phase := 1; phase < count; phase++ {
		m.names = append(m.names, "after "+topicOfTurn(&turns[0]))
		if count > 2 {
			m.names[phase] += fmt.Sprint(" ", phase)
		}
	}
	if len(turns) == 2 && !m.counting && j.holds(turns[0])[asIs].common(j.holds(turns[1])[asIs]) > 0 {
		return nil
	}
	for lean := range slants {
		m.run(j, lean)
	}
	// Any one change of mind fits some latch.
	changes := max(1, m.phases[1][asIs].onsets(j.valid, j.blank()).count())
	m.size += latchCost / float64(changes*changes)
	return m
}

func topicOfTurn(c *fragment.Clause) string {
	switch c.Gauge {
	case fragment.ValueBelow:
		return "low " + c.Variable
	case fragment.ValueAbove:
		return "high " + c.Variable
	}
	return cmp.Or(c.Event, topicOf(&rule{when: *c}))
}

// waitsForEnd reports whether a turn comes as its stimulus ends. Otherwise one stimulus would run through all the phases of a count.
func (m *machine) waitsForEnd(turn int) bool { return m.counting && m.turns[turn].Event == "" }

func (m *machine) run(j *judge, lean slant) {
	for phase := range m.phases {
		m.phases[phase][lean] = j.blank()
	}
	for from, end := range j.valid.runs {
		for phase, after := 0, from; from < end; phase = (phase + 1) % m.count {
			to := end
			if phase < len(m.turns) {
				holds := j.holds(m.turns[phase])[lean]
				to = holds.next(after, true)
				if m.waitsForEnd(phase) {
					to = holds.next(to, false)
				}
			}
			m.phases[phase][lean].fill(from, min(to, end))
			from, after = to, to+1
		}
	}
}

// holds gives the samples of the phase that a clause names, or nil if that is not one of its own.
func (m *machine) holds(c *fragment.Clause) *[slants]bits {
	if m == nil || c.Phase == "" || !slices.Contains(m.names, c.Phase) {
		return nil
	}
	return &m.phases[slices.Index(m.names, c.Phase)]
}

// speaksOf reports whether some tooth of a guess is kept to one of its phases.
func (m *machine) speaksOf(g guess) bool {
	return slices.ContainsFunc(g.learned(), func(i int) bool {
		return slices.ContainsFunc(g.teeth[i].clauses(), func(c *fragment.Clause) bool { return m.holds(c) != nil })
	})
}

// teeth makes one for each turn, with no id yet.
func (m *machine) teeth(thresholds xstl.Thresholds) (teeth []combs.Tooth, err error) {
	for phase := range m.turns {
		next := m.names[(phase+1)%m.count]
		t := combs.Tooth{Name: topicOfTurn(&m.turns[phase]) + ": " + next, In: m.names[phase : phase+1 : phase+1], Enter: next}
		if m.waitsForEnd(phase) {
			t.Enter, t.Afterwards = "", next
		}
		if t.When, err = xstl.Parse(m.turns[phase].Text(namesFor(&m.turns[phase], thresholds), 0)); err != nil {
			return nil, err
		}
		teeth = append(teeth, t)
	}
	return teeth, nil
}
