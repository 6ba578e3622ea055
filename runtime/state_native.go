package runtime

// Go programs save state as JSON. Format 2 is the two lists of a [Saved]. Format 1, of release 0.1, is only read.

import (
	"encoding/json"
	"errors"
	"slices"
)

// StateVersion is the format in which an agent is saved as JSON.
const StateVersion = 2

// ErrMisfit is for a state that cannot be restored.
var ErrMisfit = errors.New("the state was saved by another behaviour, or is damaged")

// MarshalJSON saves the agent's whole state.
func (a *Agent) MarshalJSON() ([]byte, error) {
	var state struct {
		Version int
		Saved
	}
	state.Version = StateVersion
	a.Save(&state.Saved)
	return json.Marshal(state)
}

// RestoreJSON restores what MarshalJSON saved. On an error nothing changes.
func (a *Agent) RestoreJSON(data []byte) error {
	var saved Saved
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if !a.Restore(&saved) {
		return ErrMisfit
	}
	return nil
}

type savedTrail struct {
	Forward    Direction
	Samples    []Sample
	Remembered bool `json:",omitempty"`
	Leapt      bool `json:",omitempty"`
}

// MarshalJSON saves the trail. Its format is that of release 0.1.
func (t *Trail) MarshalJSON() ([]byte, error) {
	saved := savedTrail{Forward: t.Forward, Remembered: t.Remembered, Leapt: t.leapt}
	for i := range t.count {
		saved.Samples = append(saved.Samples, *t.sample(i))
	}
	return json.Marshal(saved)
}

// UnmarshalJSON restores what MarshalJSON saved.
func (t *Trail) UnmarshalJSON(data []byte) error {
	var saved savedTrail
	err := json.Unmarshal(data, &saved)
	*t = Trail{Forward: saved.Forward, Remembered: saved.Remembered, leapt: saved.Leapt}
	t.count = copy(t.samples[:], saved.Samples)
	return err
}

// StateV1 is an automaton as release 0.1 saved it. Its parts are also how that saved a monitor and a mind by themselves.
type StateV1 struct {
	Net       uint32
	Started   bool
	Now       float64
	Marking   MarkingV1
	Cursors   []cursorV1
	Timers    []float64
	Attention []attentionV1
	Defaults  []float64 // by parameter
	Running   []actV1
	Runs      int
	Random    float64
	Monitor   MemoryV1
	Mind      *MindV1
	Examined  []bool
}

type cursorV1 struct {
	At, Run             int // the first counts from its mode's own first row
	Elapsed, Drawn      float64
	Begun, Active, Idle bool
	Target              string
	Done                uint32
}

type attentionV1 struct {
	ID                  string
	FirstSeen, LastSeen Point
	Vars                map[string]Value
	Queue, Served, All  []string
}

type actV1 struct {
	Target, Unseen string
	Place          Point
	HasPlace       bool
	Run            int
	With           []struct {
		Name  string
		Value Value
	}
}

// MemoryV1 is what stimuli remembered.
type MemoryV1 struct {
	Own    []recollectionV1
	Groups []struct {
		Histories []struct {
			ID    string
			Cells []recollectionV1
		}
	}
}

type recollectionV1 struct {
	Windows []struct{ From, To float64 }
	Holds   bool
}

// MindV1 is what a mind knew.
type MindV1 struct {
	Known []struct {
		Body struct {
			ID, Kind, State string
			Position, Size  Point
			Heading         float64
			NoHeading       bool
			Vars            map[string]Value
		}
		Sensed   float64
		Believed []float64
	}
	Observer struct{ Trails map[string]Trail }
	Revised  []bool
	Recast   bool
}

// Restore fills a new agent. It takes the row at which each mode's steps begin, and that of each parameter.
func (s *StateV1) Restore(a *Agent, modeRows, parameterRows []int) error {
	p := a.program
	if s.Marking.Restore(a) != nil || len(s.Cursors) != len(p.Modes) || len(s.Timers) != len(p.Timers) ||
		len(s.Attention) != len(p.Teeth) || len(s.Defaults) != len(parameterRows) || len(s.Examined) != len(p.Rules) ||
		(s.Mind != nil) != p.hasMind {
		return ErrMisfit
	}
	a.clock.started, a.clock.now, a.random.State, a.modes.runs = s.Started, s.Now, s.Random, s.Runs
	copy(a.net.timers, s.Timers)
	for i, row := range parameterRows {
		a.setThreshold(row, s.Defaults[i])
	}
	for i, old := range s.Attention {
		a.teeth[i] = focus{id: old.ID, firstSeen: old.FirstSeen, lastSeen: old.LastSeen,
			queue: words{old.Queue}, served: words{old.Served}, all: words{old.All}}
		a.teeth[i].noted.fill(old.Vars)
	}
	if s.Mind != nil {
		copy(a.mind.examined, s.Examined)
		if err := s.Mind.Restore(a); err != nil {
			return err
		}
	}
	return errors.Join(a.modes.restoreV1(p, s, modeRows), s.Monitor.Restore(a))
}

