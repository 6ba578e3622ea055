package xstl

import "understudy/xstl/internal/core"

// Implies reports whether g plainly holds wherever f does, as "within medium" does wherever "near" does. It may
// miss an implication, but never makes one up. Parameters count with their defaults.
func (f *Formula) Implies(g *Formula, thresholds Thresholds) bool {
	return implies(f, false, g, false, thresholds)
}

// Excludes reports, in the same way, that f and g never hold together.
func (f *Formula) Excludes(g *Formula, thresholds Thresholds) bool {
	return implies(f, false, g, true, thresholds)
}

// Covers reports, in the same way, that one of f and g always holds.
func (f *Formula) Covers(g *Formula, thresholds Thresholds) bool {
	return implies(f, true, g, false, thresholds)
}

func implies(f *Formula, denyF bool, g *Formula, denyG bool, thresholds Thresholds) bool {
	a, b := f.withValues(thresholds, denyF), g.withValues(thresholds, denyG)
	return a != nil && b != nil && new(core.Reasoner).Implies(a, b)
}

func (f *Formula) withValues(thresholds Thresholds, denied bool) *core.Node {
	formula, settings, err := f.resolve(thresholds)
	if err != nil {
		return nil
	}
	values, _ := table(settings)
	if denied {
		return core.Negation(core.WithValues(formula.Root, values))
	}
	return core.WithValues(formula.Root, values)
}
