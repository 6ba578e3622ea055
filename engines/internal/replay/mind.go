package replay

// The line of sight, as the take has it.
func (p *player) blocked(agent string, body string) bool {
	for _, r := range p.hidden {
		if p.take.text(r, "id") == body {
			for _, id := range words(p.take.text(r, "hidden_from"), "+").list {
				if id == agent {
					return true
				}
			}
		}
	}
	return false
}

// Prints how the agent knows a body, if it does, and what it believes of it.
func (p *player) tellKnown(id string) {
	line := "  sensed," + quoted(id)
	if p.agent.Remembers(id) {
		line = "  remembered," + quoted(id)
	} else if !p.agent.Senses(id) {
		return
	}
	for i := range len(p.program.Beliefs) {
		name := p.program.Beliefs[i].Name
		if p.agent.BeliefWord(id, name) != "" {
			line = line + "," + quoted(name+" "+p.agent.BeliefWord(id, name))
		} else if p.agent.HasBelief(id, name) {
			line = line + "," + quoted(name+" "+rounded(p.agent.BeliefNumber(id, name, 0)))
		}
	}
	printLine(line)
}