// MarkingV1 has a bit for each condition.
type MarkingV1 []uint32

// Restore fills the marking of a new agent.
func (bits MarkingV1) Restore(a *Agent) error {
	const inWord = 32
	p := a.program
	if len(bits) != (p.Conditions-len(p.Saving.Lacks)+inWord-1)/inWord {
		return ErrMisfit
	}
	bit := 0
	for i := range a.net.marked {
		if !p.Saving.lacks(i) {
			a.net.marked[i] = bits[bit/inWord]>>(bit%inWord)&1 == 1
			bit++
		}
	}
	a.showPhase()
	return nil
}

func (v *variables) fill(values map[string]Value) {
	for name, held := range values {
		v.at(name).put(held.Word, held.Number)
	}
}

func (m *modes) restoreV1(p *Program, s *StateV1, modeRows []int) error {
	for row, old := range s.Cursors {
		c := &m.cursors[row]
		*c = cursor{at: old.At, run: old.Run, elapsed: old.Elapsed, extra: old.Drawn, target: old.Target,
			begun: old.Begun, active: old.Active, idle: old.Idle}
		if old.At < finished || old.At >= len(p.Steps)-modeRows[row] {
			return ErrMisfit
		} else if old.At != finished {
			c.at += modeRows[row]
		}
		for part := range p.mostParts {
			if old.Done>>part&1 == 1 {
				c.finish(part)
			}
		}
		if c.active {
			m.active = append(m.active, row)
		}
	}
	for _, old := range s.Running {
		row := slices.IndexFunc(m.cursors, func(c cursor) bool {
			return c.run > 0 && c.at != finished && old.Run >= c.run && old.Run < c.run+len(p.Steps[c.at].Actions)
		})
		if row < 0 {
			return ErrMisfit
		}
		act := m.newAct(p, row, &p.Steps[m.cursors[row].at].Actions[old.Run-m.cursors[row].run])
		act.Run, act.Target, act.Unseen, act.HasPlace = old.Run, old.Target, old.Unseen, old.HasPlace
		act.X, act.Y, act.Z = old.Place.X, old.Place.Y, old.Place.Z
		for _, given := range old.With {
			act.values.at(given.Name).put(given.Value.Word, given.Value.Number)
		}
		m.followUnseen(act)
		m.running = append(m.running, act)
	}
	return nil
}

// Restore fills the memory of a new agent.
func (old *MemoryV1) Restore(a *Agent) error {
	p := a.program
	if len(old.Own) != p.ownCells || len(old.Groups) != len(p.Trackers) {
		return ErrMisfit
	}
	restoreCellsV1(a.memory.cells, old.Own)
	for i, group := range old.Groups {
		for _, past := range group.Histories {
			if len(past.Cells) != p.trackerCells[i] {
				return ErrMisfit
			}
			restoreCellsV1(a.memory.trackers[i].begin(p, past.ID).cells, past.Cells)
		}
	}
	return nil
}

func restoreCellsV1(cells []recollection, old []recollectionV1) {
	for i, cell := range old {
		cells[i].holds = cell.Holds
		for _, window := range cell.Windows {
			cells[i].open(window.From, window.To)
		}
	}
}

// Restore fills the mind of a new agent.
func (old *MindV1) Restore(a *Agent) error {
	p, m := a.program, a.mind
	if len(old.Revised) != len(p.Beliefs) || old.Observer.Trails == nil && len(old.Known) > 0 {
		return ErrMisfit
	}
	for _, record := range old.Known {
		if len(record.Believed) != len(p.Beliefs) {
			return ErrMisfit
		}
		known, was := m.meetAgain(p, record.Body.ID), &record.Body
		body := &known.body
		body.become(was.Kind)
		body.Place(was.Position.X, was.Position.Y, was.Position.Z)
		body.Measure(was.Size.X, was.Size.Y, was.Size.Z)
		body.heading, body.headed = was.Heading, !was.NoHeading
		body.states.split(was.State)
		body.variables.fill(was.Vars)
		Turn(&known.facing, was.Heading)
		known.kind, known.sensed, known.present = bareKind(was.Kind), record.Sensed, !body.remembered
		if trail, has := old.Observer.Trails[was.ID]; has {
			known.trail = trail
		}
		for i, given := range record.Believed {
			known.held[i].value.take(body.variables.find(p.Beliefs[i].Name))
			if given > -forever { // and not "never"
				known.held[i].given = given
			}
		}
	}
	for i, revised := range old.Revised {
		m.beliefs[i].revised = revised
	}
	m.recast = old.Recast
	return nil
}

func bareKind(kind string) string {
	if isLastSeen(kind) {
		return kind[len(LastSeen):]
	}
	return kind
}
