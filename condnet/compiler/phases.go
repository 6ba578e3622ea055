package compiler

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
	"understudy/runtime"
)

func (c *compiler) addPhases() {
	p := c.program
	for _, name := range c.comb.Phases {
		p.Phases = append(p.Phases, runtime.Phase{Name: name, Condition: int(c.AddCondition(name, petri.Inner, petri.Place{Part: "phase"}))})
	}
	if len(p.Phases) > 0 {
		c.Mark(c.phase(0))
		p.NewTick = int(c.AddCondition("new tick", petri.Input, petri.Place{Part: "new tick"}))
	}
}

func (c *compiler) phase(row int) petri.Condition {
	return petri.Condition(c.program.Phases[row].Condition)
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
func (t *subnet) phasesBut(names []string) (others conditions) {
	for i, name := range t.comb.Phases {
		if len(names) > 0 && !slices.Contains(names, name) {
			others = append(others, t.phase(i))
		}
	}
	return others
}

// eventIn adds an event that fires in the given phases, or in any if there are none, and leads to the next, if there is one.
func (t *subnet) eventIn(names []string, next, part string, e petri.EventInfo, effects []runtime.Effect) {
	if len(names) == 0 && next == "" {
		t.event(part, e, effects)
		return
	}
	for i, name := range t.comb.Phases {
		if len(names) > 0 && !slices.Contains(names, name) || name == next && t.onlyEnters() {
			continue
		}
		copied := e
		if next == "" || name == next {
			copied.Reads = append(slices.Clip(e.Reads), t.phase(i))
		} else {
			copied.Pre = append(slices.Clip(e.Pre), t.phase(i), petri.Condition(t.program.NewTick))
			copied.Post = append(slices.Clip(e.Post), t.phase(slices.Index(t.comb.Phases, next)))
		}
		t.event(part, copied, effects)
	}
}
