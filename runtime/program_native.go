package runtime

// What a prepared program has worked out, for the writers of other formats and for Why.

// Answers lists the events that the tooth answers one by one. It is nil for a tooth that does not.
func (t *Tooth) Answers() []string {
	if !t.answersEach() {
		return nil
	}
	return t.listens.items
}

// IsSequence reports whether the mode begins again for a new target.
func (m *Mode) IsSequence() bool { return m.isSequence }

// Step gives the row of the step that a mode performs now, or -1.
func (i Inspector) Step(mode int) int {
	c := &i.agent.modes.cursors[mode]
	if !c.active || !c.begun {
		return none
	}
	return c.at
}
