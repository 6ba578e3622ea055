package check

// The teeth of activities that lie side by side meet only on the spine, and their markings would multiply. So a comb is explored in levels.
// A level has one activity with all that can bear on its teeth: the activities around it, the outermost teeth, and any activity that
// changes the phase. What it leaves out can only take a channel for a while, so what holds of a tooth in its level holds in the comb.

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/internal/world"
	"understudy/scene"
)

// A level lists the activities whose teeth it has. "" stands for the outermost teeth.
type level []string

func checkLevels(ctx context.Context, comb *condnet.Comb, options Options) (*Result, error) {
	whole := &Result{Faults: []Fault{}, Deadlock: new(true), Safe: new(true)}
	if !options.OnlyDeadlock {
		whole.QuasiLive, whole.Live = new(true), new(true)
	}
	for _, l := range levelsOf(comb) {
		part, err := checkLevel(ctx, l.of(comb), options)
		if part == nil {
			return nil, err
		}
		whole.States += part.States
		whole.Edges += part.Edges
		if err != nil {
			return &Result{States: whole.States, Edges: whole.Edges, Faults: withoutDeadlock(whole.Faults)}, err
		}
		for _, fault := range part.Faults {
			if !slices.ContainsFunc(whole.Faults, func(f Fault) bool { return f.Sort == fault.Sort && f.Tooth == fault.Tooth }) {
				whole.Faults = append(whole.Faults, fault)
			}
		}
		*whole.Deadlock = *whole.Deadlock && *part.Deadlock // while one level can go on, the comb can
		if !options.OnlyDeadlock {
			*whole.QuasiLive = *whole.QuasiLive && *part.QuasiLive
			*whole.Live = *whole.Live && *part.Live
		}
	}
	if !*whole.Deadlock {
		whole.Faults = withoutDeadlock(whole.Faults)
	}
	return whole, nil
}

func withoutDeadlock(faults []Fault) []Fault {
	return slices.DeleteFunc(faults, func(f Fault) bool { return f.Sort == Deadlock })
}

// levelsOf leaves out a level that is a part of another.
func levelsOf(comb *condnet.Comb) []level {
	shared := level{""}
	for _, t := range comb.Teeth {
		if t.Enter != "" || t.Afterwards != "" {
			shared = shared.with(comb, t.Within)
		}
	}
	levels := []level{shared}
	for _, activity := range comb.Activities() {
		if slices.ContainsFunc(levels, func(l level) bool { return slices.Contains(l, activity) }) {
			continue
		}
		next := shared.with(comb, activity)
		levels = append(slices.DeleteFunc(levels, next.covers), next)
	}
	return levels
}

// with adds an activity, and those around it.
func (l level) with(comb *condnet.Comb, activity string) level {
	if slices.Contains(l, activity) {
		return l
	}
	l = append(slices.Clip(l), activity)
	for i := range comb.Teeth {
		if world.Performs(&comb.Teeth[i], activity) {
			l = l.with(comb, comb.Teeth[i].Within)
		}
	}
	return l
}

func (l level) covers(other level) bool {
	return !slices.ContainsFunc(other, func(activity string) bool { return !slices.Contains(l, activity) })
}

// of gives the part of a comb that is in the level.
func (l level) of(comb *condnet.Comb) *condnet.Comb {
	part := comb.Clone()
	part.Rules = nil
	part.Teeth = slices.DeleteFunc(part.Teeth, func(t condnet.Tooth) bool { return !slices.Contains(l, t.Within) })
	for i := range part.Teeth {
		part.Teeth[i].Do = withoutActivities(part.Teeth[i].Do, l)
	}
	return part
}

// withoutActivities has a plain action that ends stand for each activity that is not kept.
func withoutActivities(modes []condnet.Mode, kept level) []condnet.Mode {
	modes = slices.Clone(modes)
	for i := range modes {
		if m := &modes[i]; !slices.Contains(kept, m.Activity) {
			m.Action, m.Activity, m.For = m.Activity, "", max(m.For, scene.Second)
		} else {
			m.Parts = withoutActivities(m.Parts, kept)
		}
	}
	return modes
}
