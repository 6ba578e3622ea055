package xstl

import (
	"encoding/json"
	"sync"

	"understudy/runtime"
	"understudy/scene"
)

// watching is a program with stimuli and no net. The first monitor that needs it makes it.
type watching struct {
	once    sync.Once
	program *runtime.Program
	rows    []int
}

// A Monitor evaluates stimuli for one agent, frame by frame.
type Monitor struct {
	*watching
	id    string
	agent *runtime.Agent
	view  *scene.View
}

// NewMonitor starts a monitor for the body with the given id. All formulas must have been added.
func (s *Stimuli) NewMonitor(agent string) *Monitor {
	w := s.watching
	if w == nil {
		w = new(watching)
	}
	w.once.Do(func() {
		w.program = runtime.NewEmptyProgram()
		w.rows = s.Tabulate(w.program)
		for i := range w.program.Thresholds {
			w.program.Thresholds[i].UpTo = 0 // only a behaviour has a seed to draw with
		}
		w.program.AddShapes(nil, nil)
		w.program.Prepare()
	})
	return &Monitor{watching: w, id: agent, agent: runtime.NewAgent(w.program, agent, 0)}
}

func (m *Monitor) watcher() runtime.Watcher { return runtime.Watcher{Agent: m.agent} }

// Update takes in the next frame. It allocates nothing once it has met the scene's bodies.
func (m *Monitor) Update(view *scene.View) {
	m.view = view
	if len(m.program.Cells) > 0 {
		m.watcher().Watch(view.Scene())
	}
}

// Holds reports whether the stimulus with that number holds in the last frame.
func (m *Monitor) Holds(stimulus int) bool {
	return m.view != nil && m.watcher().Holds(m.view.Scene(), m.rows[stimulus])
}

// Subjects is Holds, and appends to subjects the bodies that satisfy the stimulus.
func (m *Monitor) Subjects(stimulus int, subjects []*scene.Seen) ([]*scene.Seen, bool) {
	holds := m.view != nil && m.watcher().Subjects(m.view.Scene(), m.rows[stimulus], func(id string) {
		subjects = append(subjects, m.view.Body(id))
	})
	return subjects, holds
}

// MarshalJSON saves what the monitor remembers.
func (m *Monitor) MarshalJSON() ([]byte, error) { return m.agent.MarshalJSON() }

// UnmarshalJSON restores what a monitor of the same stimuli saved. On an error nothing changes.
func (m *Monitor) UnmarshalJSON(data []byte) error {
	version, err := scene.StateVersion(data, runtime.StateVersion)
	if err != nil {
		return err
	}
	restored := runtime.NewAgent(m.program, m.id, 0)
	if version == runtime.StateVersion {
		err = restored.RestoreJSON(data)
	} else if old := new(runtime.MemoryV1); json.Unmarshal(data, old) == nil {
		err = old.Restore(restored)
	} else {
		err = runtime.ErrMisfit
	}
	if err == nil {
		m.agent, m.view = restored, nil
	}
	return err
}
