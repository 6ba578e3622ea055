package condnet

// Examinations counts how often rules have been examined.
func (a *Automaton) Examinations() int { return a.agent.Inspect().Examinations() }
