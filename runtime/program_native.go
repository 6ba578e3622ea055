package runtime

// What a prepared program has worked out, for the writers of other formats.

// Answers lists the events that the tooth answers one by one. It is nil for a tooth that does not.
func (t *Tooth) Answers() []string {
	if !t.answersEach() {
		return nil
	}
	return t.listens.items
}

// IsSequence reports whether the mode begins again for a new target.
func (m *Mode) IsSequence() bool { return m.isSequence }
