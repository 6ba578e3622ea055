package xstl

import (
	"understudy/scene"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/online"
)

// Stimuli are compiled formulas, which any number of agents can share. The zero value has none.
type Stimuli struct {
	program online.Program
	values  []float64
}

// Add compiles a formula against an agent's thresholds, and returns its number.
// It refuses a formula outside the monitorable fragment, and says why.
// All formulas must be added before the first monitor is made.
func (s *Stimuli) Add(f *Formula, thresholds Thresholds) (int, error) {
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return 0, err
	}
	// All the stimuli share one table of values.
	shifted := map[*core.Node]bool{}
	formula.Root.Contains(func(n *core.Node) bool {
		if n.Op == core.Threshold && !shifted[n] {
			s.values = append(s.values, settings[n.Slot].Value)
			n.Slot, shifted[n] = len(s.values)-1, true
		}
		return false
	})
	number, err := s.program.Add(formula, s.values)
	return number, quoting(f.source, err)
}

// A Monitor evaluates stimuli for one agent, frame by frame. It can be saved and restored as JSON.
type Monitor struct {
	online *online.Monitor
}

// NewMonitor starts a monitor for the body with the given id.
func (s *Stimuli) NewMonitor(agent string) *Monitor { return &Monitor{s.program.NewMonitor(agent)} }

// Update takes in the next frame. It allocates nothing once it has met the scene's bodies.
func (m *Monitor) Update(view *scene.View) { m.online.Update(view) }

// Holds reports whether the stimulus with that number holds in the last frame.
func (m *Monitor) Holds(stimulus int) bool { return m.online.Holds(stimulus) }

// Subjects is Holds, and appends to subjects the bodies that satisfy the stimulus.
func (m *Monitor) Subjects(stimulus int, subjects []*scene.Seen) ([]*scene.Seen, bool) {
	return m.online.Subjects(stimulus, subjects)
}

// MarshalJSON saves what the monitor remembers.
func (m *Monitor) MarshalJSON() ([]byte, error) { return m.online.MarshalJSON() }

// UnmarshalJSON restores what a monitor of the same stimuli saved.
func (m *Monitor) UnmarshalJSON(data []byte) error { return m.online.UnmarshalJSON(data) }
