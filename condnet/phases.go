package condnet

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
)

func (b *builder) addPhases() {
	for _, name := range b.comb.Phases {
		b.phases = append(b.phases, phase{name, b.AddCondition(name, petri.Inner, petri.Place{Part: "phase"})})
	}
	if len(b.phases) > 0 {
		b.Mark(b.phases[0].condition)
		b.newTick = b.AddCondition("new tick", petri.Input, petri.Place{Part: "new tick"})
	}
}

// lastsIn lists the phases in which the tooth may stay engaged. None stands for all.
func (t *subnet) lastsIn() []string {
	if len(t.In) == 0 || t.Enter == "" {
		return t.In
	}
	return lists.AppendOnce(slices.Clip(t.In), t.Enter)
}

// onlyEnters reports whether the tooth has nothing left to do once it has changed the phase.
func (t *subnet) onlyEnters() bool {
	return len(t.Do) == 0 && t.Afterwards == "" && t.Hold.Release == combs.WhenItEnds
}

// phasesBut lists the conditions of the other phases. No names stand for all.
func (t *subnet) phasesBut(names []string) (others []petri.Condition) {
	for _, p := range t.phases {
		if len(names) > 0 && !slices.Contains(names, p.name) {
			others = append(others, p.condition)
		}
	}
	return others
}

// eventIn adds an event that fires in the given phases, or in any if there are none, and leads to the next, if there is one.
func (t *subnet) eventIn(names []string, next, part string, e petri.EventInfo, effects []effect) {
	if len(names) == 0 && next == "" {
		t.event(part, e.Reads, e.Pre, e.Post, effects...)
		return
	}
	for _, p := range t.phases {
		switch {
		case len(names) > 0 && !slices.Contains(names, p.name), p.name == next && t.onlyEnters():
		case next == "" || p.name == next:
			t.event(part, append(slices.Clip(e.Reads), p.condition), e.Pre, e.Post, effects...)
		default:
			to := t.phases[slices.Index(t.comb.Phases, next)].condition
			t.event(part, e.Reads, append(slices.Clip(e.Pre), p.condition, t.newTick), append(slices.Clip(e.Post), to), effects...)
		}
	}
}
