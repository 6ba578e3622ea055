package xstl

import (
	"slices"

	"understudy/runtime"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/online"
	"understudy/xstl/internal/syntax"
)

// Stimuli are compiled formulas, which any number of agents can share. The zero value has none.
type Stimuli struct {
	program  online.Program
	settings []syntax.Setting // one table for all the stimuli
	watching *watching        // for monitors
}

// Add compiles a formula against an agent's thresholds, and returns its number.
// It refuses a formula outside the monitorable fragment, and says why.
// All formulas must be added before the first monitor is made.
func (s *Stimuli) Add(f *Formula, thresholds Thresholds) (int, error) {
	return s.AddLoosened(f, thresholds, Margin{})
}

// A Margin is how far a number may pass its limit: a share of the limit, and for a length so many metres more.
type Margin struct{ Share, Metres float64 }

// AddLoosened is Add for a formula that holds wherever f does, and a margin beyond each of its limits.
func (s *Stimuli) AddLoosened(f *Formula, thresholds Thresholds, margin Margin) (int, error) {
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return 0, err
	}
	shifted := map[*core.Node]bool{}
	formula.Root.Contains(func(n *core.Node) bool {
		if n.Op == core.Threshold && !shifted[n] {
			if !slices.Contains(s.settings, settings[n.Slot]) {
				s.settings = append(s.settings, settings[n.Slot])
			}
			n.Slot, shifted[n] = slices.Index(s.settings, settings[n.Slot]), true
		}
		return false
	})
	if margin != (Margin{}) {
		formula.Root = core.Margin(margin).Loosened(formula.Root)
	}
	values, _ := table(s.settings)
	number, err := s.program.Add(formula, values)
	s.watching = new(watching)
	return number, quoting(f.source, err)
}

// LayOutSaving adds what the stimuli name to the layout of a saved state, and raises the sizes that its fingerprint counts.
// It reports whether some stimulus speaks of bodies of every kind.
func (s *Stimuli) LayOutSaving(saving *runtime.Saving, sizes map[string]int) (anyone bool) {
	return s.program.LayOutSaving(saving, sizes)
}

// Tabulate gives an empty program the stimuli's thresholds, terms and cells, and returns the row of each stimulus's term.
func (s *Stimuli) Tabulate(p *runtime.Program) []int {
	for _, setting := range s.settings {
		p.Thresholds = append(p.Thresholds, Threshold(setting).Row())
	}
	return s.program.Tabulate(p)
}

// Row is the threshold as a program has it.
func (t Threshold) Row() runtime.Threshold {
	return runtime.Threshold{Name: t.Name, For: t.For, Unit: t.Unit, Value: t.Value, UpTo: t.UpTo, Parameter: t.Parameter}
}

// Remember reports whether any of the stimuli speaks of the past.
func (s *Stimuli) Remember() bool { return s.program.Remembers() }
