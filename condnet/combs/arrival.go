package combs

// A step with no end lasts one tick if another follows it. Nobody means that of a step that goes somewhere, so such a step is given
// its goal as the comb is read. All that runs, tells, saves or exports the comb then sees the same step.

import (
	"slices"
	"strconv"

	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// Errands has the actions that go to their target, each with the kind that it seeks if a step gives it none. Only a project knows them.
type Errands map[string]string

// Goes reports whether a step goes to its target, and so is over when it is there. It also gives the kind that the step seeks.
func (e Errands) Goes(step Mode) (kind string, goes bool) {
	if step.Move != nil {
		return "", step.Move.Verb == runtime.GoTo
	}
	for _, action := range scene.Split(step.Action) {
		if kind, goes := e[action]; goes {
			return kind, true
		}
	}
	return "", false
}

// Arrival is the goal of coming to where a step leads: its own target, its tooth's body, or else a body of a kind, which may be empty.
func (m Mode) Arrival(hasBody bool, kind string) (goal Goal) {
	switch {
	case m.Move != nil && m.Move.Body.IsSet(), m.Action != "" && (hasBody || m.At.Source != NoSource):
		goal.Arrives = true
	case kind == scene.AreaKind:
		goal.When, _ = xstl.Parse("I am on an area") // it reads
	case kind != "":
		goal.When, _ = xstl.Parse("a " + strconv.Quote(kind) + " is within 0.5 m") // any name may stand in quotes
	}
	return goal
}

// AwaitingArrivals returns a comb in which no step that goes somewhere lasts one tick. That is c itself if it has none.
// A tooth that was as it was learned stays so.
func (c *Comb) AwaitingArrivals(errands Errands) *Comb {
	var changed *Comb
	edit := func() *Comb {
		if changed == nil {
			changed = c.Clone()
		}
		return changed
	}
	for i := range c.Teeth {
		_, hasBody := c.Teeth[i].When.Subject()
		if modes, differ := c.awaiting(Mode{Form: Choice, Parts: c.Teeth[i].Do}, false, hasBody, errands); differ {
			t := &edit().Teeth[i]
			t.Do = modes.Parts
			if !c.Edited(&c.Teeth[i]) {
				t.Seal = changed.SealOf(t)
			}
		}
	}
	if modes, differ := c.awaiting(Mode{Form: Choice, Parts: c.Otherwise}, false, false, errands); differ {
		edit().Otherwise = modes.Parts
	}
	if changed == nil {
		return c
	}
	return changed
}

func (c *Comb) awaiting(m Mode, followed, hasBody bool, errands Errands) (_ Mode, differs bool) {
	if m.Form == Single {
		kind, goes := errands.Goes(m)
		if !goes || !followed || c.Ends(m, false) {
			return m, false
		}
		m.Until = m.Arrival(hasBody, kind)
		return m, m.Until.IsSet()
	}
	m.Parts = slices.Clone(m.Parts)
	for i, part := range m.Parts {
		own, partDiffers := c.awaiting(part, followed || m.Form == Loop || m.Form == Sequence && i+1 < len(m.Parts), hasBody, errands)
		m.Parts[i], differs = own, differs || partDiffers
	}
	return m, differs
}
