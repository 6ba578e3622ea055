package combs

import (
	"slices"

	"understudy/scene"
)

// waits reports whether a Single lasts until an outcome, and so can fail.
func (c *Comb) waits(step Mode) bool {
	isExternal := func(action string) bool { return slices.Contains(c.External, action) }
	return step.Activity != "" || slices.ContainsFunc(scene.Split(step.Action), isExternal)
}

// Ends reports whether a Single comes to an end. An action with no other end lasts one tick if another step follows it.
func (c *Comb) Ends(step Mode, followed bool) bool {
	hasOwnEnd := step.For > 0 || step.Lasts != "" || step.Until.IsSet() || step.Concludes != nil
	return hasOwnEnd || c.waits(step) || step.IsDeed() && followed
}

// CanFinish reports whether each of the modes may come to an end, by succeeding or by failing.
func (c *Comb) CanFinish(modes []Mode) bool {
	return !slices.ContainsFunc(modes, func(m Mode) bool {
		succeeds, fails := c.outcomes(m, false)
		return !succeeds && !fails
	})
}

// outcomes tells in which ways a mode can end.
func (c *Comb) outcomes(m Mode, followed bool) (succeeds, fails bool) {
	switch m.Form {
	case Single:
		return c.Ends(m, followed), c.waits(m)
	case Loop:
		_, fails = c.outcomes(m.Parts[0], true)
	case Sequence:
		succeeds = true
		for i := 0; succeeds && i < len(m.Parts); i++ {
			goesOn, partFails := c.outcomes(m.Parts[i], followed || i+1 < len(m.Parts))
			succeeds, fails = goesOn, fails || partFails
		}
	case Choice:
		for _, part := range m.Parts {
			partSucceeds, partFails := c.outcomes(part, followed)
			succeeds, fails = succeeds || partSucceeds, fails || partFails
		}
	case Attempt:
		succeeds, fails = c.outcomes(m.Parts[0], followed)
		if fails {
			recovers, failsAgain := c.outcomes(m.Parts[1], followed)
			return succeeds || recovers, failsAgain
		}
	}
	return succeeds, fails
}
