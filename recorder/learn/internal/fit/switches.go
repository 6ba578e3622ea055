package fit

import (
	"cmp"
	"maps"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// withSwitchesGuarded has a tooth whose action turns a state of the agent's on and off act only in the state in which the designer did.
// A take that begins with the lamp as it should be never shows that, and a scene that begins otherwise would have it wrong for good.
func (tu *Tuner) withSwitchesGuarded(g model.Guess) model.Guess {
	for _, effect := range slices.SortedFunc(maps.Keys(tu.Bringers), func(a, b fragment.Clause) int { return cmp.Compare(a.State, b.State) }) {
		for _, i := range g.Learned() {
			if d := g.Teeth[i].Draft(); !effect.Absent && !d.Joined && d.When.State != effect.State && tu.Switches(d.Steps[0].Action, effect.State) {
				g = tu.guarded(g, i, effect.State)
			}
		}
	}
	return g
}

// guarded keeps a tooth to a state or its lack, if that was so each time that the designer began with it.
func (tu *Tuner) guarded(g model.Guess, i int, state string) model.Guess {
	t := g.Teeth[i]
	begun := t.Engaged[measure.AsIs].Onsets(tu.Counted, tu.Blank()).And(tu.Nearby[t.Lead()])
	for _, absent := range []bool{false, true} {
		d := t.Draft()
		d.Joined, d.Also = true, fragment.Clause{Owner: fragment.Self, State: state, Absent: absent}
		if begun.Count() == 0 || begun.Without(tu.Holds(d.Also)[measure.AsIs]).Count() > 0 {
			continue
		}
		if guarded := tu.With(g, i, d); guarded.Cost-guarded.Size() <= g.Cost-g.Size()+SharingCost {
			return guarded
		}
	}
	return g
}
