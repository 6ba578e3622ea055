package check

// The teeth of different composite activities meet mostly on the spine, and their markings would multiply. So a comb is explored in levels.
// A level has the teeth of one activity, or the outermost ones, with all that bears on them: the teeth that perform it, those that
// change the phase, and those that its stimuli can force to engage. Any other tooth can stay idle whatever the level does.

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/internal/world"
	"understudy/scene"
)

// A level lists teeth by their ids.
type level []string

func checkLevels(ctx context.Context, comb *combs.Comb, levels []level, options Options) (*Result, error) {
	whole := &Result{Faults: []Fault{}, Deadlock: new(true), Safe: new(true)}
	if !options.OnlyDeadlock {
		whole.QuasiLive, whole.Live = new(true), new(true)
	}
	for _, l := range levels {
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
func levelsOf(comb *combs.Comb, net *condnet.Net) (levels []level) {
	var forced map[string][]string
	if comb.Activities() != nil {
		forced = world.Of(comb, net).Logic().Forced()
	}
	for _, activity := range append([]string{""}, comb.Activities()...) {
		next := levelOf(comb, activity, forced)
		if !slices.ContainsFunc(levels, func(l level) bool { return l.covers(next) }) {
			levels = append(slices.DeleteFunc(levels, next.covers), next)
		}
	}
	return levels
}

func levelOf(comb *combs.Comb, activity string, forced map[string][]string) (l level) {
	open := map[string]bool{"": true} // the activities that the agent can be within
	bears := func(t *combs.Tooth) bool {
		if t.Within == activity || t.Enter != "" || t.Afterwards != "" {
			return true
		}
		performs := slices.ContainsFunc(combs.Mode{Parts: t.Do}.Activities(), func(inner string) bool { return open[inner] })
		isForced := slices.ContainsFunc(forced[t.ID], func(by string) bool { return by == "" || slices.Contains(l, by) })
		return performs || open[t.Within] && isForced
	}
	for grown := true; grown; {
		grown = false
		for i := range comb.Teeth {
			if t := &comb.Teeth[i]; !slices.Contains(l, t.ID) && bears(t) {
				l = append(l, t.ID)
				open[t.Within], grown = true, true
			}
		}
	}
	return l
}

func (l level) covers(other level) bool {
	return !slices.ContainsFunc(other, func(tooth string) bool { return !slices.Contains(l, tooth) })
}

// of gives the part of a comb that is in the level.
func (l level) of(comb *combs.Comb) *combs.Comb {
	part := comb.Clone()
	part.Rules = nil
	part.Teeth = slices.DeleteFunc(part.Teeth, func(t combs.Tooth) bool { return !slices.Contains(l, t.ID) })
	kept := part.Activities()
	for i := range part.Teeth {
		part.Teeth[i].Do = withoutActivities(part.Teeth[i].Do, kept)
	}
	return part
}

// withoutActivities has a plain action that ends stand for each activity that is not kept.
func withoutActivities(modes []combs.Mode, kept []string) []combs.Mode {
	modes = slices.Clone(modes)
	for i := range modes {
		if m := &modes[i]; m.Activity != "" && !slices.Contains(kept, m.Activity) {
			m.Action, m.Activity, m.For = m.Activity, "", max(m.For, scene.Second)
		} else {
			m.Parts = withoutActivities(m.Parts, kept)
		}
	}
	return modes
}
