package combs

import "slices"

// FirstLearnedPhase is the name of the phase in which a comb with learned phases begins.
const FirstLearnedPhase = "at first"

// ChangesPhase reports whether the tooth enters one, as it engages or afterwards.
func (t *Tooth) ChangesPhase() bool { return t.Enter != "" || t.Afterwards != "" }

// HasLearnedPhases reports whether only learned teeth change its phase. That is then its own memory, which no take can set.
func (c *Comb) HasLearnedPhases() bool {
	return len(c.Phases) > 0 && c.Phases[0] == FirstLearnedPhase &&
		!slices.ContainsFunc(c.Teeth, func(t Tooth) bool { return t.ChangesPhase() && t.Seal == "" })
}
